replay-title = Rückblick: { $game }
replay-not-yet = Noch kein Rückblick
replay-missing = Kein Rückblick

replay-open = Spieldatei öffnen
replay-open-prompt = Wähl ein Spiel, das du aus einem Rückblick heruntergeladen oder im Terminal gespeichert hast.
replay-open-failed = { $file }: { $reason }

replay-region = Rückblick
replay-back = Einen Zug zurück
replay-move = Zug
replay-next = Nächster Zug
replay-start = Der Anfang.
replay-earlier-game = Voriges Spiel
replay-game = Spiel { $number } von { $games }
replay-later-game = Nächstes Spiel
replay-seat = Aus wessen Sicht?
replay-all-open = Alles offen

replay-try = Ab hier probieren
replay-try-seat = Spielen als
replay-try-level = Gegen Bots
replay-try-start = Weiterspielen
replay-share = Rückblick teilen
replay-share-title = Ein Rückblick bei cowcards
replay-share-note = Er zeigt dieses Spiel und führt nicht zum Tisch.
replay-download = Spieldatei speichern

replay-review = Analyse
replay-review-heading = Das sagt der Coach
replay-reviewing = Das Spiel wird analysiert
replay-retry = Noch mal
replay-coach = Coach:
replay-details = Zug für Zug
replay-whose = Wessen Analyse?
replay-accuracy = Genauigkeit
replay-no-accuracy = Es gab zu wenige wichtige Entscheidungen, um die Genauigkeit zu messen.
replay-moments = Wichtige Momente
replay-no-moments = Der Coach hat nichts klar Besseres gefunden. Gut gespielt!
replay-why = Warum?
replay-hide-why = Ausblenden
replay-on-table = Am Tisch ansehen

replay-again = Neu probieren
replay-again-task = Findest du einen besseren Zug?
replay-again-task-best = Findest du den besten Zug wieder?
replay-again-solved = Gut gefunden!
replay-again-unsolved = Nicht ganz
replay-again-another = Anderer Zug
replay-again-answer = Lösung zeigen
replay-again-next = Nächster Moment
replay-again-play-on = Ab hier weiterspielen
replay-again-back = Zurück zur Analyse

replay-graph = Siegchancen und der Weg der COWBELL, Zug für Zug
replay-graph-bell = Wer die COWBELL hatte
replay-has-bell = mit der COWBELL
replay-graph-note = Die Kurve kennt alle Karten. Jede Entscheidung wird nur danach bewertet, was man wissen konnte.
replay-cowbell-accuracy = Die Genauigkeit zeigt, wie nah die Züge an den besten waren. Wer blind wählt, kommt etwa auf die Hälfte.
replay-moment-move = Zug { $move }
replay-verdict-mistake = Fehler
replay-verdict-doubt = knapp
replay-verdict-best = gut gespielt
replay-moment-lost = Nach „{ $move }“ lag die Siegchance bei { $chance }. Möglich waren { $best }.
replay-moment-kept = „{ $move }“ war der beste Zug, mit { $chance } Siegchance.

replay-round = Runde { $number }: { $scores }
replay-score = { $name } { $points }
replay-round-found = Runde { $number }: { $name }, im { $guesses }. Versuch gefunden
replay-round-missed = Runde { $number }: { $name }, nicht gefunden
replay-chickens-accuracy = Die Genauigkeit zeigt, wie gut jeder Versuch im Vergleich zum Löser genutzt wurde. Glück zählt nicht.
replay-moment-guess = Runde { $round }, Versuch { $guess }
replay-moment-guessed =
    { $count ->
        [one] Geraten wurde { $row }, als noch { $count } Reihe möglich war.
       *[other] Geraten wurde { $row }, als noch { $count } Reihen möglich waren.
    }
replay-possible =
    { $count ->
        [one] Nur diese Reihe war noch möglich:
       *[other] Diese { $count } Reihen waren noch möglich:
    }
replay-possible-some = { $count } Reihen waren noch möglich, zum Beispiel:
replay-piles = Ein Versuch sortiert sie in Haufen, einen pro Antwort. Kleine Haufen sind gut: Da bleibt weniger zu suchen.
replay-piles-guess = Dieser Versuch
replay-piles-best = Ein Top-Versuch
replay-piles-solver = Versuch des Lösers
replay-piles-sum =
    { $piles ->
        [one] { $piles } Haufen mit { $largest }.
       *[other] { $piles } Haufen, der größte mit { $largest }.
    }
replay-piles-dot =
    { $rows ->
        [one] Jeder Punkt ist eine Reihe.
       *[other] Jeder Punkt steht für bis zu { $rows } Reihen.
    }
replay-piles-ringed = Die geheime Reihe lag im eingekreisten Haufen.

replay-seals-sound = Die Siegel sind heil
replay-seals-broken = Ein Siegel ist gebrochen!
replay-seals-mismatch = Ein offengelegter Wert passt nicht zu seinem Siegel.
replay-seals-unseen = Dieses Gerät hat sie im Spiel nicht gesehen. Vergleich sie mit dem, was jemand am Tisch sah.
replay-seals-some-seen = Dieses Gerät hat im Spiel { $seen } davon gesehen.
replay-seals-all-seen = Dieses Gerät hat im Spiel dieselben gesehen.
replay-seals-explained = Ein Siegel beweist, dass die verdeckten Karten gleich blieben, seit es gezeigt wurde. Es beweist nicht, dass der Server sie fair gewählt und niemandem verraten hat.
