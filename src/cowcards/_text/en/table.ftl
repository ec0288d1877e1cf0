## A shared device

table-cover = Cover my cards
table-covered = The cards are covered
table-turn = It's { $name }'s turn.
table-pass = Pass to { $name }
table-pass-spoken = Pass the device to { $name }.
table-i-am = I'm { $name }
table-remove = Remove from this device
table-remove-note = Do this once { $name } is playing on another device. Otherwise they will have to ask for their seat back.

## Clocks and halts

table-time-left =
    { $seconds ->
        [one] { $seconds } second left
       *[other] { $seconds } seconds left
    }
table-next-deal =
    { $seconds ->
        [one] The next game starts in { $seconds } second.
       *[other] The next game starts in { $seconds } seconds.
    }
table-not-your-turn = It's not your turn.
table-timed-out = Time's up. A bot is finishing your turn.
table-timed-out-named = Time's up. A bot is finishing { $name }'s turn.
table-paused = The table is paused.
table-resume = Resume
table-ended = The host ended this table.
table-scores = Scores

## Seats

table-missed-seat = The game started before you sat down, so you're watching.
table-seat-taken = { $name } has just taken this seat.
table-claim-explained = Ask for { $name }'s seat, cards and all. Give your own name, so that the table knows who is asking.
table-claim-ask = Ask for it
table-claim-question = { $name } asks for { $owner }'s seat.
table-claim-waiting = Waiting for { $names } to let you in…
table-claim-other-device = Choose Allow on the device where { $name } is playing now.
table-claim-all-away = Only { $names } can let you in. Ask them to open this table.
table-claim-nobody = Nobody is here to let you in. Open this table on the device that had the seat.
table-claim-unopposed = Nobody else is here.
table-claim-soon =
    { $seconds ->
        [one] The seat is yours in { $seconds } second.
       *[other] The seat is yours in { $seconds } seconds.
    }
table-claim-cancel = Cancel
table-claim-new-table = New table
table-claim-not-granted = Your request for that seat wasn't granted.
table-forget-waiting = It leaves this list, and your seat opens for someone else.
table-forget-playing = It leaves this list, and this device can no longer play your seat. The others can let a bot play it.
table-forget-finished = It leaves this list. Anyone with the link can still open the table.

## Replays

table-games = Replay any game
table-games-loading = Fetching the games…
table-games-game = Game { $game }: { $name } won
table-games-match = Match { $match }: { $name } won
table-games-match-game = Match { $match }, game { $game }: { $name } won
