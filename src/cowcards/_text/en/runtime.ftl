### What the runtime writes into its answers and files, other than refusals.

## The players of a lesson.

runtime-learner = You
runtime-teacher = Daisy

## The verdict on a replay's seals.

runtime-seals-sound = The hidden cards match the seals in this record.
runtime-seals-none = This game was not sealed by a server.

## A scorepad as CSV. No cell may begin with a name, or a spreadsheet could take it for a formula.

runtime-csv-chips = Cow chips: { $name }
runtime-csv-dealt-by = Dealt by { $name }
runtime-csv-won-by = Won by { $name }
runtime-csv-champion = Champion: { $names }
runtime-csv-guessed-by = Guessed by { $name }
runtime-csv-points = Points for { $name }
runtime-heading-game = Game
runtime-heading-dealer = Dealer
runtime-heading-winner = Winner
runtime-heading-total = Total
runtime-heading-round = Round
runtime-heading-guesser = Guesser
runtime-heading-hidden = Hidden row
runtime-heading-guess = Guess
runtime-heading-red = Red
runtime-heading-blue = Blue
runtime-heading-points = Points
runtime-game-not-kept = That game's moves aren't kept here. It was played elsewhere, or its table has expired.
runtime-exercise-best = That is the coach's move.
runtime-exercise-good = That is a good move.
runtime-exercise-same = That is what you played in the game. There is a better move.
runtime-exercise-shown = The coach's move is shown on the table. Play it to go on.
runtime-heading-member = Member
runtime-heading-rating = Rating
runtime-heading-played = Played
runtime-heading-won = Won
runtime-csv-member = Results of { $name }
runtime-csv-played-in = Played in { $month }
runtime-csv-won-in = Won in { $month }
