"""`random` and `greedy`: fixed players to measure others against."""

from copy import deepcopy
from random import Random

from cowcards.cowbell._core import layout
from cowcards.cowbell._core.yardsticks import greedy_options, random_options
from cowcards.cowbell._masks import MOVE_MASKS, mask_of, members, numbers_for
from cowcards.cowbell._moves import MOVES, Move
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View, to_act


class Yardstick:
    """Picks evenly among the options that the core gives `random`, or `greedy`."""

    def __init__(self, greedy: bool, seed: Seed = None) -> None:
        self._greedy = greedy
        self._random = Random(seed)

    def __copy__(self) -> "Yardstick":
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"<bot {'greedy' if self._greedy else 'random'}>"

    def choose(self, view: View) -> Move:
        view = to_act(view)
        hand = mask_of(numbers_for(view.hand))
        legal = sum(MOVE_MASKS[move] for move in view.legal) & (hand | ~layout.ALL_CARDS)
        options = greedy_options(legal, hand) if self._greedy else random_options(legal)
        return MOVES[self._random.choice(list(members(options)))]
