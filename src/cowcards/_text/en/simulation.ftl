### What `simulate` and `league` report. Only Python puts these into words.

## What Python's `simulate` and `league` refuse.

simulation-bots-list = Expected a list of bots, but found { $found }.
simulation-bot-count =
    { $most ->
        [2] Expected 2 bots, but found { $found }.
       *[other] Expected 2 to { $most } bots, but found { $found }.
    }
simulation-not-a-bot = { $found } is not a bot. Give a bot's name, or an object or class with a choose(view) method.
simulation-cant-copy = Each game needs its own copy of { $bot }, which can't be copied. Give its class instead. { $cause }
simulation-jobs = Expected a number of processes, or -1 for one on each core.
simulation-no-game = There is no game { $found }. They count from 0 to { $last }.

## A bot that can't be loaded, or goes wrong.

simulation-no-class-named = Name the bot's class too, as in { $bot }:MyBot.
simulation-rollouts = In { $bot }, the rollouts must be a whole number above 0.
simulation-no-rollouts = Cows & Chickens bots make no rollouts. Name this one as { $bot }.
simulation-no-class = { $file } has no class { $name } with a choose(view) method.
simulation-no-file = There is no file { $file }.
simulation-load-failed = { $file } failed to load. { $cause }
simulation-error-at = { $error } ({ $file }, line { $line })
simulation-bot-failed = { $bot } failed in game { $game }. { $cause }
simulation-bot-illegal = { $bot } chose { $move } in game { $game }. { $cause }
simulation-chose = { $bot } chose { $move }. { $cause }

## The table of results, and the lines under it.

simulation-bot = Bot
simulation-column-wins = Wins
simulation-column-rate = Win rate
simulation-column-interval = 95% interval
simulation-column-chips = Cow chips a game
simulation-column-points = Points a match
simulation-column-elo = Elo
simulation-elo-scale = Ratings average { $mean }. A lead of 100 means winning 64% of games.
simulation-between = { $low } to { $high }
simulation-seats = Wins by seat, first player first: { $rates }.
simulation-lengths = Moves a game: mean { $mean }, median { $median }; 8 in 10 take { $p10 } to { $p90 }, and the longest took { $max }.
simulation-unfinished = Unfinished at { $cap } moves, and left out above: { $count }.
simulation-total = { $games } games and { $moves } moves in { $seconds } s ({ $speed } moves a second). Seed: { $seed }

## The charts.

simulation-by-length = Lengths of { $games } games
simulation-axis-moves = Moves in a game
simulation-axis-share = Share of games
simulation-by-bot = Wins by bot
simulation-by-elo = Elo ratings, with 95% intervals
simulation-by-pair = How often each row beat each column
simulation-by-seat = Wins by seat
simulation-seat =
    { $seat ->
        [0] first
        [1] second
        [2] third
       *[3] fourth
    }
