### What only Python puts into words about Cows & Chickens: refusals, hints and reviews.
### A $row is suit symbols, or the initials of colours.
### Notation, such as "set SHDH", stays as it is.

## Text that is not a move, a row or an answer.

guessing-not-a-move = { $found } is not a move. A move reads like "set SHDH" or "guess CSDC".
guessing-row-not-text = A row is text, such as SHDH, not { $found }.
guessing-row-too-long =
    { $places ->
        [4] That is far too long for a row of four, such as SHDH.
       *[other] That is far too long for a row of { $places } cards.
    }
guessing-not-a-suit = { $found } is not a suit ({ $suits }) or a colour ({ $colours }).
guessing-mixed-looks = Use suits ({ $suits }) or colours ({ $colours }), not a mix.
guessing-row-length =
    { $places ->
        [4]
            { $found ->
                [0] A row has four cards, and that has none.
               *[other] A row has four cards, and that has { $found }.
            }
       *[other]
            { $found ->
                [0] A row has { $places } cards, and that has none.
               *[other] A row has { $places } cards, and that has { $found }.
            }
    }
guessing-row-repeats = This board has no repeats, and that row has { $suit } more than once.
guessing-answer-counts = An answer is two counts from 0 to { $places }: the reds, then the blues.
guessing-answer-too-long =
    { $places ->
        [4] An answer has at most four cards, reds and blues together.
       *[other] An answer has at most { $places } cards, reds and blues together.
    }
guessing-answer-impossible =
    { $red ->
        [3] Three reds and a blue can't happen: with three in place, the fourth has no other place to be.
       *[other] { $red } reds and a blue can't happen: with { $red } in place, the last has no other place to be.
    }
guessing-not-a-board = Expected a Board, but found { $found }.
guessing-solo-unscored = Solo play is against par, so it has no scoring, equal rounds or target.
guessing-too-few-suits = Without repeats, { $places } places need at least { $places } suits, and this board has { $suits }.
guessing-no-seat = There is no seat { $seat }: the seats are 0 and 1.
guessing-no-bot = There is no bot called { $name }. Choose from { $bots }.

## Why a move can't be made now.

guessing-phase-set = There is no row to guess yet. Hide one first.
guessing-phase-guess = The row is hidden already, and can't change during the round. Guess it.
guessing-phase-over = The match is over.
guessing-watching = You are only watching.
guessing-off-turn = It's not your turn.
# $would and $got are answers, such as "2 red and 1 blue".
guessing-strict = Strict play: { $row } breaks answer { $number }. Guess { $number }, { $guess }, got { $got }, but against this row it would get { $would }.
guessing-strict-repeat = Strict play: that repeats guess { $number }, which got { $got }.

## Answers that contradict each other. $guesses lists the numbers of those in doubt.

guessing-mistake =
    { $suspects ->
        [1] No row fits all of those answers. The mistake is in guess { $guesses }.
       *[other] No row fits all of those answers. The mistake could be in guess { $guesses }.
    }
guessing-mistakes = No row fits all of those answers. At least { $mistakes } are wrong: check guesses { $guesses }.
guessing-mistakes-or = Or guesses { $guesses } could be wrong.
guessing-mistakes-more = Other sets of guesses could be wrong instead.

## The reason for a hint. $size rows fit now, and at most $largest will after the answer.

guessing-hint-random = It was picked at random, so it gives away no habit of yours.
guessing-hint-chance =
    { $left ->
        [one] With { $left } guess left, it gives the best chance of finding the row: { $found } in { $size }.
       *[other] With { $left } guesses left, it gives the best chance of finding the row: { $found } in { $size }.
    }
guessing-hint-only = It is the only row that fits every answer.
guessing-hint-two = Only this and { $other } fit every answer.
guessing-hint-start = A pair and two singles is the best start: whatever the answer, at most { $largest } of the { $size } rows are left.
guessing-hint-opening = Whatever the answer, at most { $largest } of the { $size } rows are left.
guessing-hint-possible =
    { $largest ->
        [1] { $size } rows fit the answers; it could be the one, and if not, its answer tells you which it is.
       *[other] { $size } rows fit the answers; it could be the one, and if not, its answer leaves at most { $largest }.
    }
guessing-hint-probe =
    { $largest ->
        [1] { $size } rows fit the answers; it isn't one of them, but its answer tells you which it is.
       *[other] { $size } rows fit the answers; it isn't one of them, but its answer leaves at most { $largest }.
    }

## The review of a round. $guesses is 0 if the row was not found. $lost and $luck are in guesses.

guessing-round =
    { $guesses ->
        [0] Not found; best play averages { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Found in { $guesses } guess; best play averages { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Found in { $guesses } guesses; best play averages { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-round-unproved =
    { $guesses ->
        [0] Not found; the solver averages { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Found in { $guesses } guess; the solver averages { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Found in { $guesses } guesses; the solver averages { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-good-luck =
    { $lost ->
        [0] The choices cost nothing, and good luck saved { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] The choices cost { NUMBER($lost, minimumFractionDigits: 2) }, and good luck saved { NUMBER($luck, minimumFractionDigits: 2) }.
    }
guessing-bad-luck =
    { $lost ->
        [0] The choices cost nothing, and bad luck cost { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] The choices cost { NUMBER($lost, minimumFractionDigits: 2) }, and bad luck cost { NUMBER($luck, minimumFractionDigits: 2) }.
    }

## The review of a guess. $would and $got are answers, such as "2 red and 1 blue".

guessing-best = A best guess.
guessing-better = { $row } would have saved { NUMBER($lost, minimumFractionDigits: 2) } guesses on average.
guessing-unbeaten = The solver found no better guess.
guessing-barely-better = { $row } was very slightly better.
guessing-likely-better = { $row } would have saved about { NUMBER($lost, minimumFractionDigits: 2) } guesses on average.
guessing-best-chance = The best chance of finding the row in time: { $most } in { $size }.
guessing-better-chance = The chance of finding the row in time was { $found } in { $size }; { $row } gave { $most } in { $size }.
guessing-repeat = The guess made, { $guess }, repeats guess { $number }.
guessing-ruled-out = The guess made, { $guess }, could not be the hidden row: guess { $number }, { $row }, would then have got { $would }, but it got { $got }.
guessing-lucky = A lucky answer.
guessing-unlucky = An unlucky answer.

## A guess that was tried in place of one in a review.

guessing-retry-refused = Only a guess of a finished round can be tried again.
guessing-retry-best = That is a best guess: none does better.
guessing-retry-unbeaten = The solver found no better guess than that.
guessing-retry-same = That is the guess that was made.
guessing-retry-better = That beats the guess that was made, and there is a better one still.
guessing-retry-no-better = That does no better than the guess that was made.
