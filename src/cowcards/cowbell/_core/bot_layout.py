"""Numbers for the bots' memory, network and search. Compiled modules import them as C values."""

from math import exp

from cowcards.cowbell._core.layout import (
    BEEF_IT_UPS,
    BELL,
    DONT_HAVE_A_COWS,
    MAGNETS,
    MILK_ITS,
)

CERTAIN = 10_000  # chances are whole numbers out of this
# By log odds, in 64ths from -8.
CHANCES = [round(CERTAIN / (1 + exp((511.5 - step) / 64))) for step in range(1024)]

# The kinds of player that a rival can be taken for.
RANDOM, GREEDY, EASY, MEDIUM, HARD, EXPERT = range(6)
KINDS_OF_RIVAL = 6
# By kind: how many times in 32 it plays a random card instead of its best move.
SLIPS = [32, 0, 26, 12, 2, 0]

# What `Memory` keeps for each hand. The first two have a place for each scene.
COULD_FOLLOW, SIGN, COULD_BE_WILD, COULD_BE_MAGNET = 0, 4, 8, 9
COULD_BE_BELL, SHED, SIZE, SHOWED_BELL = 10, 11, 12, 13
NOTES_A_HAND = 16
# The last sign that a player gave of holding a scene's cards.
NO_SIGN, CALLED, ENTERED, FOLLOWED, LEFT = range(5)

# The network. With so few features and no larger weight, the first layer's sums fit in 16 bits.
INPUTS = 1086
WIDE = 128
NARROW = 24
MOST_FEATURES = 88
LARGEST_WEIGHT = 370

# The model of a rival, in sixteenths of a doubling. By kind of rival, it has the odds of each
# habit that `Memory` tells apart, and of each trait of a card that `Dealer` does.
HABITS = 1620
TRAITS = 324

# The search of one turn. turn.pxd repeats these sizes for its arrays.
MOST_POSITIONS = 4096
MOST_LINKS = 8192
GOES_ON = -1  # in place of a rating, for a position in which the turn goes on

# What the search counts for the coach, from a move up to the end of the seat's next turn. These
# count deals: the seat went out in this turn, or by the end of its next; a rival went out before
# that turn; the next player drew; the seat drew nothing in that turn.
OUT_NOW, OUT_SOON, RIVAL_OUT, NEXT_DRAWS, NO_DRAW = range(5)
# These add up the seat's hand and the smallest other, as that turn began. Their squares come next.
CARDS_HELD, RIVAL_CARDS = 5, 7
# From here on, each counts the deals in which the seat began that turn with one of `KEPT_CARDS`.
HOLDS = 9
KEPT_CARDS = [BELL, MAGNETS, MILK_ITS, DONT_HAVE_A_COWS, BEEF_IT_UPS]
FACTS = HOLDS + len(KEPT_CARDS)
