### Why a request was refused. Each says what the player can do about it.

## Scorepads

refusal-no-pad = There is no such scorepad here. Check the link.
refusal-pad-not-yours = Only the device that started this scorepad can write on it.
refusal-pad-stale = The scorepad has changed, perhaps in another tab. Look again.
refusal-pad-names-cowbell = This scorepad takes 2 to 4 names.
refusal-pad-names-referee = This scorepad takes two names.
refusal-pad-names-helper = This scorepad takes no names.
refusal-pad-same-name = Two players have the same name. Give each a name of their own.
refusal-pad-nothing-to-undo = There is nothing to undo.
refusal-pad-other-setup = For another game or other players, start a new scorepad.
refusal-pad-other-board = These rows were laid on another board. Clear them first, or start a new scorepad.
refusal-pad-would-break-strict = Under strict play, that would leave a guess that breaks an earlier answer. Undo that guess first.
refusal-pad-no-entry = There is no entry { $number }.
refusal-pad-full = This scorepad is full. Start a new one.
refusal-pad-wrong-entry = That entry is for another kind of scorepad.
refusal-pad-many-guesses = That's more guesses than a round has. Start a new round.
refusal-pad-series-short =
    A series of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } has no game { $number }. Make the series longer.
refusal-pad-hands = Give a hand for each of the { $players } players, and one winner.
refusal-pad-winner-has-cards = { $name } went out, so they have no cards left and score 0.
refusal-pad-loser-has-none = { $name } didn't go out, so they hold at least one card.
refusal-pad-one-deck = One deck doesn't have the cards for all of those hands. Count again.
refusal-pad-chips-odd = No hand makes { $name }'s { $chips } cow chips: cards are worth 5, 15 or 25.
refusal-pad-chips-high = No hand makes { $name }'s { NUMBER($chips, useGrouping: 0) } cow chips: the whole deck is worth { $most }.
refusal-pad-too-many-cows = { $name } can't hold { $held } cows: the deck has { $most }.
refusal-pad-too-many-actions = { $name } can't hold { $held } magnets and Milk Its: the deck has { $most }.
refusal-pad-too-many-wilds = { $name } can't hold { $held } wilds: the deck has { $most }.

## The daily row

refusal-daily-token = Make up a random token of { $least } or more characters, keep it, and send it as a Bearer token.
refusal-daily-not-opened = You haven't opened that day's puzzle. Open today's.
refusal-daily-finished = You have finished this puzzle.
refusal-daily-early = That day hasn't begun anywhere yet, so it has no row.
refusal-daily-before = There was no daily row before { $day }.
refusal-daily-stale = This puzzle has moved on, perhaps in another tab. Look again.

## Lessons and replays

refusal-no-lesson =
    This tutorial has { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }.
refusal-lesson-over = This lesson is over. Go on to the next.
refusal-no-replay = There is no such replay here. Check the link.
refusal-replay-no-game = This record has no game { $number }: its last is game { $last }.
refusal-replay-long = That game has over { $most } moves, which is too many to show here. Download it, and use `cowcards replay`.

## Names, links and tables

refusal-name-control = A name can't contain control characters.
refusal-name-blank = Type a name, so that the others know who you are.
refusal-name-long = A name can have at most { $most } characters.
refusal-link-damaged = That link is damaged. Check that all of it was copied.
refusal-no-game = There is no game called { $game }. Choose { $choices }.
refusal-no-seat = You have no seat at this table now. Join again, or ask the host for your seat.
refusal-seat-lost = This device no longer holds that seat. You can still watch.
refusal-key-reused = That Idempotency-Key came with another request. Use a new key.
refusal-players-only = Only a player can do that. Take a seat at the table first.
refusal-claim-waiting = You are only watching until the host gives you the seat.
refusal-host-has-no-seat = You are the host, but have no seat. Take a seat to play.
refusal-host-only = Only the host can do that.
refusal-ended = The host ended this table. Start a new one.
refusal-no-such-seat = There is no seat { $seat }: the seats are 0 to { $last }.
refusal-game-not-played = This table has not played a game { $number }.
refusal-game-not-over = That game is not over, so its hidden cards stay hidden.
refusal-stale-move = The game has moved on. Look at the table again, then choose your move.
refusal-stale-hint = The game has moved on. Ask for a hint again.
refusal-hints-off = Hints are off at this table. The host can allow them in the lobby.
refusal-undo-off = Undo is off at this table. The host can allow it in the lobby.
refusal-undo-stale = The game has changed since you asked, so nothing was taken back.
refusal-undo-nothing = You have no move to take back.
refusal-undo-final = That move stands: it showed something hidden, or play has gone on since.
refusal-helping-bot = The helping hand is for a person, and a bot has that seat.
refusal-helping-rated = This game is rated. Give the helping hand before the next one.
refusal-not-started = Play has not started yet.
refusal-paused = The game is paused. Wait for the host to resume it.
refusal-game-over = The game is over.
refusal-off-turn = It's not your turn. Wait for { $name }.
refusal-many-spectators = Too many people are watching this table. Try again later.
refusal-no-such-bot = { $game } has no { $level } bot. Choose { $choices }.
refusal-player-count = { $game } is for { $count } players, not { $given }.
refusal-player-range = { $game } is for { $least } to { $most } players, not { $given }.
refusal-nothing-to-pause = There is no game in progress to pause.
refusal-nothing-to-resume = There is no game in progress to resume.
refusal-claim-bot = A bot has that seat. Choose the seat that was yours.
refusal-claim-open = That seat is open, so you can simply join.
refusal-claim-answered = That request for a seat was answered already.
refusal-pass-spent = That link was used or has expired. Make a new one on your other device.
refusal-seat-gone = That seat is no longer yours. Join again, or ask the host for it.
refusal-seat-taken = That seat is taken. Choose another, or watch.
refusal-full = The table is full. You can watch, or ask the host for a seat.
refusal-rules-mid-series = The rules can change only for a rematch, once the series is over.
refusal-ready-early = That is for when a game is over.
refusal-stand-in-early = A bot can stand in only during play.
refusal-stand-in-bot = A bot has that seat already.
refusal-stand-in-slow = This is a slow game, so { $name } has until the clock runs out.
refusal-stand-in-present = { $name } is at the table, so only they can ask for a stand-in.
refusal-no-person = There is no person in that seat.
refusal-table-exists = That table exists already. Try again with a new Idempotency-Key.
refusal-table-has-host = That table was made already, and has another host by now.
refusal-started = Play has started, so the seats and the rules can't change.
refusal-seat-open = A seat is still open. Wait for a friend, give it to a bot or remove it.
refusal-no-series = { $game } plays one match at a time. Leave out `games`.
refusal-first = `first` must be a seat from 0 to { $last }.
refusal-seat-occupied = { $name } is in that seat. Free it first.
refusal-practice-over = The game is over by then. Go back a step or more.
refusal-review-early = This game isn't over, so there is nothing to review yet.
refusal-no-table = There is no such table here. Check the link, or ask for a new one.
refusal-table-busy = A lot is happening at this table. Try again.
refusal-socket-behind = This connection fell too far behind. Connect again.
refusal-socket-closed = The connection was closed.
refusal-no-hello = Send a first message, such as { "{" }"token": "…"{ "}" } or { "{}" }.
refusal-socket-not-json = Messages are JSON, such as { "{" }"token": "…"{ "}" } or { "{}" }.
refusal-coach-busy = The coach is busy. Ask again in a moment.
refusal-key-short = Use a random Idempotency-Key of at least { $least } characters: anyone who guessed it could take your place.

## Players at tables

refusal-tag = A face, an id or a profile's key takes 1 to { $most } letters from a to z, digits, or any of / : . _ and -.
refusal-player-seated = This player has a seat at this table already. Choose another player.
refusal-player-no-seat = This player has no seat at that table.
refusal-seat-has-player = That seat belongs to another player.
refusal-rated-host-unseated = A host without a seat can't stop a rated game. Its players can finish it, or call it off.
refusal-call-off-needless = There is no rated game to call off. You can leave without resigning.
refusal-call-off-alone = Only other people can agree to call a game off. Play on, or leave to resign.
refusal-pause-overruled = The others ended a long pause, so this rated game can't be paused again.
