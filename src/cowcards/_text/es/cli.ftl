cli-help = Juega a COWBELL y Cows & Chickens. Sin comando, abre el juego en tu navegador.
cli-help-play = Juega en la terminal, contra bots o compartiendo el teclado.
cli-help-join = Siéntate a la mesa de un servidor y juega en la terminal.
cli-help-replay = Recorre una partida guardada.
cli-help-review = Califica las jugadas de una partida guardada.
cli-help-solve = Muestra las filas posibles de Cows & Chickens y el mejor intento.
cli-help-simulate = Juega un torneo entre bots, rotando los asientos.
cli-help-league = Enfrenta a varios bots de dos en dos y da un Elo a cada uno.
cli-help-repeat = Da a un bot la posición en la que uno falló.
cli-help-serve = Aloja mesas para navegadores, terminales y bots.
cli-help-engine = Compila el motor para jugar sin conexión en tu servidor. Requiere Node.js.
cli-help-site = Escribe el juego en una carpeta que sirve cualquier alojamiento.
cli-help-backup = Respalda una base de datos SQLite, aunque un servidor la use.
cli-help-restore = Restaura una copia de SQLite y conserva la base de datos que reemplaza. Detén antes el servidor.
cli-help-players = Lista, renombra, recupera, exporta o elimina jugadores de tu servidor, aunque esté en marcha.
cli-help-copy = Copia una instalación SQLite a PostgreSQL. Detén antes su servidor.

cli-version = Muestra la versión y si el núcleo está compilado.
cli-compiled = (núcleo: compilado)
cli-uncompiled = (núcleo: sin compilar; instala con un compilador de C para mejores bots)

cli-simulate-bots = 2 bots, o hasta 4 en COWBELL: cada uno es un nombre, expert:ROLLOUTS o ruta/al/archivo.py:Clase.
cli-simulate-game = El juego.
cli-simulate-rule = Una regla, como free_draw=true en COWBELL o places=5 en Cows & Chickens. Se puede repetir.
cli-simulate-games = Cuántas partidas jugar.
cli-simulate-seed = La misma semilla da los mismos resultados.
cli-simulate-jobs = Cuántos procesos usar.
cli-simulate-move-cap = Una partida así de larga cuenta como inacabada.
cli-simulate-json = Imprime los resultados en JSON.
cli-simulate-csv = Escribe una fila por partida.
cli-simulate-plot = Dibuja gráficos en un archivo .png, .svg o .pdf.

cli-league-bots = 2 bots o más, nombrados como en simulate.
cli-league-games = Partidas por cada par.
cli-repeat-file = El archivo que se guardó cuando falló un bot.
cli-repeat-bot = El bot al que preguntar, nombrado como en simulate.
cli-join-bot = Deja el asiento a un bot, nombrado como en simulate.

cli-simulate-playing = Jugando
cli-simulate-bot-count =
    { $most ->
        [2] --bots lleva 2 bots separados por una coma, como { $bots }.
       *[other] --bots lleva de 2 a { $most } bots separados por comas, como { $bots }.
    }
cli-league-bot-count = --bots lleva de 2 a { $most } bots separados por comas, como easy,medium,hard.
cli-league-pair = Par { $number } de { $pairs }: { $first } { $won }, { $second } { $lost }.
cli-no-such-game = { $name } no es un juego. Elige entre { $choices }.
cli-cant-write = No se puede escribir { $path }: { $cause }.
cli-cant-write-results = No se pueden escribir los resultados: { $cause }.
cli-plot-type = --plot lleva un nombre de archivo con una de estas terminaciones: { $endings }.
cli-plot-folder = No existe la carpeta { $folder } para guardar el gráfico.
cli-plot-matplotlib = --plot requiere Matplotlib. En el proyecto, ejecuta: pip install ".[plot]"

cli-bot-failed = { $bot } falló. { $cause }
cli-bot-illegal = { $bot } eligió { $move }, que ahora no es legal.
cli-fault-position = La posición era:
cli-fault-view = La vista de su asiento era:
cli-fault-repeat = Para repetirlo:
cli-repeat-passed = { $bot } eligió { $move }, que es legal.
cli-repeat-damaged = { $path } no se puede leer como el error de un bot. { $cause }
cli-join-bot-stays = El bot se queda para la revancha. Ctrl-C lo detiene.
cli-join-bot-and-watch = Un bot necesita asiento, así que --bot no puede ir con --watch.
cli-bot-path-long = En una partida guardada, el nombre de un bot tiene hasta { $most } caracteres. Mueve su archivo a una ruta más corta.
cli-near-bot = { $name } parece el bot { $bot } mal escrito. Si es una persona, añade una inicial o un apellido.
cli-worker-died = El proceso que jugaba terminó antes de tiempo, con estado { $status }. Quizá un bot llamó a os._exit() o falló.

cli-you = Tú
cli-dealer = La banca
cli-player-count =
    { $most ->
        [2] --players lleva 2 jugadores separados por una coma, como Ana,hard.
       *[other] --players lleva de 2 a { $most } jugadores separados por comas, como Ana,hard.
    }
cli-name-long = Un nombre puede tener hasta { $most } caracteres.
cli-name-twice = Dos jugadores se llaman { $name }. Ponles nombres distintos.
