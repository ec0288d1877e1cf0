### How the library prints a game, a match or a view. Seats count from 0, and cards are in notation.

display-seat = Seat { $seat }
display-own-seat = Seat { $seat } (you)
display-top = Top card
display-moves = Moves
display-hidden-cards =
    { $count ->
        [1] 1 hidden card
       *[other] { $count } hidden cards
    }
display-cowbell-turn = COWBELL: seat { $seat } to move. Phase: { $phase }. Scene: { $scene }. Direction: { $direction }. Deck: { $deck }.
display-cowbell-won = COWBELL: seat { $seat } has won. Cow chips by seat: { $chips }.
display-penalty = Penalty cards owed: { $count }.
display-combo = Cards in the combo so far: { $count }.
display-series = Game { $number } of { $length }. Total cow chips by seat: { $totals }.
display-chickens-set = Cows & Chickens, round { $round }: seat { $seat } to hide a row.
display-chickens-guess = Cows & Chickens, round { $round }: seat { $seat } to guess. Guesses left: { $left }.
display-chickens-over = Cows & Chickens, round { $round }: seat { $seat } has won.
display-points = Points by seat: { $points }. Target: { $target }.
display-hidden-row = Hidden row
display-guess = Guess { $number }
