usage-rule = Eine Hausregel, etwa free_draw=true. Mehrfach möglich.
usage-database = sqlite:///FILE oder postgresql://… Standard: eine Datei in deinem Datenordner.
usage-colours = Farben statt Symbole.
usage-board = Ein Brett: printed, little, classic, big oder giant. Die nächsten vier Optionen ändern es.
usage-no-such-board = { $name } ist kein Brett. Zur Wahl: { $choices }.
usage-places = Karten pro Reihe, 3 bis 6.
usage-suits = 4 bis 8: S, H, D und C, dann Eichel, Blatt, Schelle und Mond.
usage-guesses = Versuche pro Reihe, 4 bis 12.
usage-repeats = Ob ein Symbol doppelt vorkommen darf.
usage-strict = Jeder Versuch muss zu allen Antworten passen.
usage-cannot-read = Kann { $path } nicht lesen: { $cause }.
usage-cannot-open = Kann { $path } nicht öffnen. { $cause }
usage-no-such-rule = { $name } ist keine Hausregel. Zur Wahl: { $choices }.
usage-rule-value = { $name } ist true oder false, nicht { $value }.

usage-cowbell = Eine COWBELL-Serie für 2 bis 4. Ein Bot kann auch expert:ROLLOUTS oder file.py:Class sein.
usage-chickens = Eine Partie Cows & Chickens, zu zweit oder solo. Ein Bot kann auch datei.py:Klasse sein.
usage-resume = Ein angefangenes Spiel fortsetzen.
usage-players = Pro Platz ein Name oder ein Bot (easy, medium, hard, expert).
usage-seed = Derselbe Seed liefert dieselben Karten und Bots.
usage-save = Wohin die Spieldatei kommt. Standard: dein Datenordner.
usage-hints = Tipps auch bei mehreren Menschen erlauben.
usage-helping-hand = Zeigt dieser Person jedes Mal einen guten Zug.
usage-pause = Wie lange der Zug eines Bots dauert.
usage-games = Spiele in der Serie.
usage-scoring = Bis 5 Reihen oder bis 30 Punkte.
usage-fair = Faire Partie: gleich viele Runden, dann zählen die Versuche. Im Original ist klar im Vorteil, wer zuerst rät.
usage-target = Punkte zum Sieg, 1 bis 99.
usage-short = Kurze Partie: bis 3, bei alternativer Zählweise bis 18.
usage-short-and-target = Wähl --short oder --target, nicht beides.
usage-solo = Reihe um Reihe ohne Gegner, gegen Par.
usage-solo-players = Mit --solo nimmt --players nur einen Namen.
usage-resume-file = Standard: dein letztes Spiel.
usage-name-a-game = Nenn ein Spiel: cowcards play cowbell, cowcards play chickens oder cowcards play resume.
usage-nothing-to-resume = Es gibt kein angefangenes Spiel. Starte eins mit: cowcards play cowbell
usage-game-over = Das Spiel ist vorbei. Sieh es dir an mit: cowcards replay { $path }
usage-save-exists = { $path } gibt es schon. Wähl einen anderen Namen oder nimm: cowcards play resume { $path }

usage-link = Der Einladungslink des Tischs.
usage-name = Was die anderen sehen.
usage-watch = Nur zuschauen.

usage-record = Eine Spieldatei aus Terminal oder Browser.
usage-as = Nur ein Spieler.
usage-from-game = Bei diesem Spiel der Serie beginnen.
usage-from-move = Nach so vielen Zügen beginnen.
usage-all = Alles erzählen, ohne Nachfragen.
usage-only-game = Nur dieses Spiel der Serie.
usage-no-such-game =
    Spiel { $number } gibt es nicht: Die Spieldatei hat { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }.

usage-clues = Jeder Versuch, dann sein Rot und sein Blau.
