board-repeat-title = The same guess again?
board-repeat-text = This was guess { $number }, so its answer will tell you nothing new.
board-repeat-change = Change it
board-repeat-send = Use it anyway

board-score = { $points } of { $target }
board-score-past-target = { $points } points
board-round-owed = Equal rounds: { $name } still has a row to guess.
board-round-owed-you = Equal rounds: you still have a row to guess.
board-tied = Level on points and guesses, so two more rounds.
board-fewer-guesses = Level on { $points } points, so fewer guesses win: { $fewer } to { $more }.
board-guesses-used = { $name } used { $count ->
        [one] one guess
       *[other] { $count } guesses
    }.
