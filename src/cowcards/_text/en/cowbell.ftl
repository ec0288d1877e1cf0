## The heading over the advice.

cowbell-your-turn = Your turn
cowbell-your-phase =
    { $phase ->
        [milk] You've been milked!
        [cover] Cover your magnet
        [beef] Your combo
        [beef-drawn] Your combo
        [call] Call a scene
        [opening-call] Call a scene
       *[turn] Your turn
    }
cowbell-their-turn = { $name }'s turn
cowbell-their-phase =
    { $phase ->
        [milk] Facing a penalty of { $penalty }…
        [cover] Covering the magnet…
        [beef] Building a combo…
        [beef-drawn] Building a combo…
        [call] Calling a scene…
        [opening-call] Calling a scene…
       *[turn] { "" }
    }
cowbell-you-won = You rang the COWBELL!
cowbell-they-won = { $name } rang the COWBELL!
cowbell-tap-again = Tap it again to play it.
cowbell-lifted = { $card } is lifted. Tap it again to play it. { $effect }

## A magnet played by someone whom everyone knows to hold the COWBELL.

cowbell-you-have-bell = You have the bell already
cowbell-they-have-bell = { $name } has the bell already

## The cards left when a game ends.

cowbell-left = Cards left
cowbell-left-worth =
    { $count ->
        [one] { $cards }: { $chips } cow chips
       *[other] { $cards }: { $chips } cow chips each
    }
cowbell-left-times =
    { $count ->
        [one] { $chips }
       *[other] { $count } × { $chips }
    }
cowbell-left-heading = Cards left, and their cow chips:
cowbell-left-sum = { $name }: { $cards } = { $chips }

## The terminal's prompts.

cowbell-ask-play = Play a card:
cowbell-ask-add = Add a card:
cowbell-ask-cover = Cover the magnet:
cowbell-ask-or-draw = Play a card, or type draw:
cowbell-ask-or-done = Add a card, or type done:
cowbell-ask-draw = Press Enter to draw:
cowbell-ask-done = Press Enter to end your turn:
cowbell-no-scene = no scene

## Refusals of a damaged view, and of the coach's arguments.

cowbell-view-type = Expected a View, but found { $found }. View.from_dict reads one from JSON.
cowbell-view-seats = Expected one for each of { $seats } seats, but found { $found }.
cowbell-view-total = The hands, deck and pile have { $found } cards between them, not 57.
cowbell-view-empty-hand = The winner has no cards left, and every other player has some.
cowbell-view-hand = Expected { $size } cards, as hand_sizes says, but found { $found }.
cowbell-view-copies = The hand and the pile have more of { $card } than exist.
cowbell-view-bell = This disagrees with the hand about who holds the COWBELL.
cowbell-view-winner = The winner is the seat in turn once the game is over, and null until then.
cowbell-view-illegal = The rules don't allow { $move } here.
cowbell-view-history = These events don't lead to the cards in this view.
cowbell-effort = effort is a number from 0 up, not { $found }.
