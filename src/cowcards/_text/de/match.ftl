match-printed = Original
match-fair = Faire Partie
match-short = Kurze Partie
match-strict = Strenges Spiel
match-solo = Solo
match-target = Bis { $target }
match-parts = { $first } · { $last }

match-choose = Regeln ändern
match-kind = Partie
match-printed-note = Wer zuerst am Ziel ist, gewinnt. Wer anfängt, ist also im Vorteil.
match-fair-note = Ihr habt gleich viele Runden. Bei Gleichstand gewinnt, wer weniger Versuche hat.
match-short-note = Bis { $target } Punkte statt { $usual }.
match-strict-note = Jeder Versuch muss zu allen bisherigen Antworten passen.
match-play-solo = Solo spielen
match-solo-note = Solo spielst du Reihe um Reihe gegen Par: So viele Versuche braucht der Löser im Schnitt.

match-board-printed = Original
match-board-little = Klein
match-board-classic = Klassisch
match-board-big = Groß
match-board-giant = Riesig
match-board = { $places } Stellen, { $suits } Symbole, { $guesses } Versuche
match-board-no-repeats = { match-board }, keine Doppelten
match-board-custom = Eigenes
match-on-board =
    { $board ->
        [little] Kleines Brett
        [classic] Klassisches Brett
        [big] Großes Brett
        [giant] Riesiges Brett
       *[custom] Eigenes Brett
    }
match-board-sentence = Das Brett hat { $size }.
match-boards = Brett
match-dial-places = Stellen
match-dial-suits = Symbole
match-dial-guesses = Versuche
match-repeats = Doppelte
match-repeats-note = Ein Symbol darf mehrmals in der Reihe sein.
