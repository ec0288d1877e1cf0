big-title = Grand écran
big-full-screen = Plein écran
big-scan = Scanne pour jouer
big-or-type = Ou tape ceci sur { $site }
big-nobody-yet = Qui arrive en premier ?
big-game-of = Partie { $number } sur { $games }
big-time = Stop ! On pose tout
