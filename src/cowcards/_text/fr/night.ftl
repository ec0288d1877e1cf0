night-title = Soirée jeux
night-of-game = Soirée { $game }
night-missing = Pas de soirée jeux ici
night-menu = Menu
night-pitch = De 3 à 64 personnes, de nouvelles tables à chaque tour, et un seul titre.
night-game = Jeu
night-length = Environ combien de temps ?
night-length-short = 30 min
night-length-usual = 1 heure
night-length-long = 90 min
night-length-longest = 2 heures
night-plan =
    { $count ->
        [1] Un tour.
       *[other] { $count } tours.
    }
night-plan-final =
    { $count ->
        [1] Un tour, puis une finale.
       *[other] { $count } tours, puis une finale.
    }
night-play-with = Jouer avec
night-with-phones = Téléphones
night-this-phone = Ce téléphone
night-real-cards = Vraies cartes
night-phones-note = Tout le monde scanne un seul code. On peut partager un téléphone, et toute table peut jouer avec de vraies cartes.
night-decks-note = Cet appareil place tout le monde et tient les scores. Il faut un jeu par table.
night-no-server = Sans serveur, la soirée se joue avec de vraies cartes. Cet appareil place tout le monde et tient les scores.
night-at-server = Jouer plutôt sur téléphone
night-more-options = Plus d’options
night-name = Nom de la soirée
night-rounds = Tours
night-final-option = Finir par une finale
night-final-note = Les mieux classés jouent pour le titre.
night-decks = Tables avec de vraies cartes
night-decks-all = Toutes
night-create = Lancer une soirée jeux
night-yours = Tes soirées
night-forget-label = Retirer de cette liste : { $title }
night-forget-title = Retirer cette soirée ?
night-forget-text = Elle quitte cette liste. Cet appareil ne pourra plus y jouer pour ses invités, ni la mener si elle se joue avec de vraies cartes.
night-invite = Inviter
night-invite-note = Tout le monde scanne ceci, ou tape le code sur la page d’accueil.
night-code = Code de la soirée
night-join-title = Rejoins la soirée
night-join-late = Le jeu a commencé : tu auras une table au prochain tour.
night-join = Rejoindre
night-play-too = Je joue aussi
night-who-plays = Qui joue
night-add-someone = Ajouter quelqu’un
night-their-name = Son nom
night-add = Ajouter
night-added = { $name } est de la partie.
night-shares-note = Vous serez à la même table, et vous vous passerez ce téléphone.
night-no-phone-note = Pas besoin de téléphone. Sa table joue avec de vraies cartes à chaque tour.
night-people-here =
    { $count ->
        [0] Personne pour l’instant
        [one] { $count } personne est là
       *[other] { $count } personnes sont là
    }
night-needs-three = Il faut au moins trois personnes.
night-you-are-in = C’est bon ! Garde cette page ouverte : elle te mènera à ta table.
night-round = Tour { $round } sur { $rounds }
night-round-over = Le tour { $round } sur { $rounds } est fini
night-final = La finale
night-final-on = Les mieux classés jouent pour le titre.
night-over = La soirée est finie
night-start-round = Lancer le tour { $round }
night-start-final = Lancer la finale
night-start-when-ready = Continue quand tout le monde est prêt.
night-next-soon = La personne qui organise lance la suite. Garde cette page ouverte.
night-seated-next = C’est bon : tu joueras dès le prochain tour.
night-no-rounds-left = Le dernier tour a commencé : tu n’auras une table que si un tour est ajouté.
night-tables-playing =
    { $count ->
        [one] { $count } table joue encore.
       *[other] { $count } tables jouent encore.
    }
night-bye = { $name } ne joue pas ce tour et marque une victoire.
night-back = Retour à la soirée
night-table = Table { $number }
night-table-done = Résultat
night-progress-cowbell = Cartes
night-progress-chickens = Points
night-go-to-table = Aller à ta table
night-at-real-deck = Cette table joue avec de vraies cartes.
night-open-pad = Ouvrir le carnet
night-play = Jouer
night-watch = Regarder
night-enter-scores = Carnet
night-correct = Corriger
night-all-rounds = Tous les tours
night-pad-deal = { $name } distribue. Jouez une partie, puis notez son résultat ici.
night-pad-saved = Cette partie est notée ainsi : { $scores }.
night-pad-not-yours = Seules les personnes de cette table et celle qui organise peuvent noter les scores.
night-type-scores = Saisir juste les scores
night-type-score = Tape un nombre entier pour { $name }.
night-change-plan = Changer le programme
night-call-time = Arrêter le tour
night-call-time-title = Arrêter ce tour ?
night-call-time-text = Les parties en cours s’arrêtent et sont comptées en l’état. Elles ne valent que pour la soirée.
night-play-on = Continuer à jouer
night-time-was-called = Le temps est écoulé. Les tables avec de vraies cartes notent leurs scores.
night-stopped-cowbell = Le temps est écoulé. Arrêtez de jouer, et comptez les bouses de chaque main.
night-stopped-chickens = Le temps est écoulé. Arrêtez de jouer, et comptez les codes trouvés à nombre de manches égal.
night-to-deck = Passer aux vraies cartes
night-to-deck-title = { $table } : vraies cartes ?
night-to-deck-text = La partie sur leurs téléphones s’arrête et ne compte pas. La table recommence avec de vraies cartes.
night-end = Finir la soirée
night-end-title = Finir la soirée maintenant ?
night-end-text = Les parties sur téléphone sont comptées en l’état, et qui mène remporte le titre. Note d’abord les scores des vraies cartes.
night-tap-a-name = Touche un nom si quelqu’un part ou change de téléphone.
night-tap-to-leave = Touche un nom si quelqu’un part.
night-is-leaving = { $name } s’en va
night-is-back = { $name } est de retour
night-leaving-note = Si sa partie n’a pas encore de résultat, ce tour compte comme manqué, et sur téléphone un robot la termine. Un retour reste possible plus tard.
night-new-phone = Changer de téléphone
night-new-phone-note = { $name } scanne ceci sur le nouveau téléphone. Valable une fois, pendant dix minutes.
night-moved-here = Tu joues maintenant sur ce téléphone.
night-use-deck = Vraies cartes dès le prochain tour
night-use-phone = Téléphone dès le prochain tour
night-hand-on = Lui confier la soirée
night-hand-on-text = { $name } mènera la soirée à ta place.
night-note-left = N’est plus là
night-note-organiser = Organise
night-standings = Classement
night-column-round = T{ $round }
night-column-final = Finale
night-missed-cowbell = Un tour manqué (*) coûte le plus grand nombre de bouses de ce tour.
night-missed-chickens = Un tour manqué (*) ne rapporte rien.
night-tie-missed = Départage : moins de tours manqués
night-tie-wins = Départage : plus de victoires
night-tie-latest = Départage : meilleure fin
night-tie-rivals = Départage : adversaires plus forts
night-tie-lot = Départage : tirage au sort
night-tie-guesses = Départage : moins d’essais
night-tie-led = Départage : menait avant la finale
night-champion = { $name } remporte le titre !
night-caption = { $title } · { $date }
night-share-line = { $place } { $name } : { $score }
night-share-finalist = { $place } { $name } : { $score } (finale : { $final })
night-print = Imprimer
night-copy = Copier le résultat
night-how = Le classement
night-how-cowbell = Chaque tour est une partie, avec les personnes que tu as le moins rencontrées. Qui a le moins de bouses mène.
night-how-chickens = Chaque tour est un court match équitable contre quelqu’un au score proche du tien. Une victoire vaut 1, et un nul un demi. Si vous êtes en nombre impair, une personne du bas du classement ne joue pas et marque 1.
night-how-ties-cowbell = À égalité comptent le moins de tours manqués, puis le plus de victoires, puis le meilleur dernier tour, puis le sort.
night-how-ties-chickens = À égalité comptent le moins de tours manqués, puis le total des adversaires, puis le meilleur dernier tour, puis le sort.
night-how-time-cowbell = Si le tour est arrêté, chaque personne prend les bouses des cartes de sa main.
night-how-time-chickens = Si le tour est arrêté, le match va au plus de codes trouvés, puis au moins d’essais, à nombre de manches égal.
night-how-missed = Un tour que tu manques, ou qu’un robot joue surtout à ta place, reçoit le pire score de ce tour.
night-how-final = Les mieux classés jouent ensuite une finale, et qui la gagne remporte le titre. À égalité, qui menait avant l’emporte.
night-group-go = Aller à la soirée
night-group-playing = Parties en cours
night-group-past = Palmarès des soirées
night-group-unfinished = Pas finie
