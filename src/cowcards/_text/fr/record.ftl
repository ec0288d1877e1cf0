record-title = Ton palmarès
record-note = L’entraînement ne compte pas, ni une victoire qu’un robot a surtout jouée pour toi.
record-empty = Termine une partie, et elle s’affichera ici.
record-column-against = Contre
record-column-played = Jouées
record-column-won = Gagnées
record-column-rate = Taux
record-ladder = L’échelle
record-bots =
    { $level ->
        [easy] Robots faciles
       *[medium] Robots moyens
        [hard] Robots forts
        [expert] Robots experts
    }
record-other-bots = Autres robots
record-people = Humains
record-total = En tout
record-rating =
    Ta cote est de { $rating }, après { $games } { $games ->
        [one] partie classée
       *[other] parties classées
    }.
record-graph-rating = Cote
record-graph = De { $first } à { $last }, en { $games } parties
record-accuracy-note = La ligne est la moyenne de { $games } parties. Un point est une partie avec assez de choix.
record-reviewing =
    { $count ->
        [one] Le coach regarde { $count } partie…
       *[other] Le coach regarde { $count } parties…
    }
record-games = Parties passées
record-games-more = Plus de parties
record-won = Gagnée
record-lost = Perdue
record-game-accuracy = Précision { $share }
record-mistakes = Erreurs récentes les plus fréquentes
record-times = { $count }×
record-mistake-cow = Poser la mauvaise vache
record-mistake-scene = Choisir le mauvais décor
record-mistake-special-spent = Jouer une carte spéciale au mauvais moment
record-mistake-special-kept = Rater le moment d’une carte spéciale
record-mistake-played-on = Jouer une carte au lieu de s’arrêter ou de piocher
record-mistake-held-back = S’arrêter ou piocher avec une bonne carte à jouer
record-mistake-ruled-out = Essayer un code qu’une réponse avait exclu
record-mistake-weak-guess = Un essai qui ne pouvait guère renseigner
record-mistake-known-row = Rater le seul code encore possible
record-mistake-opening = Un premier essai faible
