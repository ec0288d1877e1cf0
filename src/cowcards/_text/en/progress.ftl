### The page of a player's wins and losses.

progress-title = Your record
progress-note = Practice doesn't count, and nor does a win that a bot mostly played for you.
progress-empty = Finish a game, and it shows up here.

## The table of results. Its four headings share the width of a phone.

progress-column-against = Against
progress-column-played = Played
progress-column-won = Won
progress-column-rate = Rate
progress-ladder = The ladder
progress-bots =
    { $level ->
        [easy] Easy bots
       *[medium] Medium bots
        [hard] Hard bots
        [expert] Expert bots
    }
progress-other-bots = Other bots
progress-people = People
progress-total = In all
progress-rating =
    { $games ->
        [one] Your rating is { $rating }, from { $games } rated game.
       *[other] Your rating is { $rating }, from { $games } rated games.
    }

## How the player is doing.

progress-graph-rating = Rating
# Describes a graph to a screen reader. $games is 2 or more.
progress-graph = From { $first } to { $last }, over { $games } games
progress-accuracy-note = The line averages { $games } games. A dot is one game with enough choices to judge.
progress-reviewing =
    { $count ->
        [one] The coach is looking at { $count } game…
       *[other] The coach is looking at { $count } games…
    }
progress-games = Past games
progress-games-more = Earlier games
# Of one game.
progress-won = Won
progress-lost = Lost
progress-game-accuracy = Accuracy { $share }
progress-mistakes = Commonest mistakes lately
# How many times.
progress-times = { $count }×
progress-mistake-cow = Laying the wrong cow
progress-mistake-scene = Choosing the wrong scene
progress-mistake-special-spent = Using a special card at the wrong time
progress-mistake-special-kept = Missing the moment for a special card
progress-mistake-played-on = Playing a card when it was better to stop or draw
progress-mistake-held-back = Stopping or drawing with a good card to play
progress-mistake-ruled-out = Guessing a row that an answer had ruled out
progress-mistake-weak-guess = A guess that could tell you little
progress-mistake-known-row = Missing the only row that was left
progress-mistake-opening = A weak first guess
