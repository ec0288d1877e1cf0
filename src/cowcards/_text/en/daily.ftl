### The daily row: one Cows & Chickens puzzle a day.

daily-title = The daily row
daily-unavailable = No row just now
daily-help = How to play

## Guessing

daily-streak = Streak: { $streak }
daily-guesses-left =
    { $left ->
        [1] Last guess!
       *[other] Crack the row: { $left } guesses left
    }
daily-guess = Guess
daily-answer = { $row }: { $red } red and { $blue } blue.

## A new day

daily-closed = That day is over, and its row has closed. Play today's.
daily-new-row = There's a new row today.
daily-play-today = Play today's row
daily-finish-first = This is yesterday's row. Finish it, and today's is next.
daily-next-row = A new row comes at midnight, UTC.

## Your result

daily-found = Found in { $guesses }!
daily-missed = Not this time!
daily-result = Your result
daily-share-label = Your result, with no spoilers
daily-share-found = Cows & Chickens, { $day }: { $guesses }/{ $most }
daily-share-missed = Cows & Chickens, { $day }: X/{ $most }
daily-share-streak = { $streak } days in a row
daily-share = Share your result
daily-copy = Copy your result

## Someone else's result

daily-result-title = The row of { $day }
daily-today = Today's row
daily-no-spoilers = No spoilers: this opens once you have finished that day's row.
daily-result-closed = That day is over, and its results are only for those who finished its row. Today's is waiting for you.
daily-no-result = This link doesn't lead to a result. Part of it may be missing, so ask for it again.
