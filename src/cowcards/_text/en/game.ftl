### What the shared pages say about each game.

## COWBELL

# The two games' titles are the same in every language.
game-cowbell-title = COWBELL
game-cowbell-pitch = Race to lay your last card, but you can only go out holding the bell.
game-cowbell-score = Cow chips
game-cowbell-score-note = Cards left in hand cost cow chips. Fewest wins.
game-cowbell-series = Games in the series
game-cowbell-series-note = The fewest cow chips in all makes the champion.
game-cowbell-length =
    { $games ->
        [1] One game
       *[other] { $games } games
    }

## Cows & Chickens

game-chickens-title = Cows & Chickens
game-chickens-pitch = Four cards hide in the barn. Crack the row in seven guesses.
game-chickens-score = Points
game-chickens-scoring = Scoring
game-chickens-standard-note = The guesser scores 1 for finding the row.
game-chickens-alternative-note = The setter scores 1 for each wrong guess, and 5 more if the row is never found.
game-chickens-average = The rows that you found took { $average } guesses on average. Perfect play averages { $optimum }.
