progress-title = Ton palmarès
progress-note = L’entraînement ne compte pas, ni une victoire qu’un robot a surtout jouée pour toi.
progress-empty = Termine une partie, et elle s’affichera ici.
progress-column-against = Contre
progress-column-played = Jouées
progress-column-won = Gagnées
progress-column-rate = Taux
progress-ladder = L’échelle
progress-bots =
    { $level ->
        [easy] Robots faciles
       *[medium] Robots moyens
        [hard] Robots forts
        [expert] Robots experts
    }
progress-other-bots = Autres robots
progress-people = Humains
progress-total = En tout
progress-rating =
    Ta cote est de { $rating }, après { $games } { $games ->
        [one] partie classée
       *[other] parties classées
    }.
progress-graph-rating = Cote
progress-graph = De { $first } à { $last }, en { $games } parties
progress-accuracy-note = La ligne est la moyenne de { $games } parties. Un point est une partie avec assez de choix.
progress-reviewing =
    { $count ->
        [one] Le coach regarde { $count } partie…
       *[other] Le coach regarde { $count } parties…
    }
progress-games = Parties passées
progress-games-more = Plus de parties
progress-won = Gagnée
progress-lost = Perdue
progress-game-accuracy = Précision { $share }
progress-mistakes = Erreurs récentes les plus fréquentes
progress-times = { $count }×
progress-mistake-cow = Poser la mauvaise vache
progress-mistake-scene = Choisir le mauvais décor
progress-mistake-special-spent = Jouer une carte spéciale au mauvais moment
progress-mistake-special-kept = Rater le moment d’une carte spéciale
progress-mistake-played-on = Jouer une carte au lieu de s’arrêter ou de piocher
progress-mistake-held-back = S’arrêter ou piocher avec une bonne carte à jouer
progress-mistake-ruled-out = Essayer un code qu’une réponse avait exclu
progress-mistake-weak-guess = Un essai qui ne pouvait guère renseigner
progress-mistake-known-row = Rater le seul code encore possible
progress-mistake-opening = Un premier essai faible
