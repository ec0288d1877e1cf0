### The page of a player's wins and losses.

record-title = Your record
record-note = Practice and games in which a bot stood in for you don't count.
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
