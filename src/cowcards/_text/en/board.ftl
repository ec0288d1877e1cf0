### The Cows & Chickens screen.

## The cards. Each name is one word, which can be typed in the terminal, so all sixteen differ.

board-suits-S = spades
board-suits-H = hearts
board-suits-D = diamonds
board-suits-C = clubs
board-suits-A = acorns
board-suits-L = leaves
board-suits-B = bells
board-suits-M = moons
board-colours-S = purple
board-colours-H = orange
board-colours-D = yellow
board-colours-C = green
board-colours-A = walnut
board-colours-L = teal
board-colours-B = fuchsia
board-colours-M = ivory
# The keys that lay the cards, in the order above: small letters, each a name's first if it can be.
# None may come twice in the two lines. Put - where a card has no letter; its number always works.
board-keys-suits = shdcalbm
board-keys-colours = poygwtfi

## The board and its legend.

board-barn-open = The hidden row:
board-barn-shut = The row is hidden.
board-guesses = Guesses
board-answer = { $red } in the right place, { $blue } in the wrong place
# In place of an answer with no reds and no blues. One short word.
board-answer-none = none
# Each colour is followed by its meaning.
board-legend-red = Red:
board-legend-blue = Blue:
board-meaning-red = right place
board-meaning-blue = wrong place

## The prompt.

board-your-row = Hide a row from { $name }
board-hide-advice =
    { $places ->
        [4] Lay any four cards in the barn. Repeats are fine, and sneaky.
       *[other] Lay any { $places } cards in the barn. Repeats are fine, and sneaky.
    }
board-hide-advice-no-repeats = Lay { $places } cards in the barn, each of a different suit.
board-no-repeats = No repeats
board-no-repeats-moved = No repeats on this board, so that card has moved.
board-your-guess =
    { $left ->
        [1] Last guess!
       *[other] Crack the row: { $left } guesses left
    }
board-their-turn =
    { $phase ->
        [set] { $name } is hiding a row…
       *[guess] { $name } is guessing…
    }
board-you-found =
    { $count ->
        [1] You found it in one!
       *[other] You found it in { $count }!
    }
board-they-found =
    { $count ->
        [1] { $name } found it in one!
       *[other] { $name } found it in { $count }!
    }
board-you-missed = You ran out of guesses!
board-they-missed = { $name } ran out of guesses!
board-next-round = Next round

## Laying a row.

board-keypad = Lay a row
board-place =
    { $suit ->
        [none] Card { $number }: empty
       *[other] Card { $number }: { $suit }
    }
board-laid = Card { $number }: { $suit }.
board-erased = Card { $number } is empty.
board-ready = Ready: { $row }.
board-erase = Take back a card
board-pick-for-me = Pick for me
# The two buttons that send a row: verbs.
board-hide = Hide
board-guess = Guess
board-row-unfinished =
    { $places ->
        [4] Lay four cards first.
       *[other] Lay { $places } cards first.
    }

## Pencil notes.

board-notes = Pencil notes
# The key that turns them on and off. It must not be in board-keys-suits or board-keys-colours.
board-notes-key = n
board-notes-prompt = Tap to cross out, twice to lock
board-notes-done = Done
board-notes-clear = Clear this card's notes
board-notes-cleared = Card { $number } has no notes.
board-marked-crossed = { $suit }, crossed out
board-marked-locked = { $suit }, locked in
board-noted =
    { $mark ->
        [crossed] Card { $number }: { $suit } crossed out.
        [locked] Card { $number }: { $suit } locked in.
       *[none] Card { $number }: no note on { $suit }.
    }

## Solo play. $by is in guesses, over the rows that were found.

board-solo-row = Row { $number }
# Par is the solver's average number of guesses, as in golf.
board-solo-par = Par { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }
board-solo-dealing = Hiding a row…
board-solo-next = Next row
board-solo-none = Found { $found } of { $rows }.
board-solo-level = Found { $found } of { $rows }, and level with par.
board-solo-over = Found { $found } of { $rows }, and { NUMBER($by, minimumFractionDigits: 1) } over par.
board-solo-under = Found { $found } of { $rows }, and { NUMBER($by, minimumFractionDigits: 1) } under par.
board-solo-found = Row { $number }: found in { $count }
board-solo-missed = Row { $number }: not found

## A guess that has been made before.

board-repeat-title = The same guess again?
board-repeat-text = This was guess { $number }, so its answer will tell you nothing new.
board-repeat-change = Change it
board-repeat-send = Use it anyway

## Scores.

board-score = { $points } of { $target }
board-score-label = { $points } of { $target } points
board-score-past-target =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
board-round-owed = Equal rounds: { $name } still has a row to guess.
board-round-owed-you = Equal rounds: you still have a row to guess.
board-tied = Level on points and guesses, so two more rounds.
board-fewer-guesses = Level at { $points } each, so fewer guesses win: { $fewer } to { $more }.
board-guesses-used =
    { $count ->
        [one] { $name } used one guess.
       *[other] { $name } used { $count } guesses.
    }

board-guess-count =
    { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }

## A printed match that ended with its loser a round short.

board-round-short = { $name } had one round fewer in which to score.
board-round-short-you = You had one round fewer in which to score.
board-rematch-fair = Fair rematch
board-rematch-printed = Rematch as printed
board-rematch-will-be-fair = The rematch will be a fair match: equal rounds, then fewer guesses.
board-rematch-will-be-printed = The rematch will be as printed: the first to reach the target wins.

## The coach's report on a round.

# How good a guess was, from the best to the worst. One short word each.
board-grade-best = best
board-grade-good = good
board-grade-loose = loose
board-grade-wasteful = wasteful
board-rows-left = Rows left: { $before } to { $after }.
# $row is a picture of a row.
board-row-was = { $row } was the row

## Settings.

# Each heads the two choices after it.
board-option-faces = Play with
board-faces-suits = Suits
board-faces-colours = Colours
board-option-answers = Answer with
board-answers-cards = Cards
board-answers-chips = Chips
board-option-typing = Type to lay cards
# N is board-notes-key.
board-option-typing-note = Each one's number, or its first letter. Enter sends the row, and N takes notes.
