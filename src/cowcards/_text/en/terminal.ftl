### What the terminal says and asks. A line fits 80 columns, and a table's headings are one word.
### The words that a player types stay in English: help, rules, all, hint, table, log, resume, quit,
### draw, done, call, play, random, cross, lock, erase, fair, short, printed, review, rematch, yes,
### start, pause, standin, allow, deny, leave, back, end, as and try. So do commands and --options.
### Cards, scenes, suits and colours can be typed by their names in the catalog.

## Any prompt

# Stands for the reader's name in lists and tables.
terminal-you = You
terminal-hint = Hint: { $move }. { $reason }
terminal-type-one-of = Type { $choices }.
terminal-type-again = { $caution } Type it again to play it anyway.
terminal-no-such-player = { $typed } doesn't name one player. Choose from: { $choices }.
terminal-house-rule = House rule: { $rule }
terminal-rules-more = For more, type rules all, or rules and a word to look for.
terminal-no-rule = No rule mentions { $word }.
# What follows a command in the help, in capitals.
terminal-argument-word = WORD
terminal-argument-name = NAME
terminal-help-rules = the rules, or those that mention a word
terminal-help-table = show the table again
terminal-help-log = the latest moves
terminal-help-hint = a good move, and why
terminal-help-undo = take your last move back
terminal-helping-hand = Helping hand: { $move }.

## Between games

terminal-game = Game { $number }
terminal-game-of = Game { $number } of { $length }
terminal-next = Press Enter for the next game:
terminal-next-review = Press Enter for game { $number }, or type review:
terminal-rematch = Type rematch or quit:
terminal-rematch-review = Type rematch, review or quit:

## A game at this keyboard

terminal-players = { $game }: { $players }
terminal-bot-name =
    { $name } ({ $level ->
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
       *[other] { $level }
    })
terminal-local-commands = At any prompt: help, rules, hint, undo, resume or quit.
terminal-help-leave = leave; the game is saved after every move
terminal-help-resume = switch to an unfinished game
terminal-help-review = go over the moves with the coach
terminal-hints-off = Hints are off between people. Start with --hints to have them.
terminal-pass-keyboard = Pass the keyboard to { $name }.
terminal-pass-keyboard-question = Press Enter when nobody else is looking:
terminal-enter-alone = Press Enter alone, once the keyboard has been passed.
terminal-bot-file = This game's bot is a program on your computer: { $bot }
terminal-bot-file-question = Type yes to run it, if you trust it:
terminal-bot-file-declined = The bot was not run, and the saved game is as it was.

## Saved games

terminal-saved = Saved. To carry on:
terminal-saved-over = Saved. To step through it (or, with review, to have it graded):
terminal-cannot-save = Can't save to { $path }: { $cause }.
terminal-not-saved = The game could not be saved: { $cause }.
terminal-no-other-game = There is no other unfinished game, so this one goes on.
terminal-choose-game = Type a number, or press Enter to stay:
terminal-cowbell-saved = COWBELL, game { $number } of { $length }: { $players }
terminal-chickens-saved = Cows & Chickens, round { $round }: { $players }

## Reaching a server

terminal-static-link = That link is to a site with no server, whose games stay in one browser. Ask for an invite link from a server.
terminal-not-a-link = That is not a table's link. One looks like http://192.168.1.5:2697/t/abc123; with a six-letter code, use http://192.168.1.5:2697/CODE.
terminal-not-a-server = { $host } is not a cowcards server.
terminal-http-status = The server answered { $status } { $phrase }.
terminal-unreachable = Can't reach { $host }: { $cause }.
terminal-proxy-failed = Can't reach { $host } through the proxy { $proxy }: { $cause }. To go without it, add the host to NO_PROXY.
terminal-redirect-loop = { $host } keeps redirecting, and never answers.
terminal-redirect-unsafe = { $host } redirects to { $address }, which isn't safe to follow. If you trust that address, join with it.
terminal-offline = Connection lost. Reconnecting…
# The connection is back.
terminal-online = Back.

## Taking a seat

terminal-unknown-game = That table plays a game that this cowcards doesn't know. Upgrade it.
terminal-your-name = Your name:
terminal-seat-back = Back in your seat.
terminal-seat-back-unnamed = Back in your seat. To take another, use --name.
terminal-seats-taken = Every seat is taken, so you are watching.
terminal-seat-not-kept = Can't note your seat in { $folder }: { $cause }. Don't quit.
terminal-to-return = To return to this table:
terminal-bot-to-return = The bot's seat is kept. The same command returns to it.
terminal-bot-no-seat = This table has no open seat for the bot.
terminal-bot-unseated = The bot no longer has a seat at this table.

## At a server's table

terminal-joined = { $game } at { $link }
terminal-joined-commands = At any time: help, rules, table or quit.
terminal-lobby = At the table: { $names }. Waiting for play to start.
terminal-lobby-host = { terminal-lobby } Type start to begin.
terminal-paused = The table is paused.
terminal-stood-in = A bot is standing in for you. Type resume to take your seat back.
terminal-claim = { $name } asks for { $owner }'s seat. Type allow or deny.
terminal-no-claim = Nobody has asked for a seat.
terminal-waiting = Waiting for { $name }.
terminal-waiting-away = Waiting for { $name }, who is away. Type standin to have a bot play for them.
terminal-waiting-others = Waiting for the others.
terminal-off-turn = It isn't your turn.
terminal-moved-on = The table has moved on. Press Enter to catch up.
terminal-reaction = { $name }: { $reaction }
terminal-table-ended = This table has ended.
terminal-help-step-away = step away; your seat is kept
terminal-table-help-moo = say so to the table
terminal-table-help-standin = have a bot play for someone away
terminal-table-help-resume = take your seat back; as host, end a pause
terminal-table-help-start = as host: begin, with bots in open seats
terminal-table-help-pause = as host: stop play for a while
terminal-table-help-allow = as host: return a lost seat
terminal-table-help-deny = as host: refuse to
terminal-table-help-leave = give up your seat

## Replays

terminal-replay-step = Move { $step } of { $moves }. Enter, back, a number, end or help:
terminal-replay-last = Move { $step } of { $moves }. Enter to go on, back, a number or help:
terminal-replay-how = Press Enter, or type back, end, or a move from 0 to { $moves }.
terminal-replay-unfinished = This game isn't over, so what is hidden stays hidden.
terminal-try-unfinished = Finish this game first: cowcards play resume carries it on.
terminal-try-over = The game is over here. Go back to a move first.
terminal-seal-broken = A seal is broken. { $cause }
terminal-seals-sound = The hidden cards match the record's seals. Compare these with what you saw:
# The key.
terminal-enter = Enter
terminal-help-next = the next move
terminal-help-back = the move before
terminal-help-step = go to that move; 0 is the start
terminal-help-end = tell the rest
terminal-help-as = look through one player's eyes, or with all open
terminal-help-try = play on from here against bots
terminal-help-leave-replay = leave the replay

## COWBELL: the table

terminal-cowbell-aim = Shed your hand. You can play your last card only if you hold the COWBELL.
terminal-cowbell-series = The fewest cow chips over { $length } games makes the champion.
terminal-deck = { $count } in the deck
# $padded is $count, with spaces before it to fill a column.
terminal-hand-size = { $padded } { $count ->
        [one] card
       *[other] cards
    }
# In place of the hand of a player who went out.
terminal-no-cards = out
# After a name: where that player sits.
terminal-side-left = (left)
terminal-side-right = (right)
terminal-holds-bell = COWBELL
terminal-holds-bell-private = COWBELL (not public)
terminal-pile = Pile
terminal-pile-empty = empty
# These two are followed by a scene.
terminal-scene = scene:
terminal-scene-was = scene was
terminal-penalty = penalty: { $count } cards
terminal-to-cover = to be covered
terminal-combo = combo: { $count ->
        [one] 1 card
       *[other] { $count } cards
    } so far
# These two head a line of the hand, as the scenes do.
terminal-wilds = wild
terminal-bell = bell
# The Horseshoe Magnet's short name.
terminal-magnet = Magnet
terminal-chips = Cow chips
terminal-total = Total
terminal-champions = { $count ->
        [one] Champion
       *[other] Champions
    }: { $names }!

## COWBELL: moves

terminal-ask-scene = Call a scene, { $scenes }:
terminal-name-scene = Name a scene: { $scenes }.
terminal-no-card = No card in your hand goes by { $typed }. Type its number, or help.
terminal-none-playable = None of the cards that go by { $typed } can be played now.
terminal-many-cards = { $count } of your cards go by { $typed }. Type a number.
terminal-which-card = Which one: { $cards }?
terminal-one-card = Play one card at a time.
terminal-no-number = There is no such number: you have { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
terminal-advise-play = Play { $card }
terminal-advise-call = Call { $scene }
terminal-advise-draw = Draw
terminal-advise-done = End the turn
terminal-help-play = play a card, by number or part of its name; [3] marks one that fits
terminal-help-draw = draw until you have a play, or take a Milk It penalty
terminal-help-done = end a combo
terminal-help-call = call a scene, after a wild

## COWBELL: the review

terminal-reviewing = Reviewing
terminal-review-game = Game { $number }, won by { $name }
terminal-review-unfinished = Game { $number } isn't over, so its hidden cards stay hidden.
terminal-review-chances = Chances of winning over { $moves } moves, all hands open
terminal-review-bell = The COWBELL: { $holders }.
terminal-the-deck = the deck
# $holder is a name, or terminal-the-deck.
terminal-holder-since = { $holder } (move { $step })
# $move is as in a hint, such as "Play Holy Cow (barn)". $chance and $best are percentages.
terminal-moment-mistake = Move { $number }, a mistake: { $move }. It left the chance of winning at { $chance }%, where { $best }% was possible.
terminal-moment-doubt = Move { $number }, a close call: { $move }. It left the chance of winning at { $chance }%, where { $best }% was possible.
terminal-moment-best = Move { $number }, well played: { $move }. It was the best move. Chance of winning: { $chance }%.
terminal-percent = { $percent }%
terminal-played = ← played

## A review's moments

terminal-review-accuracy = { $name } · { $percent }% accuracy
terminal-review-no-choice = Too few choices had anything at stake to give an accuracy figure.
terminal-review-nothing = The coach found nothing that was clearly better.
terminal-review-ask = Type 1 to try it again, why 1, all, or Enter to go on:
terminal-review-ask-all = Type all for the whole report, or Enter to go on:
terminal-review-how =
    { $count ->
        [0] Type all, or press Enter.
        [one] Type 1, why or all, or press Enter.
       *[other] Type a number from 1 to { $count }, why and a number, or all, or press Enter.
    }
terminal-argument-number = number
terminal-help-retry = try that moment again
terminal-help-why = the better move, and why
terminal-help-all = the report of the whole game
terminal-help-back-to-review = return to the review
terminal-help-quit-review = leave
terminal-retry-task = Find the best move, or type why or back.
# $verdict is a whole sentence.
terminal-retry-solved = Well found! { $verdict }
terminal-retry-unsolved = Not quite. { $verdict } Try another, or type why or back.

## Cows & Chickens: the table

terminal-chickens-aim = Find the hidden row of { $places ->
        [4] four
       *[other] { $places }
    } { $look ->
        [colours] colours
        [cards] cards
       *[suits] suits
    } in { $guesses ->
        [7] seven
       *[other] { $guesses }
    } guesses. { $scoring ->
        [alternative] The setter scores 1 a miss, and 5 more if it isn't found.
        [solo] Par is what the solver takes on average.
       *[standard] Finding it scores 1.
    }
# $size is a whole description, such as "5 places, 8 suits, 12 guesses".
terminal-board = The board: { $size }.
terminal-board-named = The board is { $name }: { $size }.
terminal-strict = Strict play: each guess must fit every answer so far.
terminal-target = The match is to { $target }.
terminal-pegs = ● red: a card in the right place.  ○ blue: a card that belongs elsewhere.
terminal-round = Round { $round } · { $scores } · first to { $target }
terminal-round-equal = Round { $round } · { $scores } · to { $target }, equal rounds
terminal-hiding-setter = Hide a row for { $guesser } to find.
terminal-hiding-guesser = { $setter } hides a row for you to find.
terminal-hiding-watcher = { $setter } hides a row for { $guesser } to find.
terminal-left = { $count ->
        [one] 1 guess
       *[other] { $count } guesses
    } left.
terminal-ask-row = Your row (it won't show), or random:
terminal-ask-guess = Guess { $number }:
terminal-repeated-guess = That was guess { $number }, and it got { $answer }.
terminal-advise-set = Hide { $row }
terminal-advise-guess = Guess { $row }
terminal-help-row = a row, by initial, name or symbol; spaces and commas are fine
terminal-help-red = in an answer, a red: one card is right and in the right place
terminal-help-blue = in an answer, a blue: one more card is in the row, but elsewhere

## Cows & Chickens: pencil notes

terminal-notes = Notes
terminal-argument-note = PLACE SUIT
terminal-help-cross = note that a place, or with none any place, isn't these suits
terminal-help-lock = note that a place is this suit
terminal-help-erase = rub out notes: all of them, or those named
terminal-cross-how = Name the suits to cross out, as in: cross 2 H D
terminal-lock-how = Name one place and one suit, as in: lock 2 H
terminal-note-place = Name one place, from 1 to { $last }.

## Cows & Chickens: solo play. $by is in guesses, over the rows that were found.

terminal-solo = { $game }, solo
terminal-solo-row = Row { $number } · par { NUMBER($par, minimumFractionDigits: 1) }
terminal-solo-none = Rows found: { $found } of { $rows }.
terminal-solo-level = Rows found: { $found } of { $rows }, level with par.
terminal-solo-over = Rows found: { $found } of { $rows }, { NUMBER($by, minimumFractionDigits: 1) } over par.
terminal-solo-under = Rows found: { $found } of { $rows }, { NUMBER($by, minimumFractionDigits: 1) } under par.
terminal-next-row = Press Enter for the next row, or type quit:
terminal-next-row-review = Press Enter for the next row, or type review or quit:

## Cows & Chickens: fair and short matches

terminal-choice-offer = Before the first guess, you can type a word to choose the match:
# $name is the name of that kind of match.
terminal-offer-printed = { $name }: first to { $target }, and guessing first is a big edge.
terminal-offer-fair = { $name }: equal rounds, then fewer guesses.
terminal-offer-short = { $name }: to { $target }.
terminal-help-fair = before the first guess: equal rounds, then fewer guesses
terminal-help-short = before the first guess: a short match
terminal-help-printed = before the first guess: the match as printed
terminal-chosen-fair = Fair match: it ends only when both have guessed as often.
terminal-chosen-short = Short match: to { $target }.
terminal-chosen-printed = As printed: first to { $target }.
terminal-choice-late = The match has begun. Start one with --{ $word }.
terminal-guesses-used = Guesses, which break a tie: { $counts }
terminal-round-short-you = You had one round fewer in which to score.
terminal-round-short-they = { $name } had one round fewer in which to score.
terminal-fair-rematch = Type fair for a fair rematch: equal rounds, then fewer guesses.
terminal-equal-explained = Equal rounds: you both guess as often, and level scores go to fewer guesses.
terminal-equal-last-round = The target is reached, but with equal rounds this round is still owed. If it leaves the scores level, fewer guesses win.
terminal-equal-level = The match was level on points and on guesses, so each guesses one more row.

## Cows & Chickens: the review

terminal-review-no-round = There is no finished round to review yet.
terminal-review-guess = { $count ->
        [one] Round { $round }, guess { $number }: { $row }, with { $count } row still possible.
       *[other] Round { $round }, guess { $number }: { $row }, with { $count } rows still possible.
    }
terminal-review-piles = Short bars are good: they leave less to search. ← marks the answer given.
terminal-review-possible = { $count ->
        [one] This was the only row possible:
       *[other] These { $count } rows were possible. The table counts them by answer.
    }
terminal-review-some = { $count } rows were possible, such as these. The table counts them by answer.
terminal-review-round = Round { $number } · { $name } guessing
terminal-about-guess = Guess { $number }: { $text }
terminal-review-missed = { $verdict } The row was { $row }.
terminal-review-totals = Skill and luck, in guesses
terminal-review-key = Lost: given away by choices, on average. Luck: saved by kind answers.
terminal-found-of = { $found } of { $all }
# Eight of these share 80 columns, so each has at most 9 letters.
terminal-column-guess = Guess
terminal-column-answer = Answer
terminal-column-solver = Solver
terminal-column-left = Rows left
terminal-column-best = Best
terminal-column-lost = Lost
terminal-column-luck = Luck
terminal-column-grade = Grade
terminal-column-found = Found
terminal-column-guesses = Guesses
terminal-column-par = Par
terminal-grade-best = best
terminal-grade-good = good
terminal-grade-loose = loose
terminal-grade-wasteful = wasteful

## Cows & Chickens: the solver

terminal-solve-bad-answer = Its answer should be the reds, then the blues, as in SSHD=1,0.
terminal-solve-no-answer = Guess { $number } has no answer. Add the reds and the blues, as in SSHD=1,0.
terminal-solved = Solved: the row is { $row }.
terminal-solve-all = All { $count } rows are possible.
terminal-solve-left = { $count ->
        [one] 1 row
       *[other] { $count } rows
    } still possible:
terminal-solve-many = { $count } rows are still possible.
terminal-solve-best = Best guess: { $row }
terminal-solve-best-found = The solver's guess: { $row }
terminal-solve-cannot-be = (it can't be the row, but it tells the most)
terminal-solve-not-the-row = (it can't be the row)
terminal-solve-others = { $more ->
        [0] Just as good: { $rows }
       *[other] Just as good: { $rows } and { $more } more
    }
terminal-solve-cost = Best play takes { $average } guesses on average and { $worst } at most ({ $total } over { $rows } rows).
terminal-solve-cost-found = Its plan takes { $average } guesses on average and { $worst } at most ({ $total } over { $rows } rows), and is not proved best.
terminal-solve-estimate = It expects about { NUMBER($average, minimumFractionDigits: 1) } guesses on average. With so many rows, the guess is not proved best.
# Such as "SSHD=1,0 would fit as 1,1 or 2,0".
terminal-solve-would-fit = { $clue } would fit as { $answers }
terminal-table-help-calloff = ask or agree to call a rated game off
terminal-table-help-playon = refuse to call it off
terminal-call-off = { $name } would like the game to count for nobody. Type calloff to agree, or playon.
terminal-confirm-resigning = { $caution } Type it again to resign, or calloff to ask the others to call the game off.
terminal-night-code = That code is a game night's, which is played in a browser: { $link }
