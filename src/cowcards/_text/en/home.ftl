### The home page.

# The name, in two colours.
# It is the same in every language.
home-logo-start = cow
home-logo-end = cards
home-motto = Pull up a hay bale.
home-tables = Your tables
home-finished = Finished games

## A game's card

# Play and Invite share a line on a phone, and so do the bots and How to play.
home-play = Play
home-play-game = Play { $title }
home-invite = Invite friends
home-invite-game = Invite friends to { $title }
home-learn = How to play
home-learn-game = How to play { $title }
home-bots =
    { $count ->
        [one] { $count } { home-bots-level } bot
       *[other] { $count } { home-bots-level } bots
    }
# Only for home-bots, and so it may choose by $count too.
home-bots-level =
    { $level ->
        [easy] easy
       *[medium] medium
        [hard] hard
        [expert] expert
    }
# $rules names what differs from the printed game.
home-bots-and-rules = { $bots } · { $rules }
# A screen reader adds this to the bots.
home-bots-change = : change
home-rivals = Choose your rivals
home-level = Level
# Labels the choice of how many bots.
home-count = Bots
home-count-1 = One
home-count-2 = Two
home-count-3 = Three
home-more-options = More options
# It takes the place of the game in progress.
home-new-game = New game
home-new-game-note = It replaces your game in progress, which may count as lost.

## Joining by code

home-code = Got a table code?
# The shape of a code. It stays as it is.
home-code-example = ABC DEF
home-code-empty = Type the six letters that your host sees.
home-join = Join

## Links to other pages

home-links = Around the farm
home-link-ladder = The ladder
home-link-ladder-note = Twelve rivals, one at a time
home-link-puzzles = Puzzles
home-link-puzzles-note = More come tomorrow
home-puzzles-new =
    { $count ->
        [one] { $count } new today
       *[other] { $count } new today
    }
home-link-night = Game night
home-link-night-note = A tournament for a roomful
home-link-groups = Family and friends
home-link-groups-note = See who is ahead
home-link-pad = For real cards
home-link-pad-note = Scorepad, referee and helper
home-privacy = What is kept about you
