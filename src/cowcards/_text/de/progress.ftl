progress-title = Deine Bilanz
progress-note = Übungsspiele zählen nicht, und auch kein Sieg, den überwiegend ein Bot für dich gespielt hat.
progress-empty = Spiel ein Spiel zu Ende, dann steht es hier.

progress-column-against = Gegen
progress-column-played = Spiele
progress-column-won = Siege
progress-column-rate = Quote
progress-ladder = Die Leiter
progress-bots =
    { $level ->
        [easy] Leichte Bots
       *[medium] Mittlere Bots
        [hard] Schwere Bots
        [expert] Profi-Bots
    }
progress-other-bots = Andere Bots
progress-people = Menschen
progress-total = Insgesamt
progress-rating =
    { $games ->
        [one] Deine Wertung ist { $rating }, aus { $games } gewerteten Spiel.
       *[other] Deine Wertung ist { $rating }, aus { $games } gewerteten Spielen.
    }
progress-graph-rating = Wertung
progress-graph = Von { $first } auf { $last }, in { $games } Spielen
progress-accuracy-note = Die Linie ist der Schnitt aus { $games } Spielen. Ein Punkt ist ein Spiel mit genug Entscheidungen.
progress-reviewing =
    { $count ->
        [one] Der Coach sieht sich { $count } Spiel an…
       *[other] Der Coach sieht sich { $count } Spiele an…
    }
progress-games = Frühere Spiele
progress-games-more = Ältere Spiele
progress-won = Gewonnen
progress-lost = Verloren
progress-game-accuracy = Genauigkeit { $share }
progress-mistakes = Häufigste Fehler zuletzt
progress-times = { $count }×
progress-mistake-cow = Die falsche Kuh gelegt
progress-mistake-scene = Den falschen Ort gewählt
progress-mistake-special-spent = Eine Sonderkarte zur falschen Zeit gespielt
progress-mistake-special-kept = Den Moment für eine Sonderkarte verpasst
progress-mistake-played-on = Weitergespielt, statt aufzuhören oder zu ziehen
progress-mistake-held-back = Aufgehört oder gezogen, obwohl eine gute Karte passte
progress-mistake-ruled-out = Eine Reihe geraten, die schon ausgeschlossen war
progress-mistake-weak-guess = Ein Versuch, der wenig verraten konnte
progress-mistake-known-row = Die einzige mögliche Reihe übersehen
progress-mistake-opening = Ein schwacher erster Versuch
