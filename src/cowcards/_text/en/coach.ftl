### COWBELL's hints and reviews. Only Python puts these into words.

## A hint. $point is one of the next group.

coach-hint = { $point }; your chances are then about { $chance }.
coach-wins = It is your last card and you hold the COWBELL, so it wins.
coach-only-card = It is the only card that you can play.

## What the hinted move achieves.

coach-next-lacks = The next player can't have a { $scene } card
coach-call =
    { $count ->
        [0] Try { $scene }
        [one] You hold { $count } { $scene } card
       *[other] You hold { $count } { $scene } cards
    }
coach-penalty = Taking the penalty keeps your Milk It for later
coach-draw = Drawing keeps your playable cards for later
coach-stop = Stopping here keeps your other cards for later
coach-magnet-sheds = A magnet and its cover shed more than one card in a turn
coach-magnet-takes = The magnet takes the COWBELL for you
coach-magnet-seeks = The magnet fetches the COWBELL if anyone has it
coach-milk-it = The next player faces a penalty of { $count }
coach-beef-it-up =
    { $count ->
        [one] It opens a combo, and you have { $count } card that could start it
       *[other] It opens a combo, and you have { $count } cards that could start it
    }
coach-tippin =
    { $count ->
        [one] It swaps the { $count } card you have left for a hand of { $size }
       *[other] It swaps the { $count } cards you have left for a hand of { $size }
    }
coach-dont-have-a-cow = It sheds a wild and lets you choose the scene
coach-cow =
    { $count ->
        [0] It gets rid of your only { $scene } card
        [one] It leaves you { $count } more { $scene } card to follow with
       *[other] It leaves you { $count } more { $scene } cards to follow with
    }

## A decision in a review. $move and $better are each one of the last four.

coach-mistake = Instead of { $move }, { $better } would have raised the chance of winning from { $before } to { $after } (±{ $margin }).
coach-doubt = Instead of { $move }, { $better } might have raised the chance of winning from { $before } to { $after } (±{ $margin }).
coach-playing = playing { $card }
coach-calling = calling { $scene }
coach-drawing = drawing
coach-stopping = stopping
