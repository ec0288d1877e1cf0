### The help and the refusals of `cowcards play`, `join`, `replay`, `review` and `solve`.
### Commands, --options and their values, such as true, hard and giant, stay in English.

## Options that several commands share

usage-rule = A house rule, such as free_draw=true. Repeatable.
usage-database = sqlite:///FILE or postgresql://… By default, a file in your data folder.
usage-colours = Colours in place of the suits.
usage-board = A named board: printed, little, classic, big or giant. The next four options change it.
usage-no-such-board = { $name } is not a board. Choose from { $choices }.
usage-places = Cards in a row, from 3 to 6.
usage-suits = From 4 to 8: S, H, D and C, then acorns, leaves, bells and moons.
usage-guesses = Guesses for each row, from 4 to 12.
usage-repeats = Whether a row may hold a suit twice.
usage-strict = A guess must fit every answer so far.
usage-cannot-read = Can't read { $path }: { $cause }.
usage-cannot-open = Can't open { $path }. { $cause }
usage-no-such-rule = { $name } is not a house rule. Choose from { $choices }.
usage-rule-value = { $name } is true or false, not { $value }.

## play

usage-cowbell = A COWBELL series for 2 to 4. A bot can also be expert:ROLLOUTS or file.py:Class.
usage-chickens = A Cows & Chickens match for two, or solo play. A bot can also be file.py:Class.
usage-resume = Carry on with an unfinished game.
usage-players = Each seat: a person's name, or a bot (easy, medium, hard, expert).
usage-seed = The same seed gives the same cards and bots.
usage-save = Where to keep the record. By default, your data folder.
usage-hints = Allow hints among several people.
usage-helping-hand = Show this person a good move on each of their turns.
usage-pause = How long a bot's turn takes.
usage-games = Games in the series.
usage-scoring = First to 5 rows, or to 30 points.
usage-fair = A fair match has equal rounds, then goes to fewer guesses. As printed, guessing first is a big edge.
usage-target = The points that win, from 1 to 99.
usage-short = A short match: to 3, or to 18 in alternative scoring.
usage-short-and-target = Choose --short or --target, not both.
usage-solo = Row after row with no opponent, against par.
usage-solo-players = With --solo, --players takes one name.
usage-resume-file = By default, your latest.
usage-name-a-game = Name a game: cowcards play cowbell, cowcards play chickens, or cowcards play resume.
usage-nothing-to-resume = There is no unfinished game. Start one with: cowcards play cowbell
usage-game-over = That game is over. See it again with: cowcards replay { $path }
usage-save-exists = { $path } exists already. Choose another name, or use: cowcards play resume { $path }

## join

usage-link = The table's invite link.
usage-name = What the others see.
usage-watch = Take no seat.

## replay and review

usage-record = A record, from the terminal or the browser.
usage-as = One player only.
usage-from-game = Start at this game of the series.
usage-from-move = Start after this many moves.
usage-all = Tell it all, with no prompts.
usage-only-game = Only this game of the series.
usage-no-such-game = There is no game { $number }: this record has { $count ->
        [one] 1 game
       *[other] { $count } games
    }.

## solve

usage-clues = Each guess, then its reds and its blues.
