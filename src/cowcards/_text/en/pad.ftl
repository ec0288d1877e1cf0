### Pads, for playing with real cards: a COWBELL scorepad, and a referee and a helper for Cows & Chickens.

## The list of pads

pad-list-title = For real cards
pad-title-cowbell = COWBELL scorepad
pad-note-cowbell = Counts the cow chips, and knows who deals next.
pad-title-referee = Referee
pad-note-referee = Cows & Chickens: holds the hidden row, answers each guess and keeps score.
pad-title-helper = Guess helper
pad-note-helper = Cows & Chickens: shows what is still possible, and spots a wrong answer.
pad-start = Start
pad-start-label = Start: { $title }
pad-yours = Your pads
pad-forget-label = Remove from this list: { $title } { $names }
pad-forget-title = Remove this pad?
pad-forget-text = It leaves this list. Its link still opens it.
pad-missing = No scorepad here

## Setting one up

pad-setup = Names and options
pad-setup-board = Change the board
pad-player = Player { $number }
# These two follow pad-player.
pad-deals-first = (deals first)
pad-hides-first = (hides first)
pad-add-player = Add the next player clockwise
pad-games =
    { $games ->
        [1] One game
       *[other] { $games } games
    }
pad-games-fewer = One game fewer
pad-games-more = One game more

## Every pad's buttons

pad-undo = Undo
pad-undone = Undone. The menu has Redo.
pad-redo = Redo
pad-menu = Menu
pad-share = Let others follow
pad-share-note = They see it change as you write. Only your devices can write on it.
pad-export = Export as CSV
pad-corrections = Correct an entry
pad-start-afresh = Start afresh
pad-clear-title = Start afresh?
pad-clear-text = Every entry on this pad will be cleared, for its followers too.
pad-clear = Clear the pad
pad-remove = Remove

## A change that can't be made as it is

pad-would-move-round-end = That would change when the round ended. Undo the later entries first.
pad-would-end-match = That would end the match before its last entries. Undo the later entries first.
pad-nothing-to-redo = There is nothing to redo.
pad-changed-title = Changed elsewhere
pad-changed-text = This pad was changed while you had the form open. Saving may replace that change.
pad-changed-keep = Don't save
pad-changed-save = Save mine instead
# $scores is a list of pad-score.
pad-game-reads = Game { $number } is saved as { $scores }.
pad-score = { $name } { $chips }

## The COWBELL scorepad

pad-next-game = Game { $number } of { $games }: { $dealer } deals
pad-champions =
    { $count ->
        [one] { $names } is the champion!
       *[other] { $names } share the title!
    }
pad-game-column = Game
# In a cell of the score table, for the player who went out. At most 5 letters.
pad-went-out = out
pad-total = Total
pad-fewest-wins = The fewest cow chips wins.
pad-following-note = You're following this pad.
pad-score-game = Score game { $number }
pad-correct-game = Correct game { $number }
pad-game-number = Game { $number }
pad-winner = Who went out?
pad-no-winner = Choose who went out.
pad-count-note = Tap the cards left in each hand, or type the total.
pad-add-cows = Add a cow: { $count } so far
pad-add-actions = Add a magnet or Milk It: { $count } so far
pad-add-wilds = Add a wild: { $count } so far
pad-total-label = { $name }'s cow chips
pad-bad-total = Type { $name }'s total, such as 35.
pad-count-again = Count again
pad-remove-game = Remove this game
pad-remove-game-title = Remove game { $number }?

## The referee

pad-hide-prompt = { $name }: hide a row, in secret
# This and pad-guess are buttons: verbs.
pad-hide = Hide
pad-guess-prompt = { $name }: guess { $number } of { $most }
pad-guess = Guess
pad-answer-spoken = { $red } red and { $blue } blue.
pad-found = { $name } found it!
pad-missed = { $name } missed it!
pad-match-won = { $name } wins the match!
# This follows a name in the list of entries, where a guess would be drawn.
pad-hid-row = hid a row
pad-correct-entry = Correct entry { $number }
pad-correcting-guess = Correcting guess { $number }, which was { $row }
pad-correcting-row = Correcting the hidden row.
pad-row-again = Lay { $name }'s row again
pad-guess-again = Lay { $name }'s guess again
pad-cancel = Cancel

## The guess helper

# $count is of rows.
pad-possible = { $count } possible
pad-possible-title = Still possible
pad-possible-many = { $count } rows fit the answers, which is too many to list. Enter another guess.
pad-best-guess = Best guess
# In place of "Best guess", where the solver can't prove that it is.
pad-good-guess = Good guess
pad-enter-guess = Enter the guess from your table
pad-round-over = Round over
pad-following = Following
# A button that asks for the guess's answer.
pad-answer = Answer
pad-new-round = New round
pad-guess-number = Guess { $number }
pad-change-card = Card { $number }: { $suit }. Change it
pad-reds = Reds: right place
pad-blues = Blues: wrong place
# A small button that corrects guess $number.
pad-fix = Fix { $number }
pad-correct-guess = Correct guess { $number }
pad-remove-guess = Remove it
pad-remove-guess-title = Remove guess { $number }?
pad-remove-guess-text = The guess and its answer will leave the board.
pad-merged-title = Changed on two devices
pad-merged-text = Two devices wrote on this pad while they were apart. What both wrote has been put together, so check that nothing is there twice.
pad-merged-aside = These entries did not fit, and were left out:
pad-merged-close = Show the pad
pad-aside-game = A game that { $name } won
pad-aside-row = A hidden row
