game-cowbell-title = COWBELL
game-cowbell-pitch = Corre a jugar tu última carta, pero solo ganas si tienes el cencerro.
game-cowbell-score = Boñigas
game-cowbell-score-note = Las cartas que te quedan suman boñigas. Gana quien tiene menos.
game-cowbell-series = Partidas de la serie
game-cowbell-series-note = Gana la serie quien suma menos boñigas.
game-cowbell-length =
    { $games ->
        [1] Una partida
       *[other] { $games } partidas
    }

game-chickens-title = Cows & Chickens
game-chickens-pitch = Cuatro cartas se esconden en el granero. Adivínalas en siete intentos.
game-chickens-score = Puntos
game-chickens-scoring = Puntuación
game-chickens-standard-note = Quien adivina suma 1 si acierta la fila.
game-chickens-alternative-note = Quien esconde suma 1 por cada intento fallido, y 5 más si no aciertan su fila.
game-chickens-average = Las filas que encontraste te llevaron { $average } intentos de media. El juego perfecto promedia { $optimum }.
