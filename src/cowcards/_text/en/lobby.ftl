### A table before play starts.

## Sitting down

lobby-welcome = There's a seat for you
lobby-welcome-host = { $name } saved you a seat
lobby-missed-title = The last seat has just gone
lobby-missed = You can stay and watch, or ask the host to make room for you.
lobby-sat-down =
    { $count ->
       *[other] { $names } sat down.
    }
lobby-ask-name = What shall we call you?

## Seats

lobby-seats = At the table
lobby-add-seat = Add a seat
lobby-bot = Bot
lobby-bot-label = Bot in seat { $number }
lobby-bot-level = Level
lobby-open-seat = Open this seat for a friend
lobby-share = Add a player on this device
lobby-share-title = Pass and play
lobby-share-note = Take turns with one device. Cards are covered whenever it changes hands.
lobby-share-name = Their name
lobby-share-add = Add

## Starting

lobby-start-alone = Start with a bot
lobby-start = Start with { $players } players
lobby-waiting-for = Waiting for { $name } to start…
lobby-waiting-for-host = Waiting for the host to start…
lobby-waiting-for-seats = Play starts when every seat is taken.
# $waiting is one of the three sentences above.
lobby-full = The table is full, but you can watch. { $waiting }

## Links

lobby-invite = Invite your herd
lobby-invite-title = Play { $game } with me
lobby-invite-note = Friends scan this or open the link. No account needed.
lobby-invite-note-playing = Anyone with the link can watch, or take an open seat.
lobby-switch-title = My seat
lobby-switch-note = Scan this with your other device. It works once, for ten minutes. Keep it to yourself: it shows your cards.
lobby-switch-covered = A seat's link shows its cards, so only its player can make one. Uncover your own cards during a game, and come back here.

## Options

lobby-clock = Turn clock
# These three share a line with others on a phone.
lobby-clock-none = None
lobby-clock-seconds = { $seconds } s
lobby-clock-minutes = { $minutes } min
lobby-clock-note = If time runs out, a bot plays that turn.
lobby-slow = Slow game
lobby-slow-note = Come and go, with an hour, a day or a week for each turn.
lobby-hints = Hints
lobby-hints-note = Everyone sees when one is used. Alone against bots, you always have them.
lobby-house-rules = House rules
# Two whole sentences.
lobby-rule-with-reason = { $rule } { $why }

## The options in force. $length is the game's own, such as "3 games".

lobby-summary =
    { $length }, { $clock ->
        [0] no clock
       *[other] { $time } a turn
    }{ $changed ->
        [0] { "" }
        [one] , { $changed } house rule
       *[other] , { $changed } house rules
    }
lobby-summary-sentence = { $summary }.
lobby-hints-allowed = Hints are allowed.
lobby-undo-note = For a last move that showed nothing hidden. Alone against bots, you can take back any move.
lobby-undo-allowed = A last move can be taken back.
lobby-house-rule = House rule:
# $seal is a code that ends in an ellipsis, which ends the sentence.
lobby-sealed = The hidden cards are sealed as { $seal } The replay checks that they never changed.
lobby-printable = Printable page
