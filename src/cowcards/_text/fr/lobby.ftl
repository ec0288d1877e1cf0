lobby-welcome = Il y a une place pour toi
lobby-welcome-host = { $name } t’a gardé une place
lobby-missed-title = La dernière place vient de partir
lobby-missed = Tu peux rester pour regarder, ou demander une place à l’hôte.
lobby-sat-down =
    { $count ->
        [1] { $names } a pris place.
       *[other] { $names } ont pris place.
    }
lobby-ask-name = Comment t’appelles-tu ?
lobby-seats = À table
lobby-add-seat = Ajouter une place
lobby-bot = Robot
lobby-bot-label = Robot à la place { $number }
lobby-bot-level = Niveau
lobby-open-seat = Ouvrir cette place aux amis
lobby-share = Ajouter un joueur sur cet appareil
lobby-share-title = Chacun son tour
lobby-share-note = Jouez sur un seul appareil. Les cartes se cachent quand il change de mains.
lobby-share-name = Son nom
lobby-share-add = Ajouter
lobby-start-alone = Jouer avec un robot
lobby-start = Commencer à { $players }
lobby-waiting-for = { $name } va lancer la partie…
lobby-waiting-for-host = L’hôte va lancer la partie…
lobby-waiting-for-seats = La partie commence quand toutes les places sont prises.
lobby-full = La table est complète, mais tu peux regarder. { $waiting }
lobby-invite = Invite ton troupeau
lobby-invite-title = Joue à { $game } avec moi
lobby-invite-note = Tes amis scannent ceci ou ouvrent le lien. Pas besoin de compte.
lobby-invite-note-playing = Avec le lien, on peut regarder ou prendre une place libre.
lobby-switch-title = Ma place
lobby-switch-note = Scanne ceci avec ton autre appareil. Ça marche une fois, pendant dix minutes. Garde-le pour toi : il montre tes cartes.
lobby-switch-covered = Le lien d’une place montre ses cartes : seul son joueur peut le créer. Découvre tes cartes pendant une partie, puis reviens ici.
lobby-clock = Chrono par tour
lobby-clock-none = Sans
lobby-clock-seconds = { $seconds } s
lobby-clock-minutes = { $minutes } min
lobby-clock-note = Si le temps est écoulé, un robot joue ce tour.
lobby-slow = Partie lente
lobby-slow-note = Va et viens, avec une heure, un jour ou une semaine par tour.
lobby-hints = Indices
lobby-hints-note = Tout le monde voit qui en prend. En solo contre des robots, tu y as toujours droit.
lobby-house-rules = Règles maison
lobby-rule-with-reason = { $rule } { $why }
lobby-summary =
    { $length }, { $clock ->
        [0] sans chrono
       *[other] { $time } par tour
    }{ $changed ->
        [0] { "" }
        [one] , { $changed } règle maison
       *[other] , { $changed } règles maison
    }
lobby-summary-sentence = { $summary }.
lobby-hints-allowed = Les indices sont permis.
lobby-undo-note = Pour un dernier coup qui n’a rien montré de caché. En solo contre des robots, tu peux tout annuler.
lobby-undo-allowed = On peut annuler son dernier coup.
lobby-house-rule = Règle maison :
lobby-sealed = Les cartes cachées portent le sceau { $seal } Le replay vérifie qu’elles n’ont pas changé.
lobby-printable = Page à imprimer
