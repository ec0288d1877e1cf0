simulation-no-class-named = Nenn auch die Klasse des Bots, etwa { $bot }:MyBot.
simulation-rollouts = In { $bot } muss die Zahl der Rollouts eine ganze Zahl über 0 sein.
simulation-no-rollouts = Bots für Cows & Chickens machen keine Rollouts. Nenn diesen einfach { $bot }.
simulation-no-class = { $file } hat keine Klasse { $name } mit einer Methode choose(view).
simulation-no-file = Die Datei { $file } gibt es nicht.
simulation-load-failed = { $file } ließ sich nicht laden. { $cause }
simulation-error-at = { $error } ({ $file }, Zeile { $line })
simulation-bot-failed = { $bot } hatte in Spiel { $game } einen Fehler. { $cause }
simulation-bot-illegal = { $bot } hat in Spiel { $game } { $move } gewählt. { $cause }
simulation-chose = { $bot } hat { $move } gewählt. { $cause }
simulation-bot = Bot
simulation-column-wins = Siege
simulation-column-rate = Siegquote
simulation-column-interval = 95-%-Intervall
simulation-column-chips = Kuhfladen pro Spiel
simulation-column-points = Punkte pro Partie
simulation-column-elo = Elo
simulation-elo-scale = Die Wertungen liegen im Mittel bei { $mean }. 100 Punkte Vorsprung bedeuten 64 % gewonnene Spiele.
simulation-between = { $low } bis { $high }
simulation-seats = Siege nach Platz, in Zugreihenfolge: { $rates }.
simulation-lengths = Züge pro Spiel: Mittel { $mean }, Median { $median }; 8 von 10 dauern { $p10 } bis { $p90 }, das längste dauerte { $max }.
simulation-unfinished = Nach { $cap } Zügen nicht beendet und oben nicht mitgezählt: { $count }.
simulation-total = Spiele: { $games }. Züge: { $moves } in { $seconds } s ({ $speed } pro Sekunde). Seed: { $seed }
simulation-by-length = Länge der Spiele ({ $games })
simulation-axis-moves = Züge im Spiel
simulation-axis-share = Anteil der Spiele
simulation-by-bot = Siege nach Bot
simulation-by-elo = Elo-Zahlen mit 95-%-Intervall
simulation-by-pair = Wie oft die Zeile die Spalte schlug
simulation-by-seat = Siege nach Platz
simulation-seat =
    { $seat ->
        [0] erster
        [1] zweiter
        [2] dritter
       *[3] vierter
    }
simulation-bots-list = Erwartet: eine Liste von Bots. Gefunden: { $found }.
simulation-bot-count =
    { $most ->
        [2] Erwartet: 2 Bots. Gefunden: { $found }.
       *[other] Erwartet: 2 bis { $most } Bots. Gefunden: { $found }.
    }
simulation-not-a-bot = { $found } ist kein Bot. Gib den Namen eines Bots an, oder ein Objekt oder eine Klasse mit einer Methode choose(view).
simulation-cant-copy = Jedes Spiel braucht eine eigene Kopie von { $bot }, aber das Kopieren schlägt fehl. Gib stattdessen die Klasse an. { $cause }
simulation-jobs = Erwartet: eine Zahl von Prozessen, oder -1 für einen pro Kern.
simulation-no-game = Es gibt kein Spiel { $found }. Die Nummern gehen von 0 bis { $last }.
