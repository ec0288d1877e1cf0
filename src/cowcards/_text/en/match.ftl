### The names of the ways to play Cows & Chickens, for the page and the terminal alike.

match-printed = As printed
match-fair = Fair match
match-short = Short match
match-strict = Strict play
match-solo = Solo
match-target = First to { $target }
# Joins such names into a line.
match-parts = { $first } · { $last }

## Choosing one.

match-choose = Change the rules
match-kind = Match
match-printed-note = The first to reach the target wins, which favours whoever starts.
match-fair-note = You both get the same number of rounds. If the scores are level, fewer guesses win.
match-short-note = To { $target } points instead of { $usual }.
match-strict-note = Each guess must fit every answer so far.
match-play-solo = Play solo
match-solo-note = Solo play is row after row against par, which is how many guesses the solver takes on average.

## The named boards.

# Each stands alone, on a button. Six share the width of a phone, in two lines.
match-board-printed = As printed
match-board-little = Little
match-board-classic = Classic
match-board-big = Big
match-board-giant = Giant
match-board = { $places } places, { $suits } suits, { $guesses } guesses
match-board-no-repeats = { match-board }, no repeats
match-board-custom = Custom
match-on-board =
    { $board ->
        [little] Little board
        [classic] Classic board
        [big] Big board
        [giant] Giant board
       *[custom] Custom board
    }
# $size is a whole description, such as "5 places, 8 suits, 12 guesses".
match-board-sentence = The board has { $size }.
match-boards = Board
# Places are the cards in a row.
match-dial-places = Places
match-dial-suits = Suits
match-dial-guesses = Guesses
match-repeats = Repeats
match-repeats-note = A row may hold a suit more than once.
