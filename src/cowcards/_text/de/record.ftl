record-title = Deine Bilanz
record-note = Übungen und Spiele, in denen ein Bot für dich einsprang, zählen nicht.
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
