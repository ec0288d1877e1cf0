cli-help = Spiel COWBELL und Cows & Chickens. Ohne Befehl öffnet sich das Spiel im Browser.
cli-help-play = Im Terminal spielen, gegen Bots oder an einer Tastatur.
cli-help-join = An einem Server-Tisch Platz nehmen und im Terminal spielen.
cli-help-replay = Ein gespeichertes Spiel Zug für Zug ansehen.
cli-help-review = Die Züge eines gespeicherten Spiels bewerten.
cli-help-solve = Mögliche Reihen und den besten Versuch bei Cows & Chickens zeigen.
cli-help-simulate = Ein Turnier zwischen Bots spielen, mit wechselnden Plätzen.
cli-help-league = Bots paarweise spielen lassen und jedem eine Elo-Zahl geben.
cli-help-repeat = Einem Bot die Stellung geben, in der einer scheiterte.
cli-help-serve = Tische für Browser, Terminals und Bots anbieten.
cli-help-engine = Die Engine bauen, mit der man auch offline spielen kann. Braucht Node.js.
cli-help-site = Das Spiel als Ordner für einen beliebigen Webspace schreiben.
cli-help-backup = Eine SQLite-Datenbank sichern, auch bei laufendem Server.
cli-help-restore = Spielt eine SQLite-Sicherung ein und behält die ersetzte Datenbank. Stoppe vorher den Server.
cli-help-players = Listet Profile deines Servers auf, benennt sie um, holt sie zurück, exportiert oder löscht sie, auch im Betrieb.
cli-help-copy = Eine SQLite-Installation nach PostgreSQL kopieren. Stopp erst ihren Server.

cli-version = Die Version zeigen und ob der Kern kompiliert ist.
cli-compiled = (Kern: kompiliert)
cli-uncompiled = (Kern: nicht kompiliert; mit C-Compiler installieren für stärkere Bots)

cli-simulate-bots = 2 Bots, bei COWBELL bis zu 4: je ein Name, expert:ROLLOUTS oder path/to/file.py:Class.
cli-simulate-game = Das Spiel, das gespielt wird.
cli-simulate-rule = Eine Regel, etwa free_draw=true bei COWBELL oder places=5 bei Cows & Chickens. Mehrfach möglich.
cli-simulate-games = Anzahl der Spiele.
cli-simulate-seed = Derselbe Seed liefert dieselben Ergebnisse.
cli-simulate-jobs = Anzahl der Prozesse.
cli-simulate-move-cap = Ein so langes Spiel gilt als nicht beendet.
cli-simulate-json = Die Ergebnisse als JSON ausgeben.
cli-simulate-csv = Für jedes Spiel eine Zeile schreiben.
cli-simulate-plot = Diagramme in eine .png-, .svg- oder .pdf-Datei zeichnen.

cli-league-bots = 2 oder mehr Bots, benannt wie bei simulate.
cli-league-games = Spiele pro Paar.
cli-repeat-file = Die Datei, die beim Fehler eines Bots gespeichert wurde.
cli-repeat-bot = Der gefragte Bot, benannt wie bei simulate.
cli-join-bot = Ein Bot spielt den Platz, benannt wie bei simulate.

cli-simulate-playing = Spiele laufen
cli-simulate-bot-count =
    { $most ->
        [2] --bots braucht 2 Bots, durch Komma getrennt, etwa { $bots }.
       *[other] --bots braucht 2 bis { $most } Bots, durch Kommas getrennt, etwa { $bots }.
    }
cli-league-bot-count = --bots braucht 2 bis { $most } Bots, durch Kommas getrennt, etwa easy,medium,hard.
cli-league-pair = Paar { $number } von { $pairs }: { $first } { $won }, { $second } { $lost }.
cli-no-such-game = { $name } ist kein Spiel. Zur Wahl: { $choices }.
cli-cant-write = Kann { $path } nicht schreiben: { $cause }.
cli-cant-write-results = Kann die Ergebnisse nicht schreiben: { $cause }.
cli-plot-type = --plot braucht einen Dateinamen mit einer dieser Endungen: { $endings }.
cli-plot-folder = Den Ordner { $folder } für das Diagramm gibt es nicht.
cli-plot-matplotlib = --plot braucht Matplotlib. Führ im Projekt aus: pip install ".[plot]"

cli-bot-failed = { $bot } ist gescheitert. { $cause }
cli-bot-illegal = { $bot } wählte { $move }, was jetzt nicht erlaubt ist.
cli-fault-position = Die Stellung war:
cli-fault-view = Die Sicht seines Platzes war:
cli-fault-repeat = Zum Wiederholen:
cli-repeat-passed = { $bot } wählte { $move }, was erlaubt ist.
cli-repeat-damaged = { $path } ist nicht als Fehler eines Bots lesbar. { $cause }
cli-join-bot-stays = Der Bot bleibt für eine Revanche. Strg-C beendet ihn.
cli-join-bot-and-watch = Ein Bot braucht einen Platz, darum geht --bot nicht mit --watch.
cli-bot-path-long = In einem gespeicherten Spiel hat ein Bot-Name höchstens { $most } Zeichen. Gib der Datei einen kürzeren Pfad.
cli-near-bot = { $name } sieht nach einem Tippfehler für den Bot { $bot } aus. Ergänze bei einer Person eine Initiale oder den Nachnamen.
cli-worker-died = Der spielende Prozess endete vorzeitig mit Status { $status }. Vielleicht hat ein Bot os._exit() aufgerufen oder ist abgestürzt.

cli-you = Du
cli-dealer = Der Zufall
cli-player-count =
    { $most ->
        [2] --players braucht 2 Spieler, durch Komma getrennt, etwa Anna,hard.
       *[other] --players braucht 2 bis { $most } Spieler, durch Kommas getrennt, etwa Anna,hard.
    }
cli-name-long = Ein Name hat höchstens { $most } Zeichen.
cli-name-twice = Zwei Spieler heißen { $name }. Gib allen einen eigenen Namen.
