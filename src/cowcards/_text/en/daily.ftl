### The daily row: two Cows & Chickens puzzles a day, the usual one and a bigger one.

daily-title = The daily row
daily-bigger-title = The bigger row
daily-unavailable = No row just now
daily-no-day = This link doesn't lead to a day's row. Part of it may be missing, so ask for it again.
daily-help = How to play
daily-play-usual = Today's usual row
daily-play-bigger = Today's bigger row

## Guessing

daily-streak = Streak: { $streak }
daily-guesses-left =
    { $left ->
        [1] Last guess!
       *[other] Crack the row: { $left } guesses left
    }
# The button that sends a guess: a verb.
daily-guess = Guess
daily-answer = { $row }: { $red } red and { $blue } blue.

## A new day

daily-closed = That day is over, and its row has closed for your streak. Play today's.
daily-new-row = There's a new row today.
daily-play-today = Play today's row
daily-finish-first = This is yesterday's row. Finish it, and today's is next.
daily-next-row = New rows come at your midnight.

## Past days

daily-days = Your days
daily-late = This day is over, so its row won't count for your streak.
# A badge on a row that was played after its day.
daily-late-mark = Late
daily-was-late = You played this row late, so it isn't in your streak or your figures.
daily-month-back = The month before
daily-month-next = The month after
daily-calendar-note = Choose a day to play it or look back. Your guesses are under the date, and a dashed day was played late.
daily-calendar-offline = A day with * was played offline.
daily-calendar-excused = A day with – was lost to travel, and your streak skips it.
daily-day-unplayed = { $day }: not played
daily-day-excused = { $day }: lost to travel
daily-day-found =
    { $how ->
        [late] { $day }: found in { $guesses }, late
        [offline] { $day }: found in { $guesses }, offline
        [both] { $day }: found in { $guesses }, late and offline
       *[usual] { $day }: found in { $guesses }
    }
daily-day-missed =
    { $how ->
        [late] { $day }: not found, late
        [offline] { $day }: not found, offline
        [both] { $day }: not found, late and offline
       *[usual] { $day }: not found
    }

## With no server

daily-offline-row = This is the offline row. It counts for your streak too.
daily-server-away = This row needs the server. Wait for it, or start the offline row.
daily-play-offline = Play offline
daily-still-offline = You played the offline row. The server will hear of it when you're back online.
daily-was-offline = You played the offline row, which differs from the server's.

## Your result

daily-found = Found in { $guesses }!
daily-missed = Not this time!
daily-result = Your result
daily-coach = Guess by guess
daily-solver-ahead = You beat the solver, which took { $guesses }.
daily-solver-level = You matched the solver, which also took { $guesses }.
daily-solver-behind = The solver found this row in { $guesses }.
daily-solver-missed = The solver ran out of guesses on this row.
daily-share-label = Your result, with no spoilers
# X marks a row that was not found. The text is pasted into a chat.
daily-share-found =
    { $size ->
        [bigger] Cows & Chickens, bigger row, { $day }: { $guesses }/{ $most }
       *[usual] Cows & Chickens, { $day }: { $guesses }/{ $most }
    }
daily-share-missed =
    { $size ->
        [bigger] Cows & Chickens, bigger row, { $day }: X/{ $most }
       *[usual] Cows & Chickens, { $day }: X/{ $most }
    }
daily-share-streak =
    { $streak ->
        [one] { $streak } day in a row
       *[other] { $streak } days in a row
    }
daily-share-late = Played late
daily-share-offline = Played offline
daily-share = Share your result
daily-copy = Copy your result

## Your figures

# Each is under a number, and three share the width of a phone.
daily-tally-played = Played
daily-tally-streak = Streak
daily-tally-best = Best streak
daily-histogram = How many guesses your rows took
daily-bar =
    { $count ->
        [one] Found in { $guesses }: { $count } row
       *[other] Found in { $guesses }: { $count } rows
    }
daily-bar-missed =
    { $count ->
        [one] Not found: { $count } row
       *[other] Not found: { $count } rows
    }
daily-average = Average guesses: { $average }.
daily-average-and-par = Average guesses: { $average } for you, { $par } for the solver.

## Someone else's result

daily-friend-found =
    { $row ->
        [other] Your friend had another row, as one of you was offline, and found it in { $guesses }.
       *[same] Your friend found it in { $guesses }.
    }
daily-friend-missed =
    { $row ->
        [other] Your friend had another row, as one of you was offline, and didn't find it.
       *[same] Your friend didn't find it.
    }
daily-no-spoilers = No spoilers: finish this day's row to see your friend's guesses.
daily-result-closed = That day is over, and its results are only for those who have finished its row. You can still play it.
daily-no-result = This link doesn't lead to a result. Part of it may be missing, so ask for it again.
daily-day-begun = { $day }: begun
