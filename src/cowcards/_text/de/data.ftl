data-an-object = ein Objekt
data-a-list = eine Liste
data-a-huge-number = eine riesige Zahl
data-not-object = Erwartet: ein Objekt. Gefunden: { $found }.
data-not-list = Erwartet: eine Liste. Gefunden: { $found }.
data-not-text = Erwartet: Text. Gefunden: { $found }.
data-not-flag = Erwartet: true oder false. Gefunden: { $found }.
data-not-number = Erwartet: eine ganze Zahl von { NUMBER($least, useGrouping: 0) } bis { NUMBER($most, useGrouping: 0) }. Gefunden: { $found }.
data-not-one-of = Erwartet: eins von { $known }. Gefunden: { $found }.
data-missing = "{ $name }" fehlt.
data-unknown = { $name } ist hier unbekannt. Bekannt: { $known }.

data-line = Zeile { NUMBER($line, useGrouping: 0) }
data-column = { data-line }, Spalte { NUMBER($column, useGrouping: 0) }
data-record-large = Eine Spieldatei hat höchstens { $most } Bytes, und diese ist größer.
data-record-empty = Diese Spieldatei ist leer.
data-record-cut = Die Spieldatei ist abgeschnitten.
data-record-deep = Eine Spieldatei ist höchstens { $most } Ebenen tief verschachtelt.
data-not-utf8 = Das ist kein UTF-8-Text. Speichere ihn als UTF-8.
data-not-json = Das ist kein gültiges JSON: { $cause }.
data-key-twice = Dieser Schlüssel steht zweimal im selben Objekt.
data-number-long = Diese Zahl ist zu lang.

data-not-a-record = Das ist keine cowcards-Spieldatei: Es fehlt "format": "{ $format }".
data-record-newer = Diese Spieldatei hat Format { NUMBER($version, useGrouping: 0) }, dieses cowcards liest nur bis { $most }. Aktualisiere cowcards, um sie zu öffnen.
data-record-play = Ein Record enthält ein Game, eine Series oder ein Match, nicht { $found }.
data-record-wanted = Nur ein Record lässt sich speichern, nicht { $found }. Erstelle einen mit records.Record(game, names).
data-record-players = Dieses Spiel hat { $seats } Plätze und braucht für jeden einen Spieler.
data-record-seats = Erwartet: je ein Eintrag für { $seats } Plätze. Gefunden: { $found }.
data-name-long = Ein Name hat höchstens { $most } Zeichen.

data-seal-count = Erwartet: { $count }. Gefunden: { $found }.
data-seal-opening = Der offengelegte Wert passt nicht zu seinem Siegel.
data-seal-row = Die gespielte Reihe ist nicht die versiegelte.
data-seal-deal = Die verteilten Karten folgen nicht aus dem versiegelten Geheimnis.
data-seal-reshuffle = Das { $number }. Neumischen folgt nicht aus dem versiegelten Geheimnis.

data-two-counts = Erwartet: je eine Zahl für beide Plätze. Gefunden: { $found }.
data-no-row-fits = Keine Reihe passt zu all diesen Antworten.
data-round-ended = Diese Versuche hätten die Runde beendet.
data-wrong-answer = Eine Antwort hier passt nicht zur geheimen Reihe.
data-round-length =
    { $guesses ->
        [7] Eine Runde endet, wenn die Reihe gefunden ist, sonst nach sieben Versuchen.
       *[other] Eine Runde endet, wenn die Reihe gefunden ist, sonst nach { $guesses } Versuchen.
    }
data-phase-and-turn = Diese Phase passt nicht dazu, wer dran ist, wer versteckt und wer gewonnen hat.
data-last-rows = Nach dem Ende der Partie sind das die Versuche ihrer letzten Runde.

data-reset-first = Ruf zuerst reset() für die ganze Umgebung auf.
data-reset-mask = reset_mask braucht einen Wahrheitswert pro Spiel, und num_envs ist { $size }.
data-seed-count = Eine Seed-Liste braucht einen Seed pro Spiel, und num_envs ist { $size }.
