game-cowbell-title = COWBELL
game-cowbell-pitch = Vite, pose toutes tes cartes ! Mais pour finir, il te faut la cloche.
game-cowbell-score = Bouses
game-cowbell-score-note = Les cartes restées en main donnent des bouses. Qui en a le moins gagne.
game-cowbell-series = Parties dans la série
game-cowbell-series-note = Le titre va à qui a le moins de bouses en tout.
game-cowbell-length =
    { $games ->
        [1] Une partie
       *[other] { $games } parties
    }
game-chickens-title = Cows & Chickens
game-chickens-pitch = Quatre cartes se cachent dans la grange. Trouve le code en sept essais.
game-chickens-score = Points
game-chickens-scoring = Décompte
game-chickens-standard-note = Qui trouve le code marque 1 point.
game-chickens-alternative-note = Qui cache marque 1 point par essai raté, et 5 de plus si le code n’est pas trouvé.
game-chickens-average = Les rangées que tu as trouvées t’ont pris { $average } essais en moyenne. Le jeu parfait en prend { $optimum }.
