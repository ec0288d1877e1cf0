### Why COWBELL refuses a move or an argument. Only Python puts these into words.

## Any move.

reason-over = This game is over.
reason-off-turn = It isn't your turn.
reason-no-call = You call a scene only after Don't Have a Cow or Cow Tippin'.
reason-call-first = Call a scene first.
reason-same-scene = The scene is { $scene } already. Call a different one.

## What to do instead. One of these is the $instead of other reasons.

reason-instead-penalty = Draw { $count }.
reason-instead-stop = End your turn.
reason-instead-draw = Draw.
reason-instead-pass = Pass.

## Drawing.

reason-play-not-draw = You have a card to play, so you can't draw.
reason-draw-in-combo = There's no drawing in a combo, except to cover a magnet.
reason-empty-pile = The pile is empty, so start it with any card.
reason-empty-deck = There's nothing left to draw.
reason-can-cover = You have a card that covers the magnet, so you can't draw.

## Passing, or ending a combo.

reason-draw-not-pass = You can't pass. Draw until you have a card to play.
reason-pass-on-milk = You can't pass on a Milk It. { $instead }
reason-empty-combo = Your Beef It Up needs at least one card, and you have one that fits.
reason-play-not-pass = You have a card to play, so you can't pass.
reason-must-cover = You must cover the magnet.
reason-must-draw-to-cover = You must cover the magnet. Draw until you can.

## Playing a card.

# $own is the card's scene.
reason-wrong-scene = That { $card } is in the { $own } scene, and the scene is { $scene }.
reason-bell = You never play the COWBELL. Hold on to it, and it follows your last card out.
reason-no-bell = That's your last card, and you don't have the COWBELL. { $instead }
reason-no-stacking = At this table a Milk It can't be passed on. { $instead }
reason-last-magnet = At this table you can't go out on a magnet. { $instead }
reason-have-a-cow = You have a { $scene } cow, so you can't play Don't Have a Cow.
reason-wild-in-combo = A wild can't go in a combo, except to cover a magnet.
reason-milk-in-combo = Only cows and magnets go in a combo.
# $cow is the name of the cow on the pile.
reason-wrong-cow = That doesn't match. A cow must be in the { $scene } scene or a { $cow }.
reason-only-milk = Only another Milk It answers a Milk It. { $instead }
reason-milk-cover = A Milk It can't cover a magnet.
reason-not-held = You don't have { $card }.
reason-cover = Cover the magnet with a { $scene } cow, another magnet or a wild.
reason-cover-or-milk = Cover the magnet with a { $scene } cow or Milk It, another magnet or a wild.

## Text that is no move. The moves, cards and scenes in these are notation, and stay in English.

reason-malformed = { $found } is not a move. Use play CARD, draw, call SCENE or done.
reason-malformed-play = { $found } is not a COWBELL card. Cards look like holy-cow-barn.
reason-malformed-call = { $found } is not a scene. Call barn, fence, field or sky.

## A game's arguments.

reason-players = COWBELL is for 2 to 4 players.
reason-seat = There is no seat { $found }. Seats run from 0 to { $last }.
reason-rule = { $name } must be true or false, not { $found }.

## A series.

reason-series-length = A series has from 1 to { $most } games.
reason-series-over = The series is over.
reason-series-unfinished = Finish this game before dealing the next.
reason-series-differs = Every game of a series has the same players and rules.
reason-series-dealer = The deal moves left, so seat { $seat } deals this game.

## The arguments of the bots, the coach and the learning environments, whose names stay in English.

reason-rollouts = rollouts is a whole number from 0 up, not { $found }.
reason-rivals = rivals is one level for all, or a list of { $wanted }, not of { $found }.
reason-bot = There is no bot called { $found }. Choose from { $bots }.
reason-effort = effort is a number from 0 up, not { $found }.
reason-review-what = review takes a { $wanted }, and not { $found }. From a record, use { $path }.
reason-review-early = This game isn't over, and a review would give its hidden cards away.
reason-action = Actions run from 0 to { $last }, not { $found }.
reason-actions = Give { $count } whole numbers: an action for each game.
