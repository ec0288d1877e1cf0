### The `cowcards` command, and the commands that run bots.
### Commands, --options and the names of bots stay in English.

## The help of `cowcards`, with a line for each command.

cli-help = Play COWBELL and Cows & Chickens. With no command, opens the game in your browser.
cli-help-play = Play in the terminal, against bots or sharing a keyboard.
cli-help-join = Take a seat at a server's table, and play it in the terminal.
cli-help-replay = Step through a saved game.
cli-help-review = Grade the moves of a saved game.
cli-help-solve = Show the Cows & Chickens rows still possible, and the best next guess.
cli-help-simulate = Run a tournament between bots, with the seats rotated.
cli-help-league = Play every pair of some bots, and give each an Elo rating.
cli-help-repeat = Give a bot the position that one failed in.
cli-help-serve = Host tables for browsers, terminals and bots.
cli-help-engine = Build the engine, with which your server's players can play offline. Needs Node.js.
cli-help-site = Write the game as a folder that any file host can serve.
cli-help-backup = Back a SQLite database up, even while a server is using it.
cli-help-restore = Put a SQLite backup in place, and keep the database that it replaces. Stop the server first.
cli-help-players = List, rename, recover, export or erase your server's players, even while it runs.
cli-help-copy = Copy a SQLite installation into PostgreSQL. Stop its server first.

## The version. A note on the core follows its number.

cli-version = Show the version, and whether the core is compiled.
cli-compiled = (core: compiled)
cli-uncompiled = (core: uncompiled; install with a C compiler for stronger bots)

## The help of `cowcards simulate`.

cli-simulate-bots = 2 bots, or up to 4 in COWBELL: each a name, expert:ROLLOUTS or path/to/file.py:Class.
cli-simulate-game = The game to play.
cli-simulate-rule = A rule, such as free_draw=true in COWBELL or places=5 in Cows & Chickens. Repeatable.
cli-simulate-games = Games to play.
cli-simulate-seed = The same seed gives the same results.
cli-simulate-jobs = Processes to use.
cli-simulate-move-cap = A game this long counts as unfinished.
cli-simulate-json = Print the results as JSON.
cli-simulate-csv = Write a row for each game.
cli-simulate-plot = Draw charts in a .png, .svg or .pdf file.

## The help of `cowcards league`, `cowcards repeat` and `cowcards join --bot`.

cli-league-bots = 2 or more bots, named as in simulate.
cli-league-games = Games for each pair.
cli-repeat-file = The file that was saved when a bot failed.
cli-repeat-bot = The bot to ask, named as in simulate.
cli-join-bot = Let a bot play the seat, named as in simulate.

## Running a tournament.

cli-simulate-playing = Playing
cli-simulate-bot-count =
    { $most ->
        [2] --bots takes 2 bots with a comma between them, such as { $bots }.
       *[other] --bots takes 2 to { $most } bots with commas between them, such as { $bots }.
    }
cli-league-bot-count = --bots takes 2 to { $most } bots with commas between them, such as easy,medium,hard.
cli-league-pair = Pair { $number } of { $pairs }: { $first } { $won }, { $second } { $lost }.
cli-no-such-game = { $name } is not a game. Choose from { $choices }.
cli-cant-write = Can't write { $path }: { $cause }.
cli-cant-write-results = Can't write the results: { $cause }.
cli-plot-type = --plot takes a file name that ends in one of { $endings }.
cli-plot-folder = There is no folder { $folder } to put the plot in.
cli-plot-matplotlib = --plot needs Matplotlib. In the project, run: pip install ".[plot]"

## Bots that can't be found, or that fail.

cli-bot-failed = { $bot } failed. { $cause }
cli-bot-illegal = { $bot } chose { $move }, which isn't legal now.
cli-fault-position = The position was:
cli-fault-view = Its seat's view was:
cli-fault-repeat = To repeat it:
cli-repeat-passed = { $bot } chose { $move }, which is legal.
cli-repeat-damaged = { $path } can't be read as a bot's fault. { $cause }
cli-join-bot-stays = The bot stays for a rematch. Ctrl-C stops it.
cli-join-bot-and-watch = A bot needs a seat, so --bot can't go with --watch.
cli-bot-path-long = A saved game can name a bot in at most { $most } characters. Move its file to a shorter path.
cli-near-bot = { $name } looks like a slip for the bot { $bot }. For a person, add an initial or a surname.
cli-worker-died = The process that was playing ended early, with status { $status }. A bot may have called os._exit(), or crashed.

## The list given to --players.

# These two are used as players' names, so they have no commas and at most 24 letters.
cli-you = You
cli-dealer = The dealer
cli-player-count =
    { $most ->
        [2] --players takes 2 players with commas between them, such as Ann,hard.
       *[other] --players takes 2 to { $most } players with commas between them, such as Ann,hard.
    }
cli-name-long = A name can have at most { $most } characters.
cli-name-twice = Two players are called { $name }. Give each a name of their own.
