### The page of a player's wins and losses.

record-title = Your record
record-note = Practice doesn't count, and nor does a win that a bot mostly played for you.
record-empty = Finish a game, and it shows up here.

## The table of results. Its four headings share the width of a phone.

record-column-against = Against
record-column-played = Played
record-column-won = Won
record-column-rate = Rate
record-ladder = The ladder
record-bots =
    { $level ->
        [easy] Easy bots
       *[medium] Medium bots
        [hard] Hard bots
        [expert] Expert bots
    }
record-other-bots = Other bots
record-people = People
record-total = In all
record-rating =
    { $games ->
        [one] Your rating is { $rating }, from { $games } rated game.
       *[other] Your rating is { $rating }, from { $games } rated games.
    }

## How the player is doing.

record-graph-rating = Rating
# Describes a graph to a screen reader. $games is 2 or more.
record-graph = From { $first } to { $last }, over { $games } games
record-accuracy-note = The line averages { $games } games. A dot is one game with enough choices to judge.
record-reviewing =
    { $count ->
        [one] The coach is looking at { $count } game…
       *[other] The coach is looking at { $count } games…
    }
record-games = Past games
record-games-more = Earlier games
# Of one game.
record-won = Won
record-lost = Lost
record-game-accuracy = Accuracy { $share }
record-mistakes = Commonest mistakes lately
# How many times.
record-times = { $count }×
record-mistake-cow = Laying the wrong cow
record-mistake-scene = Choosing the wrong scene
record-mistake-special-spent = Using a special card at the wrong time
record-mistake-special-kept = Missing the moment for a special card
record-mistake-played-on = Playing a card when it was better to stop or draw
record-mistake-held-back = Stopping or drawing with a good card to play
record-mistake-ruled-out = Guessing a row that an answer had ruled out
record-mistake-weak-guess = A guess that could tell you little
record-mistake-known-row = Missing the only row that was left
record-mistake-opening = A weak first guess
