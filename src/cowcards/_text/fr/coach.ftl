coach-wins = C’est ta dernière carte et tu as la CLOCHE : elle te fait gagner.
coach-only-card = C’est la seule carte que tu peux jouer.
coach-close = Ce coup gagne dans environ { $chance } % des cas, et le deuxième fait presque aussi bien.
coach-leads = Ce coup gagne dans environ { $chance } % des cas, contre { $against } % pour le deuxième.
coach-sentences = { $first } { $second }
coach-assumes-bots = Ces chances valent contre des robots de ce niveau, si tu continues à suivre le coach.
coach-assumes-people = Ces chances supposent que les autres jouent comme le robot moyen, et que tu continues à suivre le coach.
coach-fact-out-now =
    Tu finis à ce tour dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-out-soon =
    Tu finis d’ici ton prochain tour dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-rival-out =
    Un adversaire finit avant ton prochain tour dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-bell =
    Tu commences ton prochain tour avec la CLOCHE dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-no-draw =
    Tu joues ton prochain tour sans piocher dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-next-draws =
    Le joueur suivant pioche dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-magnet =
    Tu as un aimant pour ton prochain tour dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-card =
    Tu as { $card } pour ton prochain tour dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, contre { $against }.
coach-fact-better-placed =
    Après ton prochain tour, ta position est meilleure dans { $count } { $count ->
        [one] donne
       *[other] donnes
    } sur { $deals }, et moins bonne dans { $against }.
coach-fact-own-cards =
    En moyenne, tu commences ton prochain tour avec { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }, contre { $against }.
coach-fact-rival-cards =
    En moyenne, la plus petite main adverse a { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } à ton prochain tour, contre { $against }.
coach-well-played = C’était le meilleur coup : il gagne dans environ { $chance } % des cas, contre { $against } % pour le deuxième.
coach-mistake = Au lieu de { $move }, { $better } aurait fait passer les chances de gagner de { $before } % à { $after } % (±{ $margin }).
coach-doubt = Au lieu de { $move }, { $better } aurait peut-être fait passer les chances de gagner de { $before } % à { $after } % (±{ $margin }).
coach-playing = jouer { $card }
coach-calling = choisir le décor { $scene }
coach-drawing = piocher
coach-stopping = terminer le tour
coach-then = { $first } puis { $last }
coach-retry-forced = C’était le seul coup possible.
coach-retry-unbeaten = Le coach n’a pas trouvé de coup nettement meilleur.
coach-retry-same = C’est le coup qui a été joué. Il gagne dans environ { $chance } % des cas, et un autre dans { $best } %.
coach-retry-worse = Ce coup gagne dans environ { $chance } % des cas, et un autre dans { $best } %.
