### A table's page, around the game's own screen, and the list of tables at home.

## Opening a table

table-finding = Finding your table…
table-dealing = Shuffling…
table-gone = No table here
table-closed = Table closed
table-seat-arrived = Your seat is on this device now too.
table-title-your-turn = Your turn! { $game }

## The bar

table-menu = Menu
# The log is the story of the game so far.
table-log = Log
table-log-label = Log:
table-log-lines = Moves so far
table-log-empty = Nothing has happened yet.
table-hint = Hint
table-hint-spoken = Hint: { $reason }
table-hint-close = Close the hint
table-hint-more = More about this hint
table-hint-people = People are taken to play like the medium bot.
table-undo = Undo
table-helping-hand = Helping hand
table-helping-hand-note = The coach points at a good move on every turn. Everyone sees that it is on, and games dealt with it are not rated.
table-fact-helped = has the helping hand
table-badge-helped = , with the helping hand
table-chances = Chances of winning
# Marks the move that was made, in a list of moves.
table-chances-played = played
# Each is a move's name, such as "Holy Cow, Barn" or "Draw". The reasons follow.
table-chances-why = Why { $best } beats { $other }:
table-react = React
table-mute = Mute
table-unmute = Unmute
table-your-turn = Your turn.

## The menu, and the titles of its sheets

table-menu-rules = Rules
table-menu-scores = Scores
table-menu-people = Players
table-menu-invite = Invite
table-menu-switch = Switch device
table-menu-pause = Pause
table-menu-resume = Resume
table-menu-end = End table
table-menu-leave = Leave
table-sheet-log = The story so far
table-sheet-people = Players
table-sheet-rules = Rules at this table
table-sheet-invite = Invite someone
table-sheet-switch = Play on another device
table-sheet-leave = Leave the table?
table-sheet-end = End this table?
table-leave-note = A bot plays on for you, so nobody has to wait. You can come back and take over.
table-leave-confirm = Leave
table-end-note = Play stops for everyone, and can't be started again.
table-end-confirm = End it for everyone
table-pace = Bots' pace
# A cow's three speeds. One short word each.
table-pace-slow = Amble
table-pace-normal = Trot
table-pace-fast = Gallop

## Reactions

table-reactions = Say something
table-says = { $name } says: { $reaction }
table-reaction-moo = Moo!
table-reaction-nice = Nice one!
table-reaction-oops = Oops!
table-reaction-wow = Holy cow!
table-reaction-thinking = Hmm…
table-reaction-good-game = Good game!

## Banners

table-reconnecting = Reconnecting… Your seat is safe.
table-offline = You're offline. Your seat is safe.
table-game-over = That's the game!
table-stood-in = A bot is playing for you.
table-stood-in-named = A bot is playing for { $name }.
table-take-over = Take over
table-watching = You're watching.
table-get-seat = Get a seat
table-away = { $name } is away.
# $name is notice-open-seat.
table-empty = { $name } is empty.
table-let-bot-play = Let a bot play

## A player's badge. All but the first two are for screen readers, after the name.

table-badge-away = away
table-badge-stand-in = stand-in
table-badge-you = { " " }(you)
table-badge-bot = , { table-bot }
table-badge-active = , to play

## The list of players

table-spectators = { $count } watching
table-notices = Lately
table-seat-number = Seat { $number }
table-seat-open = Open seat
table-bot =
    { $level ->
        [easy] easy bot
        [medium] medium bot
        [hard] hard bot
        [expert] expert bot
        [random] random bot
        [greedy] greedy bot
       *[other] bot
    }
table-you = You
# Facts under a name, joined by commas. The page gives the first a capital.
table-fact-this-device = On this device
table-fact-program = a bot
table-fact-host = host
table-fact-away = away
table-fact-stand-in = a bot is standing in
table-fact-open = Waiting for a friend
table-fact-present = At the table
table-sit-here = Sit here
table-sit-title = Take this seat
table-sit = Sit down
table-seat-options = Options for { $name }
table-name = Name
table-stand-in = Let a bot stand in
table-stand-up = Give up this seat
table-pass-host = Make them the host
table-free = Free this seat
table-free-note = Freeing a seat sends its player away and opens it to anyone with the link.
table-free-note-playing = { table-free-note } It keeps its cards, and everyone is told.

## Scores

table-scores-ended = The table has ended
table-scores-final = Final scores
table-scores-after = After game { $played } of { $games }
table-share-title = { $names } share the title!
table-win-you = You win!
table-win-named = { $name } wins!
table-champion-you = You are the champion!
table-champion-named = { $name } is the champion!
table-column-player = Player
table-column-wins = Wins
table-column-game = Game { $number }
table-column-total = Total
table-next-game = Next game
table-rematch = Rematch
table-others-ready =
    { $count ->
       *[other] { $names } can't wait to play again.
    }
table-waiting-for = Waiting for { $names }…
table-deal-now = Deal now
table-replay = Replay and review

## A shared device

table-cover = Cover my cards
table-covered = The cards are covered
table-turn = It's { $name }'s turn.
table-pass = Pass to { $name }
table-pass-spoken = Pass the device to { $name }.
table-no-peeking = Everyone else: no peeking!
table-i-am = I'm { $name }
table-remove = Remove from this device
table-remove-note = { $name } plays on from their other device. “Switch device” there brings the seat back here.

## Clocks and pauses

table-not-your-turn = It's not your turn.
table-timed-out = Time's up. A bot is finishing your turn.
table-timed-out-named = Time's up. A bot is finishing { $name }'s turn.
table-paused = The table is paused.
table-ended = The host ended this table.

## Asking for a seat. $names are joined by "or".

table-missed-seat = The game started before you sat down, so you're watching.
table-seat-taken = { $name } has just taken this seat.
table-claim = That's me
table-claim-label = That's me: { $name }
table-claim-title = Lost your seat?
table-claim-explained = Ask for { $name }'s seat, cards and all. Give your own name, so that the table knows who is asking.
table-claim-ask = Ask for it
table-claim-question = { $name } asks for { $owner }'s seat.
table-claim-own = Another device asks to see { $owner }'s cards and play them. Refuse, unless { $owner } is holding it.
table-claim-allow = Allow
table-claim-refuse = Refuse
table-claim-waiting = Waiting for { $names } to let you in…
table-claim-other-device = Choose Allow on the device where { $name } is playing now.
table-claim-all-away =
    { $count ->
       *[other] Only { $names } can let you in. Ask them to open this table.
    }
table-claim-nobody = Nobody is here to let you in. Open this table on the device that had the seat.
table-claim-cancel = Cancel
table-claim-not-granted = Your request for that seat wasn't granted.

## Replays

table-games = Replay any game
table-games-loading = Fetching the games…
# $game and $match are numbers.
table-games-game = Game { $game }: { $name } won
table-games-match = Match { $match }: { $name } won
table-games-match-game = Match { $match }, game { $game }: { $name } won

## The list of tables

table-list-all = Show all { $count }
table-list-fewer = Show fewer
# One of these two follows the status, on the same line.
table-list-with = with { $names }
table-list-solo = on your own
table-status-ended = Ended
table-status-waiting = Not started
table-status-paused = Paused
table-status-your-turn = Your turn
table-status-playing = Playing
table-status-finished = Finished
table-status-won = You won
table-status-played = Played
# $count is how many others are at the table.
table-forget-label =
    { $count ->
        [0] Forget { $game }
       *[other] Forget { $game } with { $names }
    }
table-forget-title = Forget this table?
table-forget-confirm = Forget it
table-forget-waiting = It leaves this list, and every seat that this device holds opens for someone else.
table-forget-playing = It leaves this list, and comes back if you play on from its link. The others can let a bot play your seat.
table-forget-finished = It leaves this list. Anyone with the link can still open the table.
table-rated = This game is rated. A loss always counts. A win with a hint, an undo or a stand-in moves no rating.
table-leave-resigns = This game is rated, so leaving now counts as your loss, even if you come back.
table-leave-resign = Resign and leave
table-end-resigns = This game is rated, so ending it now counts as your loss.
table-end-resign = Resign and end it
table-free-resigns = This game is rated, so taking the seat from { $name } counts as your loss.
table-call-off-ask = Ask to call it off
table-call-off-question = { $name } asks to call the game off, so that it counts for nobody.
table-call-off-waiting = The game is called off once everyone agrees.
table-call-off-agree = Call it off
table-call-off-refuse = Play on
table-stalled = { $name } has not moved for a long time.
table-resigned = { $name } resigned, so this game counts as their loss.
table-resigned-you = You resigned, so this game counts as your loss.
table-resigned-won = { $name } resigned, so this game counts as your win.
table-remove-title = Remove { $name }'s seat from this device?
