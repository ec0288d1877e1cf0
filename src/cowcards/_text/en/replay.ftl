### A finished game's replay, with the coach's review.

replay-title = { $game } replay
replay-not-yet = No replay yet
replay-missing = No replay

## Opening a file

replay-open = Open a saved game
replay-open-prompt = Choose a game that you downloaded from a replay, or that the terminal saved.
replay-open-failed = { $file }: { $reason }

## Stepping through it

replay-region = Replay
replay-back = Back a move
# Labels the slider that chooses a move.
replay-move = Move
replay-next = Next move
replay-start = The start.
replay-earlier-game = Earlier game
replay-game = Game { $number } of { $games }
replay-later-game = Later game
replay-seat = Through whose eyes?
# The choice that shows every hand.
replay-all-open = All open

## Playing on, sharing and saving

replay-try = Try it from here
# Each heads a choice: of a player, and of the bots' level.
replay-try-seat = Take the place of
replay-try-level = Against bots
replay-try-start = Play on
replay-share = Share this replay
replay-share-title = A cowcards replay
replay-share-note = It shows this game, and doesn't lead to its table.
replay-download = Download the record

## The review

replay-review = Review
replay-review-heading = The coach says
replay-reviewing = Reviewing the game
replay-retry = Try again
replay-coach = Coach:
replay-details = Move by move
replay-whose = Whose review?
replay-accuracy = Accuracy
replay-no-accuracy = Too few choices had anything at stake to give an accuracy figure.
replay-moments = Moments that mattered
replay-no-moments = The coach found nothing that was clearly better. Well played!
replay-why = Show why
replay-hide-why = Hide why
replay-on-table = See it on the table

## Trying a moment again

replay-again = Try it again
replay-again-task = Can you find a better move?
replay-again-task-best = Can you find the best move again?
replay-again-solved = Well found!
replay-again-unsolved = Not quite
replay-again-another = Try another move
replay-again-answer = Show the answer
replay-again-next = Next moment
replay-again-play-on = Play on from this move
replay-again-back = Back to the review

## COWBELL

replay-graph = Chances of winning and the COWBELL's trail, move by move
replay-graph-bell = Who held the COWBELL
# A screen reader adds this to a player's chance.
replay-has-bell = with the COWBELL
replay-graph-note = The graph sees every hand. Each decision is judged only on what its player could know.
replay-cowbell-accuracy = Accuracy is how close the moves came to the best ones. Picking blindly scores about half.
replay-moment-move = Move { $move }
replay-verdict-mistake = mistake
replay-verdict-doubt = close call
replay-verdict-best = well played
# $move is a move's name, such as "Holy Cow, Barn" or "Draw". $chance and $best are like "63%".
replay-moment-lost = “{ $move }” left the chance of winning at { $chance }, where { $best } was possible.
replay-moment-kept = “{ $move }” was the best move. Chance of winning: { $chance }.

## Cows & Chickens

# $scores is a list of replay-score.
replay-round = Round { $number }: { $scores }
replay-score = { $name } { $points }
replay-round-found = Round { $number }: { $name }, found in { $guesses }
replay-round-missed = Round { $number }: { $name }, not found
replay-chickens-accuracy = Accuracy is how much of each guess was put to use, beside the solver's. Luck doesn't count.
replay-moment-guess = Round { $round }, guess { $guess }
# $row is a picture of a row.
replay-moment-guessed =
    { $count ->
        [one] The guess was { $row }, with { $count } row still possible.
       *[other] The guess was { $row }, with { $count } rows still possible.
    }
replay-possible =
    { $count ->
        [one] Only this row was still possible:
       *[other] These { $count } rows were still possible:
    }
replay-possible-some = { $count } rows were still possible, such as these:
replay-piles = A guess sorts them into piles, one for each answer. Small piles are good: they leave less to search.
replay-piles-guess = This guess
replay-piles-best = A best guess
replay-piles-solver = The solver's guess
replay-piles-sum =
    { $piles ->
        [one] { $piles } pile of { $largest }.
       *[other] { $piles } piles, and the biggest has { $largest }.
    }
replay-piles-dot =
    { $rows ->
        [one] Each dot is a row.
       *[other] Each dot stands for up to { $rows } rows.
    }
replay-piles-ringed = The hidden row was in the pile with a ring round it.

## Seals

replay-seals-sound = The seals are sound
replay-seals-broken = A seal is broken!
replay-seals-mismatch = An opening doesn't match its seal.
replay-seals-unseen = This device didn't see them during play, so compare them with what a player saw.
replay-seals-some-seen = This device saw { $seen } of them during play.
replay-seals-all-seen = This device saw the same during play.
replay-seals-explained = A seal proves that the hidden cards didn't change after it was shown. It can't prove that the server picked them fairly, or told nobody.
