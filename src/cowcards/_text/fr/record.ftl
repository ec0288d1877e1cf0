record-title = Ton palmarès
record-note = L’entraînement et les parties où un robot a joué pour toi ne comptent pas.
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
