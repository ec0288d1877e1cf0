### What a table announces to everyone at it.

# Stands for the name of a seat that nobody has.
notice-open-seat = Seat { $number }
notice-joined = { $name } took the open seat.
notice-host-moved-seat = The host moved { $name }'s seat to another device.
notice-seat-moved = { $name }'s seat moved to another device.
notice-freed = The host freed { $name }'s seat.
notice-left = { $name } left the table.
notice-host = { $name } is now the host.
notice-left-to-stand-in = { $name } left, so a bot stands in.
notice-stand-in = A bot stands in for { $name }.
notice-back = { $name } is back.
notice-timeout = { $name } ran out of time, so a bot plays this turn.
notice-hint = { $name } took a hint.
notice-undo = { $name } took a move back.
notice-helped = { $name } now has the helping hand.
notice-unhelped = { $name } no longer has the helping hand.
notice-rematch-rules = The rules were changed for the rematch.
notice-paused = The host paused the game.
notice-resumed = The game goes on.
notice-ended = The host ended the table.
notice-night-stopped = The organiser stopped this game.
notice-resigned = { $name } resigned.
notice-call-off = { $name } asks to call the game off.
notice-play-on = { $name } wants to play on.
notice-called-off = The game was called off. It counts for nobody.
notice-unnamed = Farmer
notice-erased = Former player
