lobby-carry-covered = A seat's link shows its cards, so only its player can make one. Uncover your own cards during a game, and come back here.
lobby-missed-title = The last seat has just gone
lobby-missed = You can stay and watch, or ask the host to make room for you.
lobby-rule-with-reason = { $rule } { $why }
