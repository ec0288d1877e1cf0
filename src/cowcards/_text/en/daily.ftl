daily-closed = That day is over, and its row has closed. Play today's.
daily-new-row = There's a new row today.
daily-play-today = Play today's row
daily-finish-first = This is yesterday's row. Finish it, and today's is next.

daily-no-spoilers = No spoilers: this opens once you have finished that day's row.
daily-result-closed = That day is over, and its results are only for those who finished its row. Today's is waiting for you.
daily-no-result = This link doesn't lead to a result. Part of it may be missing, so ask for it again.
