### Game nights, on a phone. The runtime's refusals are in organiser.ftl.

night-title = Game night
night-of-game = { $game } night
night-missing = No game night here
night-menu = Menu

## Starting one

night-pitch = From 3 to 64 people, new tables every round, and one champion.
night-game = Game
night-length = About how long?
night-length-short = 30 min
night-length-usual = 1 hour
night-length-long = 90 min
night-length-longest = 2 hours
night-plan =
    { $count ->
        [one] One round.
       *[other] { $count } rounds.
    }
night-plan-final =
    { $count ->
        [one] One round, and then a final.
       *[other] { $count } rounds, and then a final.
    }
night-play-with = Play with
night-with-phones = Phones
night-this-phone = This phone
night-real-cards = Real cards
night-phones-note = Everyone scans one code. People can share a phone, and any table can use real cards.
night-decks-note = This device seats everyone and keeps the scores. Each table needs a deck.
night-no-server = With no server, the night is played with real cards. This device seats everyone and keeps the scores.
night-at-server = Play on phones instead
night-more-options = More options
night-name = Name of the night
night-rounds = Rounds
night-final-option = End with a final
night-final-note = The leaders play for the title.
night-decks = Tables with real cards
night-decks-all = All
night-create = Start a game night
night-yours = Your nights
night-forget-label = Remove from this list: { $title }
night-forget-title = Remove this night?
night-forget-text = It leaves this list. This device can no longer play for its guests there, or run it if it is a night of real cards.

## Joining

night-invite = Invite people
night-invite-note = Everyone scans this, or types the code on the home page.
night-code = Night code
night-join-title = Join the game night
night-join-late = Play has begun, so you'll have a table from the next round.
night-join = Join
night-play-too = I'm playing too
night-who-plays = Who is playing
night-add-someone = Add someone
night-their-name = Their name
night-add = Add
night-added = { $name } is in.
night-shares-note = You'll sit at the same table, and pass this phone between you.
night-no-phone-note = They need no phone. Their table plays with a real deck in every round.

## What is happening

night-people-here =
    { $count ->
        [0] Nobody is here yet
        [one] { $count } person is here
       *[other] { $count } people are here
    }
night-needs-three = A night needs at least three people.
night-you-are-in = You're in! Keep this page open, and it will take you to your table.
night-round = Round { $round } of { $rounds }
night-round-over = Round { $round } of { $rounds } is over
night-final = The final
night-final-on = The leaders are playing for the title.
night-over = The night is over
night-start-round = Start round { $round }
night-start-final = Start the final
night-start-when-ready = Go on when everyone is ready.
night-next-soon = The organiser starts the next game. Keep this page open.
night-seated-next = You're in, and will play from the next round.
night-no-rounds-left = The last round has begun, so you will have a table only if the organiser adds a round.
night-tables-playing =
    { $count ->
        [one] { $count } table is still playing.
       *[other] { $count } tables are still playing.
    }
night-bye = { $name } sits this round out, and gets a win for it.
night-back = Back to the night

## Tables

night-table = Table { $number }
# These three stand beside a table's name, above a column of numbers.
night-table-done = Result
night-progress-cowbell = Cards left
night-progress-chickens = Points
night-go-to-table = Go to your table
night-at-real-deck = This table plays with real cards.
night-open-pad = Open the scorepad
night-play = Play
night-watch = Watch
night-enter-scores = Scorepad
night-correct = Correct
night-all-rounds = All rounds
night-pad-deal = { $name } deals. Play one game, and then enter its result here.
# $scores is a list of pad-score.
night-pad-saved = This game is saved as { $scores }.
night-pad-not-yours = Only the people at this table and the organiser can score it.
night-type-scores = Just type the scores
night-type-score = Type a whole number for { $name }.

## The organiser

night-change-plan = Change the plan
night-call-time = Call time
night-call-time-title = Call time on this round?
night-call-time-text = Unfinished games stop, and are scored as they stand. They count only for the night.
night-play-on = Play on
night-time-was-called = Time was called. The tables with real cards now enter their scores.
night-stopped-cowbell = Time was called. Stop playing, and count the cow chips in each hand.
night-stopped-chickens = Time was called. Stop playing, and count the rows found while you both had the same number of turns.
night-to-deck = Switch to real cards
night-to-deck-title = { $table }: real cards?
night-to-deck-text = The game on their phones stops and doesn't count. They start again with a real deck.
night-end = End the night
night-end-title = End the night now?
night-end-text = Games on phones are scored as they stand, and whoever leads is the champion. Enter any real deck's scores first.

## One person

night-tap-a-name = Tap a name if someone leaves or needs a new phone.
night-tap-to-leave = Tap a name if someone leaves.
night-is-leaving = { $name } is leaving
night-is-back = { $name } is back
night-leaving-note = If their game has no result yet, that round counts as missed, and on a phone a bot finishes it. They can come back later.
night-new-phone = Move to a new phone
night-new-phone-note = { $name } scans this on the new phone. It works once, for ten minutes.
night-moved-here = You now play on this phone.
night-use-deck = Real cards from the next round
night-use-phone = Phone from the next round
night-hand-on = Make organiser
night-hand-on-text = { $name } will run the night in your place.
night-note-left = Has left
night-note-organiser = Organiser

## Standings and the result

night-standings = Standings
# A narrow column's heading.
night-column-round = R{ $round }
night-column-final = Final
night-missed-cowbell = A missed round (*) costs the most cow chips that anyone got in it.
night-missed-chickens = A missed round (*) scores nothing.
# Each says why someone is above the next person, who has the same score.
night-tie-missed = Tie-break: missed fewer rounds
night-tie-wins = Tie-break: more wins
night-tie-latest = Tie-break: better finish
night-tie-rivals = Tie-break: stronger rivals
night-tie-lot = Tie-break: drawn by lot
night-tie-guesses = Tie-break: fewer guesses
night-tie-led = Tie-break: led before the final
night-champion = { $name } is the champion!
night-caption = { $title } · { $date }
night-share-line = { $place } { $name }: { $score }
night-share-finalist = { $place } { $name }: { $score } (final: { $final })
night-print = Print
night-copy = Copy the result

## How a night is scored

night-how = How it's scored
night-how-cowbell = Each round is one game, with people whom you have met as little as possible. The smallest pile of cow chips leads.
night-how-chickens = Each round is a short, fair match against someone with a score like yours. A win scores 1, and a draw a half. If the number of people is odd, someone near the bottom sits out and scores 1.
night-how-ties-cowbell = Ties go to fewer missed rounds, then more wins, then the better latest round, and then the luck of the draw.
night-how-ties-chickens = Ties go to fewer missed rounds, then the rivals' total score, then the better latest round, and then the luck of the draw.
night-how-time-cowbell = If time is called, everyone takes the cow chips for the cards in their hand.
night-how-time-chickens = If time is called, the match goes to more rows found, and then to fewer guesses, over equal turns.
night-how-missed = A round that you miss, or that a bot mostly plays for you, gets that round's worst score.
night-how-final = The leaders then play a final, and its winner is the champion. A tie in it goes to whoever led before.

## On a group's page

night-group-go = Go to the night
night-group-playing = Playing now
night-group-past = Champions
night-group-unfinished = Not finished
