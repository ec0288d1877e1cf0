"""`random` and `greedy`: fixed players to measure others against."""

from random import Random

from cowcards.cowbell._core import layout
from cowcards.cowbell._core.yardsticks import greedy_options, random_options
from cowcards.cowbell._masks import MOVE_MASKS, mask_of, members, numbers_for
from cowcards.cowbell._moves import MOVES, Move
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View


def legal_mask(view: View, hand: int) -> int:
    """The view's legal moves as the core numbers them, with every copy of a card in `hand`."""
    if not view.legal:
        raise ValueError("This seat has no move to make.")
    return sum(MOVE_MASKS[move] for move in view.legal) & (hand | ~layout.ALL_CARDS)


class Yardstick:
    """Picks evenly among the options that the core gives `random`, or `greedy`."""

    def __init__(self, greedy: bool, seed: Seed = None) -> None:
        self._greedy = greedy
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        hand = mask_of(numbers_for(view.hand))
        legal = legal_mask(view, hand)
        options = greedy_options(legal, hand) if self._greedy else random_options(legal)
        return MOVES[self._random.choice(list(members(options)))]
