match-printed = Duelo original
match-fair = Duelo justo
match-short = Duelo corto
match-strict = Juego estricto
match-solo = Solitario
match-target = Meta: { $target }
match-parts = { $first } · { $last }

match-choose = Cambiar las reglas
match-kind = Duelo
match-printed-note = Gana quien llega antes a la meta, lo que favorece a quien empieza.
match-fair-note = Las mismas rondas para cada uno. Si hay empate, gana quien usó menos intentos.
match-short-note = A { $target } puntos en vez de { $usual }.
match-strict-note = Cada intento debe cuadrar con todas las respuestas anteriores.
match-play-solo = Jugar a solas
match-solo-note = En solitario juegas fila tras fila contra el par: los intentos que necesita la máquina en promedio.

match-board-printed = Original
match-board-little = Pequeño
match-board-classic = Clásico
match-board-big = Grande
match-board-giant = Gigante
match-board = { $places } lugares, { $suits } palos, { $guesses } intentos
match-board-no-repeats = { match-board }, sin repetir
match-board-custom = A medida
match-on-board =
    { $board ->
        [little] Tablero pequeño
        [classic] Tablero clásico
        [big] Tablero grande
        [giant] Tablero gigante
       *[custom] Tablero a medida
    }
match-board-sentence = El tablero tiene { $size }.
match-boards = Tablero
match-dial-places = Lugares
match-dial-suits = Palos
match-dial-guesses = Intentos
match-repeats = Repetir palos
match-repeats-note = Una fila puede tener un palo más de una vez.
