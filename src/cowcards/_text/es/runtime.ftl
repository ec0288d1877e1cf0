runtime-learner = Tú
runtime-teacher = Margarita

runtime-seals-sound = Las cartas ocultas coinciden con los sellos de este registro.
runtime-seals-none = Ningún servidor selló esta partida.

runtime-csv-chips = Boñigas: { $name }
runtime-csv-dealt-by = Repartió { $name }
runtime-csv-won-by = Ganó { $name }
runtime-csv-champion = Título para { $names }
runtime-csv-guessed-by = Intento de { $name }
runtime-csv-points = Puntos de { $name }
runtime-heading-game = Partida
runtime-heading-dealer = Reparte
runtime-heading-winner = Gana
runtime-heading-total = Total
runtime-heading-round = Ronda
runtime-heading-guesser = Adivina
runtime-heading-hidden = Fila oculta
runtime-heading-guess = Intento
runtime-heading-red = Rojas
runtime-heading-blue = Azules
runtime-heading-points = Puntos
runtime-game-not-kept = Las jugadas de esa partida no están aquí. Se jugó en otro lugar, o su mesa caducó.
runtime-exercise-best = Esa es la jugada del entrenador.
runtime-exercise-good = Esa es una buena jugada.
runtime-exercise-same = Eso jugaste en la partida. Hay una jugada mejor.
runtime-exercise-shown = La jugada del entrenador se ve en la mesa. Juégala para seguir.
