"""Numbers for cards, moves and phases. A set of cards, or of moves, is a 64-bit mask.

    0-47   four scenes of twelve: nine cows, two magnets and a Milk It
    48-56  three Don't Have a Cows, three Beef It Ups, two Cow Tippin's and the COWBELL
    57-62  the moves that lay no card; a card's own number is the move that plays it

Compiled modules import these into C variables, which their `.pxd` files declare. state.pxd repeats
those that the rules use, as the compiler does more with constants.
"""

CARD_COUNT = 57
HAND_SIZE = 7
SCENE_SIZE = 12
COMBO_SIZE = 3
MILK_PENALTY = 2

BELL_CARD = 56
DRAW = 57
DONE = 58
FIRST_CALL = 59
NO_CARD = 63
NO_SCENE = 4
NO_COMBO = -1

TURN, MILK, COVER, BEEF, BEEF_DRAWN, CALL, OPENING_CALL, OVER = range(8)

# What the journal can note.
PLAYED, PLAYED_DRAWN, DREW, TOOK_BELL, FOUND_NO_BELL, HANDS_PASSED = range(6)
FROM_PILE = 4

# A seat's notes also have these. Each is NOTE, its kind, a seat, a phase and one more detail, and
# then for each group of cards that the seat saw, GROUP and their numbers.
DEALT, RESHUFFLED, CALLED, STOPPED, WON = range(6, 11)
NOTE, GROUP = 255, 254
NO_SEAT = 4
LONGEST_NOTE = 128  # room to spare, as a note names each card at most once


def _in_each_scene(cards: int) -> int:
    return sum(cards << SCENE_SIZE * scene for scene in range(4))


COWS = _in_each_scene(0b0001_1111_1111)
MAGNETS = _in_each_scene(0b0110_0000_0000)
MILK_ITS = _in_each_scene(0b1000_0000_0000)
DONT_HAVE_A_COWS = 0b111 << 48
BEEF_IT_UPS = 0b111 << 51
TIPPIN_CW = 1 << 54
TIPPINS = 0b11 << 54
BELL = 1 << BELL_CARD
WILDS = DONT_HAVE_A_COWS | BEEF_IT_UPS | TIPPINS
ALL_CARDS = (1 << CARD_COUNT) - 1
CALLS = 0b1111 << FIRST_CALL

# Cow chips (C1). The COWBELL is worth nothing.
CHIP_CLASSES = [COWS, MAGNETS | MILK_ITS, WILDS]
CHIP_VALUES = [5, 15, 25]

# By scene. With no scene current, every scene's cards fit.
IN_SCENE = [*(0xFFF << SCENE_SIZE * scene for scene in range(4)), COWS | MAGNETS | MILK_ITS]
SCENE_COWS = [*(COWS & cards for cards in IN_SCENE[:NO_SCENE]), 0]

# By card: the cows of a cow's character, and the Milk Its for a Milk It.
SAME_FACE = [
    _in_each_scene(1 << card % SCENE_SIZE) if 1 << card & (COWS | MILK_ITS) else 0
    for card in range(64)
]

# The cards that are a copy of the card numbered before them.
LATER_COPIES = MAGNETS & MAGNETS << 1 | 0b110_110 << 48
FIRST_COPY = [(~LATER_COPIES & (2 << card) - 1).bit_length() - 1 for card in range(64)]

# SplitMix64, the random numbers of simulations and search. Real games shuffle from a secret.
WORD = (1 << 64) - 1  # makes Python's integers wrap as C's do
RNG_STEP = 0x9E3779B97F4A7C15
RNG_MIX_1 = 0xBF58476D1CE4E5B9
RNG_MIX_2 = 0x94D049BB133111EB

LONGEST_GAME = 600  # moves, after which a rollout is given up

# For learning agents, copies of a card are one action. docs/learning.md lays out an observation.
ACTION_OF = [(~LATER_COPIES & (2 << move) - 1).bit_count() - 1 for move in range(64)]
ACTIONS = 55
MOVES_OF = [
    sum(1 << move for move in range(NO_CARD) if ACTION_OF[move] == action)
    for action in range(ACTIONS)
]
AT_HAND, AT_TOP, AT_PILE, AT_SCENE, AT_PHASE, AT_SIZES = 0, 49, 98, 147, 151, 159
AT_BELL, AT_TURN, AT_COUNTS, OBSERVATION = 163, 167, 171, 175
