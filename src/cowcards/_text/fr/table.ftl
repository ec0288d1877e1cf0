table-finding = On cherche ta table…
table-dealing = On mélange…
table-gone = Pas de table ici
table-closed = Table fermée
table-seat-arrived = Ta place est maintenant aussi sur cet appareil.
table-title-your-turn = À toi ! { $game }
table-menu = Menu
table-log = Journal
table-log-label = Journal :
table-log-lines = Les coups joués
table-log-empty = Il ne s’est encore rien passé.
table-hint = Indice
table-hint-spoken = Indice : { $reason }
table-hint-close = Fermer l’indice
table-hint-more = En savoir plus sur cet indice
table-hint-people = On suppose que les humains jouent comme le robot moyen.
table-undo = Annuler le coup
table-helping-hand = Coup de pouce
table-helping-hand-note = Le coach montre un bon coup à chaque tour. Tout le monde le voit, et les parties commencées ainsi ne sont pas classées.
table-fact-helped = a le coup de pouce
table-badge-helped = , avec le coup de pouce
table-chances = Chances de gagner
table-chances-played = joué
table-chances-why = Pourquoi « { $best } » vaut mieux que « { $other } » :
table-react = Réagir
table-mute = Couper le son
table-unmute = Mettre le son
table-your-turn = À toi de jouer.
table-menu-rules = Règles
table-menu-scores = Scores
table-menu-people = Joueurs
table-menu-invite = Inviter
table-menu-switch = Autre appareil
table-menu-pause = Pause
table-menu-resume = Reprendre
table-menu-end = Fermer la table
table-menu-leave = Quitter
table-sheet-log = Le fil de la partie
table-sheet-people = Joueurs
table-sheet-rules = Les règles de cette table
table-sheet-invite = Inviter quelqu’un
table-sheet-switch = Jouer sur un autre appareil
table-sheet-leave = Quitter la table ?
table-sheet-end = Fermer cette table ?
table-leave-note = Un robot joue pour toi, et personne n’attend. Tu peux revenir reprendre ta place.
table-leave-confirm = Quitter
table-end-note = La partie s’arrête pour tout le monde, et ne pourra pas reprendre.
table-end-confirm = Fermer pour tous
table-pace = Allure des robots
table-pace-slow = Pas
table-pace-normal = Trot
table-pace-fast = Galop
table-reactions = Dis quelque chose
table-says = { $name } dit : { $reaction }
table-reaction-moo = Meuh !
table-reaction-nice = Joli coup !
table-reaction-oops = Oups !
table-reaction-wow = Oh la vache !
table-reaction-thinking = Hum…
table-reaction-good-game = Belle partie !
table-reconnecting = Reconnexion… Ta place est gardée.
table-offline = Tu es hors ligne. Ta place est gardée.
table-game-over = La partie est finie !
table-stood-in = Un robot joue pour toi.
table-stood-in-named = Un robot joue pour { $name }.
table-take-over = Reprendre
table-watching = Tu regardes.
table-get-seat = Prendre place
table-away = { $name } n’est pas là.
table-empty = { $name } : libre.
table-let-bot-play = Faire jouer un robot
table-badge-away = pas là
table-badge-stand-in = robot
table-badge-you = { " " }(toi)
table-badge-bot = , { table-bot }
table-badge-active = , à son tour
table-spectators =
    { $count } { $count ->
        [one] spectateur
       *[other] spectateurs
    }
table-notices = Récemment
table-seat-number = Place { $number }
table-seat-open = Place libre
table-bot =
    { $level ->
        [easy] robot facile
        [medium] robot moyen
        [hard] robot fort
        [expert] robot expert
        [random] robot aléatoire
        [greedy] robot glouton
       *[other] robot
    }
table-you = Toi
table-fact-this-device = Sur cet appareil
table-fact-program = un robot
table-fact-host = hôte
table-fact-away = pas là
table-fact-stand-in = un robot joue à sa place
table-fact-open = On attend quelqu’un
table-fact-present = À table
table-sit-here = M’asseoir ici
table-sit-title = Prendre cette place
table-sit = M’asseoir
table-seat-options = Options pour { $name }
table-name = Nom
table-stand-in = Remplacer par un robot
table-stand-up = Laisser cette place
table-pass-host = En faire l’hôte
table-free = Libérer cette place
table-free-note = Libérer une place renvoie son joueur, et l’ouvre à quiconque a le lien.
table-free-note-playing = { table-free-note } Elle garde ses cartes, et tout le monde est prévenu.
table-scores-ended = La table est fermée
table-scores-final = Scores finaux
table-scores-after = Après la partie { $played } sur { $games }
table-share-title = { $names } partagent le titre !
table-win-you = Tu as gagné !
table-win-named = { $name } a gagné !
table-champion-you = Tu remportes le titre !
table-champion-named = { $name } remporte le titre !
table-column-player = Joueur
table-column-wins = Gagnées
table-column-game = Partie { $number }
table-column-total = Total
table-next-game = Partie suivante
table-rematch = Revanche
table-others-ready =
    { $count ->
        [1] { $names } a hâte de rejouer.
       *[other] { $names } ont hâte de rejouer.
    }
table-waiting-for = On attend { $names }…
table-deal-now = Distribuer
table-replay = Revoir et analyser
table-cover = Cacher mes cartes
table-covered = Les cartes sont cachées
table-turn = C’est à { $name } de jouer.
table-pass = Passe à { $name }
table-pass-spoken = Passe l’appareil à { $name }.
table-no-peeking = Les autres, on ne regarde pas !
table-i-am = Je suis { $name }
table-remove = Retirer de cet appareil
table-remove-note = { $name } continue sur son autre appareil. De là-bas, la place peut revenir ici.
table-not-your-turn = Ce n’est pas ton tour.
table-timed-out = Temps écoulé. Un robot termine ton tour.
table-timed-out-named = Temps écoulé. Un robot termine le tour pour { $name }.
table-paused = La table est en pause.
table-ended = L’hôte a fermé cette table.
table-missed-seat = La partie a commencé sans toi : tu la regardes.
table-seat-taken = { $name } vient de prendre cette place.
table-claim = C’est moi
table-claim-label = C’est moi : { $name }
table-claim-title = Tu as perdu ta place ?
table-claim-explained = Demande la place qu’occupe { $name }, avec ses cartes. Donne ton nom, pour que la table sache qui demande.
table-claim-ask = La demander
table-claim-question = { $name } demande la place qu’occupe { $owner }.
table-claim-own = Un autre appareil demande à voir et à jouer les cartes que tient { $owner }. Refuse, sauf si c’est { $owner } qui l’utilise.
table-claim-allow = Accepter
table-claim-refuse = Refuser
table-claim-waiting = { $names } doit te laisser entrer…
table-claim-other-device = Choisis Accepter sur l’appareil où { $name } joue en ce moment.
table-claim-all-away =
    { $count ->
        [1] Il n’y a que { $names } pour te laisser entrer. Demande-lui d’ouvrir cette table.
       *[other] Il n’y a que { $names } pour te laisser entrer. Demande-leur d’ouvrir cette table.
    }
table-claim-nobody = Personne n’est là pour te laisser entrer. Ouvre cette table sur l’appareil qui avait la place.
table-claim-cancel = Annuler
table-claim-not-granted = Ta demande pour cette place n’a pas été acceptée.
table-games = Revoir une partie
table-games-loading = Les parties arrivent…
table-games-game = Partie { $game } : { $name } a gagné
table-games-match = Match { $match } : { $name } a gagné
table-games-match-game = Match { $match }, partie { $game } : { $name } a gagné
table-list-all = Voir les { $count }
table-list-fewer = Voir moins
table-list-with = avec { $names }
table-list-solo = en solo
table-status-ended = Fermée
table-status-waiting = Pas commencée
table-status-paused = En pause
table-status-your-turn = À toi
table-status-playing = En cours
table-status-finished = Terminée
table-status-won = Tu as gagné
table-status-played = Jouée
table-forget-label =
    { $count ->
        [0] Oublier { $game }
       *[other] Oublier { $game } avec { $names }
    }
table-forget-title = Oublier cette table ?
table-forget-confirm = L’oublier
table-forget-waiting = Elle quitte cette liste, et toutes les places de cet appareil se libèrent pour d’autres.
table-forget-playing = Elle quitte cette liste, et revient si tu continues par son lien. Les autres peuvent laisser un robot jouer à ta place.
table-forget-finished = Elle quitte cette liste. Son lien permet toujours de l’ouvrir.
table-rated = Cette partie est classée. Une défaite compte toujours. Une victoire avec un indice, un coup annulé ou un remplaçant ne change aucune cote.
table-leave-resigns = Cette partie est classée, donc partir maintenant compte comme ta défaite, même si tu reviens.
table-leave-resign = Abandonner et partir
table-end-resigns = Cette partie est classée, donc l’arrêter maintenant compte comme ta défaite.
table-end-resign = Abandonner et fermer
table-free-resigns = Cette partie est classée, donc retirer sa place à { $name } compte comme ta défaite.
table-call-off-ask = Proposer d’annuler
table-call-off-question = { $name } propose d’annuler la partie, pour qu’elle ne compte pour personne.
table-call-off-waiting = La partie sera annulée quand tout le monde aura accepté.
table-call-off-agree = L’annuler
table-call-off-refuse = Continuer
table-stalled = { $name } n’a pas joué depuis longtemps.
table-resigned = { $name } a abandonné : cette partie compte comme sa défaite.
table-resigned-you = Tu as abandonné : cette partie compte comme ta défaite.
table-resigned-won = { $name } a abandonné : cette partie compte comme ta victoire.
table-remove-title = Retirer la place de { $name } de cet appareil ?
