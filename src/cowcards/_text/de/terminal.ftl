terminal-you = Du
terminal-hint = Tipp: { $move }. { $reason }
terminal-type-one-of = Tippe { $choices }.
terminal-type-again = { $caution } Tippe es noch mal, um es trotzdem zu spielen.
terminal-no-such-player = { $typed } passt nicht zu genau einem Spieler. Zur Wahl: { $choices }.
terminal-house-rule = Hausregel: { $rule }
terminal-rules-more = Mehr gibt es mit rules all oder mit rules und einem Suchwort.
terminal-no-rule = Keine Regel erwähnt { $word }.
terminal-argument-word = WORT
terminal-argument-name = NAME
terminal-help-rules = die Regeln, oder die zu einem Wort
terminal-help-table = den Tisch noch mal zeigen
terminal-help-log = die letzten Züge
terminal-help-hint = ein guter Zug, und warum
terminal-help-undo = deinen letzten Zug zurücknehmen
terminal-helping-hand = Helfende Hand: { $move }.

terminal-game = Spiel { $number }
terminal-game-of = Spiel { $number } von { $length }
terminal-next = Drück Enter fürs nächste Spiel:
terminal-next-review = Drück Enter für Spiel { $number } oder tippe review:
terminal-rematch = Tippe rematch oder quit:
terminal-rematch-review = Tippe rematch, review oder quit:

terminal-players = { $game }: { $players }
terminal-bot-name =
    { $name } ({ $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
        [expert] Profi
       *[other] { $level }
    })
terminal-local-commands = Jederzeit möglich: help, rules, hint, undo, resume oder quit.
terminal-help-leave = gehen; nach jedem Zug wird gespeichert
terminal-help-resume = zu einem angefangenen Spiel wechseln
terminal-help-review = die Züge mit dem Coach durchgehen
terminal-hints-off = Unter Menschen sind Tipps aus. Starte mit --hints, um sie zu erlauben.
terminal-pass-keyboard = Gib die Tastatur an { $name } weiter.
terminal-pass-keyboard-question = Drück Enter, wenn sonst niemand hinsieht:
terminal-enter-alone = Drück nur Enter, sobald die Tastatur weitergegeben ist.
terminal-bot-file = Der Bot dieses Spiels ist ein Programm auf deinem Computer: { $bot }
terminal-bot-file-question = Tippe yes, um es zu starten, wenn du ihm vertraust:
terminal-bot-file-declined = Der Bot wurde nicht gestartet. Das gespeicherte Spiel bleibt, wie es war.

terminal-saved = Gespeichert. So geht es weiter:
terminal-saved-over = Gespeichert. Zum Ansehen (oder mit review zum Bewerten):
terminal-cannot-save = Kann nicht in { $path } speichern: { $cause }.
terminal-not-saved = Das Spiel ließ sich nicht speichern: { $cause }.
terminal-no-other-game = Es gibt kein anderes angefangenes Spiel, also geht dieses weiter.
terminal-choose-game = Tippe eine Zahl oder bleib mit Enter hier:
terminal-cowbell-saved = COWBELL, Spiel { $number } von { $length }: { $players }
terminal-chickens-saved = Cows & Chickens, Runde { $round }: { $players }

terminal-static-link = Der Link führt zu einer Seite ohne Server, deren Spiele in einem Browser bleiben. Frag nach dem Einladungslink eines Servers.
terminal-not-a-link = Das ist kein Link zu einem Tisch. Der sieht so aus: http://192.168.1.5:2697/t/abc123; mit einem Code aus sechs Buchstaben nimm http://192.168.1.5:2697/CODE.
terminal-not-a-server = { $host } ist kein cowcards-Server.
terminal-http-status = Der Server antwortet { $status } { $phrase }.
terminal-unreachable = { $host } ist nicht erreichbar: { $cause }.
terminal-proxy-failed = { $host } ist über den Proxy { $proxy } nicht erreichbar: { $cause }. Um ihn zu umgehen, trag den Host in NO_PROXY ein.
terminal-redirect-loop = { $host } leitet immer weiter und antwortet nie.
terminal-redirect-unsafe = { $host } leitet zu { $address } weiter, was nicht sicher ist. Wenn du der Adresse vertraust, nimm sie direkt.
terminal-offline = Verbindung verloren. Verbinde neu …
terminal-online = Wieder da.

terminal-unknown-game = An dem Tisch läuft ein Spiel, das dieses cowcards nicht kennt. Aktualisiere es.
terminal-your-name = Dein Name:
terminal-seat-back = Zurück auf deinem Platz.
terminal-seat-back-unnamed = Zurück auf deinem Platz. Einen anderen bekommst du mit --name.
terminal-seats-taken = Alle Plätze sind besetzt, also schaust du zu.
terminal-seat-not-kept = Kann deinen Platz nicht in { $folder } merken: { $cause }. Beende das Programm nicht.
terminal-to-return = So kommst du an diesen Tisch zurück:
terminal-bot-to-return = Der Platz des Bots bleibt reserviert. Derselbe Befehl führt zurück.
terminal-bot-no-seat = An diesem Tisch ist kein Platz für den Bot frei.
terminal-bot-unseated = Der Bot hat an diesem Tisch keinen Platz mehr.

terminal-joined = { $game } unter { $link }
terminal-joined-commands = Jederzeit möglich: help, rules, table oder quit.
terminal-lobby = Am Tisch: { $names }. Warten auf den Start.
terminal-lobby-host = { terminal-lobby } Mit start geht es los.
terminal-paused = Das Spiel macht Pause.
terminal-stood-in = Ein Bot springt für dich ein. Mit resume übernimmst du wieder.
terminal-claim = { $name } bittet um den Platz von { $owner }. Tippe allow oder deny.
terminal-no-claim = Niemand hat um einen Platz gebeten.
terminal-waiting = Warten auf { $name }.
terminal-waiting-away = { $name } ist dran, aber gerade weg. Mit standin springt ein Bot ein.
terminal-waiting-others = Warten auf die anderen.
terminal-off-turn = Du bist nicht dran.
terminal-moved-on = Das Spiel ist schon weiter. Drück Enter, um aufzuholen.
terminal-reaction = { $name }: { $reaction }
terminal-table-ended = Dieser Tisch ist geschlossen.
terminal-help-step-away = kurz weggehen; dein Platz bleibt dir
terminal-table-help-moo = das zu allen am Tisch sagen
terminal-table-help-standin = einen Bot für Abwesende spielen lassen
terminal-table-help-resume = wieder übernehmen; als Leitung: Pause beenden
terminal-table-help-start = als Leitung: starten, Bots füllen freie Plätze
terminal-table-help-pause = als Leitung: das Spiel anhalten
terminal-table-help-allow = als Leitung: einen Platz zurückgeben
terminal-table-help-deny = als Leitung: das ablehnen
terminal-table-help-leave = deinen Platz aufgeben

terminal-replay-step = Zug { $step } von { $moves }. Enter, back, eine Zahl, end oder help:
terminal-replay-last = Zug { $step } von { $moves }. Weiter mit Enter, sonst back, Zahl oder help:
terminal-replay-how = Drück Enter oder tippe back, end oder einen Zug von 0 bis { $moves }.
terminal-replay-unfinished = Das Spiel läuft noch, also bleibt Verdecktes verdeckt.
terminal-try-unfinished = Spiel erst zu Ende: Mit cowcards play resume geht es weiter.
terminal-try-over = Hier ist das Spiel vorbei. Geh erst zu einem Zug zurück.
terminal-seal-broken = Ein Siegel ist gebrochen. { $cause }
terminal-seals-sound = Die verdeckten Karten passen zu den Siegeln. Vergleich sie mit deinen:
terminal-enter = Enter
terminal-help-next = der nächste Zug
terminal-help-back = der Zug davor
terminal-help-step = zu diesem Zug gehen; 0 ist der Anfang
terminal-help-end = den Rest erzählen
terminal-help-as = aus Sicht eines Spielers, oder mit all alles offen
terminal-help-try = ab hier gegen Bots weiterspielen
terminal-help-leave-replay = den Rückblick verlassen

terminal-cowbell-aim = Werde deine Karten los. Die letzte darfst du nur mit der COWBELL spielen.
terminal-cowbell-series = Champion wird, wer nach { $length } Spielen die wenigsten Kuhfladen hat.
terminal-deck = { $count } im Stapel
terminal-hand-size =
    { $padded } { $count ->
        [one] Karte
       *[other] Karten
    }
terminal-no-cards = fertig
terminal-side-left = (links)
terminal-side-right = (rechts)
terminal-holds-bell = COWBELL
terminal-holds-bell-private = COWBELL (geheim)
terminal-pile = Ablage
terminal-pile-empty = leer
terminal-scene = Ort:
terminal-scene-was = Ort war
terminal-penalty = Strafe: { $count } Karten
terminal-to-cover = abzudecken
terminal-combo =
    Kombo: bisher { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
terminal-wilds = Joker
terminal-bell = Glocke
terminal-magnet = Magnet
terminal-chips = Kuhfladen
terminal-total = Summe
terminal-champions =
    { $count ->
        [one] Champion
       *[other] Champions
    }: { $names }!

terminal-ask-scene = Wähl einen Ort, { $scenes }:
terminal-name-scene = Nenn einen Ort: { $scenes }.
terminal-no-card = Keine deiner Karten heißt { $typed }. Tippe ihre Nummer oder help.
terminal-none-playable = Keine Karte, die { $typed } heißt, ist jetzt spielbar.
terminal-many-cards = { $count } deiner Karten heißen { $typed }. Tippe eine Nummer.
terminal-which-card = Welche: { $cards }?
terminal-one-card = Spiel eine Karte nach der anderen.
terminal-no-number =
    Diese Nummer gibt es nicht: Du hast { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
terminal-advise-play = { $card } spielen
terminal-advise-call = { $scene } wählen
terminal-advise-draw = Ziehen
terminal-advise-done = Zug beenden
terminal-help-play = Karte spielen, per Nummer oder Namensteil; [3] heißt: passt
terminal-help-draw = ziehen, bis etwas passt, oder die Strafkarten nehmen
terminal-help-done = eine Kombo beenden
terminal-help-call = nach einem Joker einen Ort wählen

terminal-reviewing = Analyse läuft
terminal-review-game = Spiel { $number }, Sieg: { $name }
terminal-review-unfinished = Spiel { $number } läuft noch, also bleiben verdeckte Karten verdeckt.
terminal-review-chances = Siegchancen über { $moves } Züge, alle Karten offen
terminal-review-bell = Die COWBELL: { $holders }.
terminal-the-deck = Stapel
terminal-holder-since = { $holder } (Zug { $step })
terminal-moment-mistake = Zug { $number }, ein Fehler: { $move }. Danach lag die Siegchance bei { $chance } %, möglich waren { $best } %.
terminal-moment-doubt = Zug { $number }, knappe Sache: { $move }. Danach lag die Siegchance bei { $chance } %, möglich waren { $best } %.
terminal-moment-best = Zug { $number }, gut gespielt: { $move }. Das war der beste Zug, mit { $chance } % Siegchance.
terminal-percent = { $percent } %
terminal-played = ← gespielt

terminal-review-accuracy = { $name } · { $percent } % Genauigkeit
terminal-review-no-choice = Es gab zu wenige wichtige Entscheidungen, um die Genauigkeit zu messen.
terminal-review-nothing = Der Coach hat nichts klar Besseres gefunden.
terminal-review-ask = Tippe 1 zum Neuprobieren, why 1 oder all. Weiter mit Enter:
terminal-review-ask-all = Tippe all für den ganzen Bericht. Weiter mit Enter:
terminal-review-how =
    { $count ->
        [0] Tippe all oder drück Enter.
        [one] Tippe 1, why oder all, oder drück Enter.
       *[other] Tippe eine Zahl von 1 bis { $count }, why mit Zahl oder all, oder drück Enter.
    }
terminal-argument-number = Zahl
terminal-help-retry = diesen Moment neu probieren
terminal-help-why = der bessere Zug, und warum
terminal-help-all = der Bericht zum ganzen Spiel
terminal-help-back-to-review = zurück zur Analyse
terminal-help-quit-review = beenden
terminal-retry-task = Finde den besten Zug, oder tippe why oder back.
terminal-retry-solved = Gut gefunden! { $verdict }
terminal-retry-unsolved = Nicht ganz. { $verdict } Probier weiter, oder tippe why oder back.

terminal-chickens-aim =
    Finde die geheime Reihe aus { $places ->
        [4] vier
       *[other] { $places }
    } { $look ->
        [colours] Farben
        [cards] Karten
       *[suits] Symbolen
    } in { $guesses ->
        [7] sieben
       *[other] { $guesses }
    } Versuchen. { $scoring ->
        [alternative] Wer versteckt, bekommt 1 pro Fehlversuch und 5 dazu, wenn sie geheim bleibt.
        [solo] Par ist, was der Löser im Schnitt braucht.
       *[standard] Das bringt 1 Punkt.
    }
terminal-board = Das Brett: { $size }.
terminal-board-named = Das Brett „{ $name }“: { $size }.
terminal-strict = Strenges Spiel: Jeder Versuch muss zu allen bisherigen Antworten passen.
terminal-target = Die Partie geht bis { $target }.
terminal-pegs = ● Rot: Karte an der richtigen Stelle.  ○ Blau: Karte gehört woandershin.
terminal-round = Runde { $round } · { $scores } · bis { $target }
terminal-round-equal = Runde { $round } · { $scores } · bis { $target }, gleich viele Runden
terminal-hiding-setter = Versteck eine Reihe für { $guesser }.
terminal-hiding-guesser = { $setter } versteckt eine Reihe für dich.
terminal-hiding-watcher = { $setter } versteckt eine Reihe für { $guesser }.
terminal-left =
    Noch { $count ->
        [one] 1 Versuch
       *[other] { $count } Versuche
    }.
terminal-ask-row = Deine Reihe (bleibt unsichtbar) oder random:
terminal-ask-guess = Versuch { $number }:
terminal-repeated-guess = Das war Versuch { $number } und ergab { $answer }.
terminal-advise-set = { $row } verstecken
terminal-advise-guess = { $row } raten
terminal-help-row = eine Reihe aus Kürzeln, Namen oder Zeichen; Trenner erlaubt
terminal-help-red = Rot in der Antwort: Eine Karte liegt an der richtigen Stelle
terminal-help-blue = Blau in der Antwort: Eine weitere kommt vor, aber woanders

terminal-notes = Notizen
terminal-argument-note = STELLE SYMBOL
terminal-help-cross = Symbole an einer Stelle streichen, ohne Stelle überall
terminal-help-lock = eine Stelle auf dieses Symbol festlegen
terminal-help-erase = Notizen löschen: alle oder die genannten
terminal-cross-how = Nenn die Symbole zum Streichen, etwa: cross 2 H D
terminal-lock-how = Nenn eine Stelle und ein Symbol, etwa: lock 2 H
terminal-note-place = Nenn eine Stelle von 1 bis { $last }.

terminal-solo = { $game }, solo
terminal-solo-row = Reihe { $number } · Par { NUMBER($par, minimumFractionDigits: 1) }
terminal-solo-none = Gefundene Reihen: { $found } von { $rows }.
terminal-solo-level = Gefundene Reihen: { $found } von { $rows }, genau Par.
terminal-solo-over = Gefundene Reihen: { $found } von { $rows }, { NUMBER($by, minimumFractionDigits: 1) } über Par.
terminal-solo-under = Gefundene Reihen: { $found } von { $rows }, { NUMBER($by, minimumFractionDigits: 1) } unter Par.
terminal-next-row = Drück Enter für die nächste Reihe oder tippe quit:
terminal-next-row-review = Drück Enter für die nächste Reihe, oder tippe review oder quit:

terminal-choice-offer = Vor dem ersten Versuch kannst du mit einem Wort die Partie wählen:
terminal-offer-printed = { $name }: bis { $target }; wer zuerst rät, ist klar im Vorteil.
terminal-offer-fair = { $name }: gleich viele Runden, dann zählen die Versuche.
terminal-offer-short = { $name }: bis { $target }.
terminal-help-fair = vor dem ersten Versuch: gleich viele Runden für beide
terminal-help-short = vor dem ersten Versuch: eine kurze Partie
terminal-help-printed = vor dem ersten Versuch: die Partie wie im Original
terminal-chosen-fair = Faire Partie: Sie endet erst, wenn beide gleich viele Runden hatten.
terminal-chosen-short = Kurze Partie: bis { $target }.
terminal-chosen-printed = Original: Wer zuerst { $target } hat, gewinnt.
terminal-choice-late = Die Partie läuft schon. Starte eine mit --{ $word }.
terminal-guesses-used = Versuche (zählen bei Gleichstand): { $counts }
terminal-round-short-you = Du hattest eine Runde weniger zum Punkten.
terminal-round-short-they = { $name } hatte eine Runde weniger zum Punkten.
terminal-fair-rematch = Tippe fair für eine faire Revanche: gleich viele Runden, dann zählen Versuche.
terminal-equal-explained = Gleich viele Runden für beide. Bei Gleichstand siegt, wer weniger Versuche hat.
terminal-equal-last-round = Das Ziel ist erreicht, aber diese Runde steht noch aus. Steht es danach gleich, gewinnt, wer weniger Versuche hat.
terminal-equal-level = Gleich viele Punkte und Versuche, also raten beide noch eine Reihe.

terminal-review-no-round = Es gibt noch keine beendete Runde zum Analysieren.
terminal-review-guess =
    { $count ->
        [one] Runde { $round }, Versuch { $number }: { $row }, noch { $count } Reihe möglich.
       *[other] Runde { $round }, Versuch { $number }: { $row }, noch { $count } Reihen möglich.
    }
terminal-review-piles = Kurze Balken sind gut: weniger zu suchen. ← zeigt die gegebene Antwort.
terminal-review-possible =
    { $count ->
        [one] Nur diese Reihe war möglich:
       *[other] Diese { $count } Reihen waren möglich. Die Tabelle zählt sie nach Antwort.
    }
terminal-review-some = { $count } Reihen waren möglich, etwa diese. Die Tabelle zählt sie nach Antwort.
terminal-review-round = Runde { $number } · Wer rät: { $name }
terminal-about-guess = Versuch { $number }: { $text }
terminal-review-missed = { $verdict } Die Reihe war { $row }.
terminal-review-totals = Können und Glück, in Versuchen
terminal-review-key = Verlust: im Schnitt verschenkt. Glück: durch günstige Antworten gespart.
terminal-found-of = { $found } von { $all }
terminal-column-guess = Versuch
terminal-column-answer = Antwort
terminal-column-solver = Löser
terminal-column-left = Übrig
terminal-column-best = Bester
terminal-column-lost = Verlust
terminal-column-luck = Glück
terminal-column-grade = Note
terminal-column-found = Gefunden
terminal-column-guesses = Versuche
terminal-column-par = Par
terminal-grade-best = top
terminal-grade-good = gut
terminal-grade-loose = mäßig
terminal-grade-wasteful = schwach

terminal-solve-bad-answer = Die Antwort nennt erst Rot, dann Blau, wie in SSHD=1,0.
terminal-solve-no-answer = Versuch { $number } hat keine Antwort. Ergänze Rot und Blau, wie in SSHD=1,0.
terminal-solved = Gelöst: Die Reihe ist { $row }.
terminal-solve-all = Alle { $count } Reihen sind möglich.
terminal-solve-left =
    Noch { $count ->
        [one] 1 Reihe
       *[other] { $count } Reihen
    } möglich:
terminal-solve-many = { $count } Reihen sind noch möglich.
terminal-solve-best = Bester Versuch: { $row }
terminal-solve-best-found = Versuch des Lösers: { $row }
terminal-solve-cannot-be = (kann nicht die Reihe sein, verrät aber am meisten)
terminal-solve-not-the-row = (kann nicht die Reihe sein)
terminal-solve-others =
    { $more ->
        [0] Genauso gut: { $rows }
       *[other] Genauso gut: { $rows } und { $more } mehr
    }
terminal-solve-cost = Bestes Spiel braucht im Schnitt { $average } Versuche, höchstens { $worst } ({ $total } für { $rows } Reihen).
terminal-solve-cost-found = Sein Plan braucht im Schnitt { $average } Versuche, höchstens { $worst } ({ $total } für { $rows } Reihen), und ist nicht bewiesen der beste.
terminal-solve-estimate = Er erwartet im Schnitt etwa { NUMBER($average, minimumFractionDigits: 1) } Versuche. Bei so vielen Reihen ist nicht bewiesen, dass das der beste Versuch ist.
terminal-solve-would-fit = { $clue } würde als { $answers } passen
terminal-table-help-calloff = ein gewertetes Spiel gemeinsam abbrechen
terminal-table-help-playon = den Abbruch ablehnen
terminal-call-off = { $name } möchte, dass das Spiel für niemanden zählt. Tippe calloff (ja) oder playon (nein).
terminal-confirm-resigning = { $caution } Tippe es noch einmal, um aufzugeben, oder calloff, um die anderen um einen Abbruch zu bitten.
terminal-night-code = Das ist der Code eines Spieleabends, der im Browser gespielt wird: { $link }
