### The big screen, which is read across a room.

big-title = Big screen
big-full-screen = Full screen
big-scan = Scan to join
# The short code follows, on the next line.
big-or-type = Or type this at { $site }
big-nobody-yet = Who will be first?
big-game-of = Game { $number } of { $games }
big-time = Time! Stop playing
