### What happened in a game of COWBELL, a sentence for each event.
### Every push carries these keys, so keep them short.

## Events that are no player's own.

story-position = Play picks up from a set position.
story-reshuffled = The pile was shuffled into a new deck.
story-hands-cw = Every hand passed to the left.
story-hands-ccw = Every hand passed to the right.

## What another player did.

story-dealt = { $name } dealt, and turned up { $card }.
story-played = { $name } played { $card }.
story-played-drawn = { $name } had to play the drawn { $card }.
story-added = { $name } added { $card }.
story-covered = { $name } covered the magnet with { $card }.
story-stacked = { $name } passed the penalty on with { $card }.
story-drew =
    { $count ->
        [one] { $name } drew a card.
       *[other] { $name } drew { $count } cards.
    }
story-drew-cards = { $name } drew { $cards }.
story-milked =
    { $count ->
        [one] { $name } drew a card for the Milk It.
       *[other] { $name } drew { $count } cards for the Milk It.
    }
story-milked-cards = { $name } drew { $cards } for the Milk It.
story-milked-nothing = { $name } found nothing left to draw for the Milk It.
story-took-bell = { $name } took the COWBELL from { $giver }.
story-took-your-bell = { $name } took the COWBELL from you.
story-took-pile-bell = { $name } took the COWBELL from the pile.
story-had-bell = { $name } already had the COWBELL.
story-no-bell = { $name } got no COWBELL from anyone.
story-called = { $name } called { $scene }.
story-passed = { $name } passed, with nothing to draw.
story-left-uncovered = { $name } left the magnet uncovered, with nothing to draw.
story-ended-combo = { $name } ended the combo.
story-won = { $name } rang the COWBELL to win!

## What the reader did.

story-you-dealt = You dealt, and turned up { $card }.
story-you-played = You played { $card }.
story-you-played-drawn = You had to play the drawn { $card }.
story-you-added = You added { $card }.
story-you-covered = You covered the magnet with { $card }.
story-you-stacked = You passed the penalty on with { $card }.
story-you-drew =
    { $count ->
        [one] You drew a card.
       *[other] You drew { $count } cards.
    }
story-you-drew-cards = You drew { $cards }.
story-you-milked =
    { $count ->
        [one] You drew a card for the Milk It.
       *[other] You drew { $count } cards for the Milk It.
    }
story-you-milked-cards = You drew { $cards } for the Milk It.
story-you-milked-nothing = You found nothing left to draw for the Milk It.
story-you-took-bell = You took the COWBELL from { $giver }.
story-you-took-pile-bell = You took the COWBELL from the pile.
story-you-had-bell = You already had the COWBELL.
story-you-no-bell = You got no COWBELL from anyone.
story-you-called = You called { $scene }.
story-you-passed = You passed, with nothing to draw.
story-you-left-uncovered = You left the magnet uncovered, with nothing to draw.
story-you-ended-combo = You ended the combo.
story-you-won = You rang the COWBELL to win!
