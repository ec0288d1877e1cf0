refusal-no-pad = Ce carnet n’existe pas ici. Vérifie le lien.
refusal-pad-not-yours = Seul l’appareil qui a créé ce carnet peut y écrire.
refusal-pad-stale = Le carnet a changé, peut-être dans un autre onglet. Regarde à nouveau.
refusal-pad-names-cowbell = Ce carnet prend 2 à 4 noms.
refusal-pad-names-referee = Ce carnet prend deux noms.
refusal-pad-names-helper = Ce carnet ne prend pas de noms.
refusal-pad-same-name = Deux joueurs ont le même nom. Donne un nom différent à chacun.
refusal-pad-nothing-to-undo = Il n’y a rien à annuler.
refusal-pad-other-setup = Pour un autre jeu ou d’autres joueurs, ouvre un nouveau carnet.
refusal-pad-other-board = Ces codes ont été posés sur un autre plateau. Efface-les d’abord, ou ouvre un nouveau carnet.
refusal-pad-would-break-strict = En jeu strict, un essai contredirait alors une réponse précédente. Annule d’abord cet essai.
refusal-pad-no-entry = Il n’y a pas de ligne { $number }.
refusal-pad-full = Ce carnet est plein. Ouvres-en un autre.
refusal-pad-wrong-entry = Cette ligne est faite pour un autre type de carnet.
refusal-pad-many-guesses = C’est trop d’essais pour une manche. Commences-en une autre.
refusal-pad-series-short =
    Une série de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } n’a pas de partie { $number }. Allonge la série.
refusal-pad-hands = Indique une main pour chacun des { $players } joueurs, et un seul gagnant.
refusal-pad-winner-has-cards = { $name } a fini, n’a donc plus de cartes et marque 0.
refusal-pad-loser-has-none = { $name } n’a pas fini, et a donc au moins une carte.
refusal-pad-one-deck = Un seul jeu n’a pas assez de cartes pour toutes ces mains. Recompte.
refusal-pad-chips-odd =
    { $name } ne peut pas avoir { $chips } { $chips ->
        [one] bouse
       *[other] bouses
    } : les cartes valent 5, 15 ou 25.
refusal-pad-chips-high = { $name } ne peut pas avoir { NUMBER($chips, useGrouping: 0) } bouses : le jeu entier en vaut { $most }.
refusal-pad-too-many-cows = { $name } ne peut pas avoir { $held } vaches : le jeu en a { $most }.
refusal-pad-too-many-actions = { $name } ne peut pas avoir { $held } aimants et Tant Pis : le jeu en a { $most }.
refusal-pad-too-many-wilds = { $name } ne peut pas avoir { $held } jokers : le jeu en a { $most }.
refusal-daily-token = Crée un jeton aléatoire d’au moins { $least } caractères, garde-le, et envoie-le comme jeton Bearer.
refusal-daily-not-opened = Tu n’as pas ouvert le code de ce jour-là. Ouvre celui d’aujourd’hui.
refusal-daily-finished = Tu as terminé ce code.
refusal-daily-early = Ce jour n’a encore commencé nulle part : il n’a pas de code.
refusal-daily-before = Il n’y avait pas de code du jour avant le { $day }.
refusal-daily-stale = Ce code a avancé, peut-être dans un autre onglet. Regarde à nouveau.
refusal-no-lesson =
    Ce tuto a { $count ->
        [one] { $count } leçon
       *[other] { $count } leçons
    }.
refusal-lesson-over = Cette leçon est terminée. Passe à la suivante.
refusal-no-replay = Ce replay n’existe pas ici. Vérifie le lien.
refusal-replay-no-game = Cet enregistrement n’a pas de partie { $number } : sa dernière est la partie { $last }.
refusal-replay-long = Cette partie a plus de { $most } coups : c’est trop pour l’afficher ici. Télécharge-la et utilise `cowcards replay`.
refusal-name-control = Un nom ne peut pas contenir de caractères de contrôle.
refusal-name-blank = Tape un nom, pour que les autres sachent qui tu es.
refusal-name-long = Un nom a au plus { $most } caractères.
refusal-link-damaged = Ce lien est abîmé. Vérifie qu’il a été copié en entier.
refusal-no-game = Aucun jeu ne s’appelle { $game }. Choisis { $choices }.
refusal-no-seat = Tu n’as plus de place à cette table. Rejoins-la à nouveau, ou demande ta place à l’hôte.
refusal-seat-lost = Cet appareil n’a plus cette place. Tu peux toujours regarder.
refusal-key-reused = Cette Idempotency-Key a servi pour une autre requête. Prends une nouvelle clé.
refusal-players-only = Seul un joueur peut faire ça. Prends d’abord une place à table.
refusal-claim-waiting = Tu ne fais que regarder, jusqu’à ce que l’hôte te donne la place.
refusal-host-has-no-seat = Tu es l’hôte, mais tu n’as pas de place. Prends-en une pour jouer.
refusal-host-only = Il faut être l’hôte pour faire ça.
refusal-ended = L’hôte a fermé cette table. Ouvres-en une autre.
refusal-no-such-seat = Il n’y a pas de place { $seat } : les places vont de 0 à { $last }.
refusal-game-not-played = Cette table n’a pas joué de partie { $number }.
refusal-game-not-over = Cette partie n’est pas finie : ses cartes cachées le restent.
refusal-stale-move = La partie a avancé. Regarde à nouveau la table, puis choisis ton coup.
refusal-stale-hint = La partie a avancé. Redemande un indice.
refusal-hints-off = Pas d’indices à cette table. L’hôte peut les autoriser avant la partie.
refusal-undo-off = On ne peut pas annuler à cette table. L’hôte peut l’autoriser avant la partie.
refusal-undo-stale = La partie a changé depuis ta demande, donc rien n’a été annulé.
refusal-undo-nothing = Tu n’as aucun coup à annuler.
refusal-undo-final = Ce coup reste joué : il a montré quelque chose de caché, ou le jeu a continué.
refusal-helping-bot = Le coup de pouce est pour une personne, et un robot occupe cette place.
refusal-helping-rated = Cette partie est classée. Donne le coup de pouce avant la suivante.
refusal-not-started = La partie n’a pas encore commencé.
refusal-paused = La partie est en pause. Attends que l’hôte la relance.
refusal-game-over = La partie est terminée.
refusal-off-turn = Ce n’est pas ton tour. Attends { $name }.
refusal-many-spectators = Trop de monde regarde cette table. Réessaie plus tard.
refusal-no-such-bot = { $game } n’a pas de robot { $level }. Choisis { $choices }.
refusal-player-count = { $game } se joue à { $count }, et non à { $given }.
refusal-player-range = { $game } se joue de { $least } à { $most }, et non à { $given }.
refusal-nothing-to-pause = Il n’y a pas de partie en cours à mettre en pause.
refusal-nothing-to-resume = Il n’y a pas de partie en cours à reprendre.
refusal-claim-bot = Un robot occupe cette place. Choisis celle qui était la tienne.
refusal-claim-open = Cette place est libre : tu n’as qu’à la prendre.
refusal-claim-answered = Cette demande de place a déjà eu sa réponse.
refusal-pass-spent = Ce lien a déjà servi ou a expiré. Crées-en un autre sur ton autre appareil.
refusal-seat-gone = Cette place n’est plus à toi. Rejoins la table, ou demande-la à l’hôte.
refusal-seat-taken = Cette place est prise. Choisis-en une autre, ou regarde.
refusal-full = La table est complète. Tu peux regarder, ou demander une place à l’hôte.
refusal-rules-mid-series = Les règles ne changent que pour une revanche, une fois la série terminée.
refusal-ready-early = Il faut attendre la fin de la partie.
refusal-stand-in-early = Un robot ne peut remplacer quelqu’un qu’en cours de partie.
refusal-stand-in-bot = Un robot occupe déjà cette place.
refusal-stand-in-slow = C’est une partie lente : { $name } a jusqu’à la fin du chrono.
refusal-stand-in-present = { $name } est à table : personne d’autre ne peut demander son remplacement.
refusal-no-person = Aucun humain n’occupe cette place.
refusal-table-exists = Cette table existe déjà. Réessaie avec une nouvelle Idempotency-Key.
refusal-table-has-host = Cette table a déjà été créée, et a maintenant un autre hôte.
refusal-started = La partie a commencé : les places et les règles ne peuvent plus changer.
refusal-seat-open = Il reste une place libre. Attends quelqu’un, donne-la à un robot ou retire-la.
refusal-no-series = { $game } se joue un match à la fois. N’indique pas `games`.
refusal-first = `first` doit être une place de 0 à { $last }.
refusal-seat-occupied = { $name } occupe cette place. Libère-la d’abord.
refusal-practice-over = À ce moment-là, la partie est finie. Recule d’un coup ou plus.
refusal-review-early = Cette partie n’est pas finie : il n’y a encore rien à analyser.
refusal-no-table = Cette table n’existe pas ici. Vérifie le lien, ou demandes-en un autre.
refusal-table-busy = Il se passe beaucoup de choses à cette table. Réessaie.
refusal-socket-behind = Cette connexion a pris trop de retard. Reconnecte-toi.
refusal-socket-closed = La connexion a été fermée.
refusal-no-hello = Envoie un premier message, comme { "{" }"token": "…"{ "}" } ou { "{}" }.
refusal-socket-not-json = Les messages sont en JSON, comme { "{" }"token": "…"{ "}" } ou { "{}" }.
refusal-coach-busy = Le coach est occupé. Redemande dans un instant.
refusal-key-short = Prends une Idempotency-Key aléatoire d’au moins { $least } caractères : quiconque la devinerait pourrait prendre ta place.
refusal-tag = Un portrait, un identifiant ou une clé de profil a de 1 à { $most } caractères : lettres de a à z, chiffres, ou / : . _ et -.
refusal-player-seated = Ce joueur a déjà une place à cette table. Choisis-en un autre.
refusal-player-no-seat = Ce joueur n’a pas de place à cette table.
refusal-seat-has-player = Cette place appartient à un autre joueur.
refusal-rated-host-unseated = Un hôte sans place ne peut pas arrêter une partie classée. Ses joueurs peuvent la finir ou l’annuler.
refusal-call-off-needless = Il n’y a pas de partie classée à annuler. Tu peux partir sans abandonner.
refusal-call-off-alone = Seules d’autres personnes peuvent accepter d’annuler une partie. Continue, ou pars pour abandonner.
refusal-pause-overruled = Les autres ont mis fin à une longue pause, donc cette partie classée ne peut plus être mise en pause.
