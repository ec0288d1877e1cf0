### The ladder of rivals, for playing alone.

ladder-title = The ladder
ladder-game = Game
ladder-play = Play { $name }
ladder-play-next = Play { $name } next
ladder-carry-on = Carry on with { $name }
ladder-terms-cowbell = Win one game to open the next rival.
# $games is 3 or more.
ladder-terms-series = Finish { $games } games with the fewest cow chips to win this rung.
ladder-series = A series of { $games } games
ladder-terms-chickens = Win a fair match to 3 points to open the next rival.
ladder-terms-unaided = This high up, you must win with no hints, undo or helping hand.
ladder-helped = You had help, so this try can’t win the rung.
ladder-start-again = Start the series again
ladder-progress = { $beaten } of { $rivals } beaten
# $share is a percentage.
ladder-strength = Wins { $share }
ladder-baseline-cowbell = The figures are each rival’s wins against a bot that plays any card it can. No rival sees your cards.
ladder-baseline-chickens = The figures are each rival’s wins against the medium bot. No rival sees your row.
ladder-rung-beaten = You have beaten this rival.
ladder-rung-shut = Beat the rival before this one first.
ladder-done = You are at the top of the ladder!
ladder-done-note = Every rival will gladly play you again.

## COWBELL's rivals

ladder-style-puddle = Stops a combo early, never passes a Milk It on, and picks the wrong card.
ladder-style-willow = Too kind to play a Milk It or a magnet while there is any other card.
ladder-style-hopper = Plays Cow Tippin’ at every chance, however good the hand.
ladder-style-henrietta = Always heads home to the barn.
ladder-style-truffle = Gobbles up the wild cards first, and saves nothing for later.
ladder-style-buzz = Can’t sit still, and changes the scene at every chance.
ladder-style-rufus = Plays every magnet at once, to fetch the COWBELL.
ladder-style-dobbin = Plods on in the same scene for as long as it lasts.
ladder-style-gruff = Hits you with a Milk It at every chance.
ladder-style-nibbles = Plays with care, and hoards Don’t Have a Cow until nothing else will do.
ladder-style-rusty = Remembers every card, and pounces with Beef It Up.
ladder-style-duchess = The expert. Remembers everything, and thinks ahead.

## The rivals at Cows & Chickens

ladder-style-dizzy = Guesses wildly, and hides four of the same suit.
ladder-style-shelly = Changes one card at a time, and hides rows that read the same both ways.
ladder-style-bubbles = Remembers only the last answer, and hides just two suits.
ladder-style-sorrel = Works out which suits you hid, and then shuffles them and hopes.
ladder-style-tally = Starts by counting your suits, one suit at a time.
ladder-style-scout = Follows the red cards, and takes no notice of the blue.
ladder-style-bramble = Starts with one of each suit, and remembers only the first answer and the last.
ladder-style-valentine = Tries as many hearts as will fit, and remembers three answers.
ladder-style-mittens = Forgets nothing, but tries as few suits at once as will fit.
ladder-style-domino = Always starts with two guesses of pairs, and then closes in.
ladder-style-vixen = Forgets nothing, and tries as many suits at once as will fit.
ladder-style-professor = The expert. Makes the best guess there is, every time.

## Badges

ladder-badges = Badges: { $earned } of { $badges }
ladder-new-badges =
    { $count ->
        [one] A new badge!
       *[other] New badges!
    }
ladder-earned = You have earned it.
ladder-not-earned = You have not earned it yet.
ladder-badge-comeback = Never say die
ladder-badge-comeback-note = Beat a rival at last, after three losses or more.
ladder-badge-flying = Flying start
ladder-badge-flying-note = Climb three rungs running, each at the first try.
ladder-badge-streak = Stampede
ladder-badge-streak-note = Beat five different bots without a loss in between.
ladder-badge-sharp = Eagle eye
ladder-badge-sharp-note = Win at Cows & Chickens, finding three rows or more and none in over three guesses.
ladder-badge-all-round = All-rounder
ladder-badge-all-round-note = Beat the sixth rival in both games.
ladder-badge-top = Best in show
ladder-badge-top-note = Beat the expert at the top of a ladder.
ladder-title-of = { $name }'s ladder
