simulation-no-class-named = Indica también la clase del bot, como en { $bot }:MyBot.
simulation-rollouts = En { $bot }, el número de simulaciones debe ser un entero mayor que 0.
simulation-no-rollouts = Los bots de Cows & Chickens no hacen simulaciones. Nombra este como { $bot }.
simulation-no-class = { $file } no tiene ninguna clase { $name } con un método choose(view).
simulation-no-file = No existe el archivo { $file }.
simulation-load-failed = No se pudo cargar { $file }. { $cause }
simulation-error-at = { $error } ({ $file }, línea { $line })
simulation-bot-failed = { $bot } falló en la partida { $game }. { $cause }
simulation-bot-illegal = { $bot } eligió { $move } en la partida { $game }. { $cause }
simulation-chose = { $bot } eligió { $move }. { $cause }
simulation-bot = Bot
simulation-column-wins = Victorias
simulation-column-rate = Porcentaje
simulation-column-interval = Intervalo del 95 %
simulation-column-chips = Boñigas por partida
simulation-column-points = Puntos por duelo
simulation-column-elo = Elo
simulation-elo-scale = La media de los Elo es { $mean }. Una ventaja de 100 supone ganar el 64 % de las partidas.
simulation-between = { $low } a { $high }
simulation-seats = Victorias por asiento, en orden de juego: { $rates }.
simulation-lengths = Jugadas por partida: media { $mean }, mediana { $median }; 8 de cada 10 duran de { $p10 } a { $p90 }, y la más larga duró { $max }.
simulation-unfinished = Sin terminar tras { $cap } jugadas, y no contadas arriba: { $count }.
simulation-total = Partidas: { $games }. Jugadas: { $moves } en { $seconds } s ({ $speed } por segundo). Semilla: { $seed }
simulation-by-length = Duración de las partidas ({ $games })
simulation-axis-moves = Jugadas de una partida
simulation-axis-share = Proporción de partidas
simulation-by-bot = Victorias por bot
simulation-by-elo = Elo, con intervalos del 95 %
simulation-by-pair = Victorias de cada fila contra cada columna
simulation-by-seat = Victorias por asiento
simulation-seat =
    { $seat ->
        [0] primero
        [1] segundo
        [2] tercero
       *[3] cuarto
    }
simulation-bots-list = Se esperaba una lista de bots, pero se encontró { $found }.
simulation-bot-count =
    { $most ->
        [2] Se esperaban 2 bots, pero hay { $found }.
       *[other] Se esperaban de 2 a { $most } bots, pero hay { $found }.
    }
simulation-not-a-bot = { $found } no es un bot. Indica el nombre de un bot, o un objeto o una clase con un método choose(view).
simulation-cant-copy = Cada partida necesita su propia copia de { $bot }, que no se puede copiar. Indica su clase en su lugar. { $cause }
simulation-jobs = Se esperaba un número de procesos, o -1 para uno por núcleo.
simulation-no-game = No existe la partida { $found }. Se cuentan de 0 a { $last }.
