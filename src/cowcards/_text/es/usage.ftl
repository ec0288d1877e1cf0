usage-rule = Una regla de la casa, como free_draw=true. Se puede repetir.
usage-database = sqlite:///ARCHIVO o postgresql://… Por defecto, un archivo en tu carpeta de datos.
usage-colours = Colores en lugar de palos.
usage-board = Un tablero con nombre: printed, little, classic, big o giant. Las cuatro opciones siguientes lo cambian.
usage-no-such-board = { $name } no es un tablero. Elige entre { $choices }.
usage-places = Cartas por fila, de 3 a 6.
usage-suits = De 4 a 8: S, H, D y C, y luego bellotas, hojas, campanas y lunas.
usage-guesses = Intentos por fila, de 4 a 12.
usage-repeats = Si una fila puede repetir un palo.
usage-strict = Cada intento debe cuadrar con las respuestas anteriores.
usage-cannot-read = No se puede leer { $path }: { $cause }.
usage-cannot-open = No se puede abrir { $path }. { $cause }
usage-no-such-rule = { $name } no es una regla de la casa. Elige entre { $choices }.
usage-rule-value = { $name } es true o false, no { $value }.

usage-cowbell = Una serie de COWBELL para 2 a 4. Un bot también puede ser expert:ROLLOUTS o archivo.py:Clase.
usage-chickens = Un duelo de Cows & Chickens para dos, o en solitario. Un bot también puede ser archivo.py:Clase.
usage-resume = Continúa una partida sin terminar.
usage-players = Cada asiento: el nombre de una persona, o un bot (easy, medium, hard, expert).
usage-seed = La misma semilla da las mismas cartas y bots.
usage-save = Dónde guardar el registro. Por defecto, tu carpeta de datos.
usage-hints = Permite pistas entre varias personas.
usage-helping-hand = Muestra a esta persona una buena jugada en cada turno.
usage-pause = Cuánto dura el turno de un bot.
usage-games = Partidas de la serie.
usage-scoring = A 5 filas, o a 30 puntos.
usage-fair = Un duelo justo tiene rondas iguales, y desempata por intentos. En el original, adivinar primero es una gran ventaja.
usage-target = Los puntos para ganar, de 1 a 99.
usage-short = Un duelo corto: a 3, o a 18 con la puntuación alternativa.
usage-short-and-target = Elige --short o --target, no las dos.
usage-solo = Fila tras fila sin rival, contra el par.
usage-solo-players = Con --solo, --players lleva un solo nombre.
usage-resume-file = Por defecto, la más reciente.
usage-name-a-game = Indica un juego: cowcards play cowbell, cowcards play chickens o cowcards play resume.
usage-nothing-to-resume = No hay partidas sin terminar. Empieza una con: cowcards play cowbell
usage-game-over = Esa partida terminó. Vuelve a verla con: cowcards replay { $path }
usage-save-exists = { $path } ya existe. Elige otro nombre, o usa: cowcards play resume { $path }

usage-link = El enlace de invitación a la mesa.
usage-name = Lo que ven los demás.
usage-watch = No ocupar asiento.

usage-record = Un registro, de la terminal o del navegador.
usage-as = Solo un jugador.
usage-from-game = Empieza en esta partida de la serie.
usage-from-move = Empieza tras este número de jugadas.
usage-all = Lo cuenta todo, sin preguntar.
usage-only-game = Solo esta partida de la serie.
usage-no-such-game =
    No existe la partida { $number }: este registro tiene { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }.

usage-clues = Cada intento, seguido de sus rojas y sus azules.
