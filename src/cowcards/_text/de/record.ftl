record-title = Deine Bilanz
record-note = Übungsspiele zählen nicht, und auch kein Sieg, den überwiegend ein Bot für dich gespielt hat.
record-empty = Spiel ein Spiel zu Ende, dann steht es hier.

record-column-against = Gegen
record-column-played = Spiele
record-column-won = Siege
record-column-rate = Quote
record-ladder = Die Leiter
record-bots =
    { $level ->
        [easy] Leichte Bots
       *[medium] Mittlere Bots
        [hard] Schwere Bots
        [expert] Profi-Bots
    }
record-other-bots = Andere Bots
record-people = Menschen
record-total = Insgesamt
record-rating =
    { $games ->
        [one] Deine Wertung ist { $rating }, aus { $games } gewerteten Spiel.
       *[other] Deine Wertung ist { $rating }, aus { $games } gewerteten Spielen.
    }
record-graph-rating = Wertung
record-graph = Von { $first } auf { $last }, in { $games } Spielen
record-accuracy-note = Die Linie ist der Schnitt aus { $games } Spielen. Ein Punkt ist ein Spiel mit genug Entscheidungen.
record-reviewing =
    { $count ->
        [one] Der Coach sieht sich { $count } Spiel an…
       *[other] Der Coach sieht sich { $count } Spiele an…
    }
record-games = Frühere Spiele
record-games-more = Ältere Spiele
record-won = Gewonnen
record-lost = Verloren
record-game-accuracy = Genauigkeit { $share }
record-mistakes = Häufigste Fehler zuletzt
record-times = { $count }×
record-mistake-cow = Die falsche Kuh gelegt
record-mistake-scene = Den falschen Ort gewählt
record-mistake-special-spent = Eine Sonderkarte zur falschen Zeit gespielt
record-mistake-special-kept = Den Moment für eine Sonderkarte verpasst
record-mistake-played-on = Weitergespielt, statt aufzuhören oder zu ziehen
record-mistake-held-back = Aufgehört oder gezogen, obwohl eine gute Karte passte
record-mistake-ruled-out = Eine Reihe geraten, die schon ausgeschlossen war
record-mistake-weak-guess = Ein Versuch, der wenig verraten konnte
record-mistake-known-row = Die einzige mögliche Reihe übersehen
record-mistake-opening = Ein schwacher erster Versuch
