"""A small neural network that rates a move without searching.

It works in whole numbers, with 256 for 1, so that every machine picks the same move.
"""

from collections.abc import Sequence

import cython

from cowcards.cowbell._core import layout
from cowcards.cowbell._core.layout import ALL_CARDS, DRAW

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, lowest
    from cowcards.cowbell._core.features import Features
    from cowcards.cowbell._core.layout import INPUTS, NARROW, WIDE
    from cowcards.cowbell._core.state import State

CHANCES = layout.CHANCES


class ValueNetwork:
    """`weights` holds the three layers in turn. The last two end with their biases."""

    def __init__(self, weights: Sequence[int]) -> None:
        if len(weights) != (INPUTS + NARROW) * WIDE + 2 * NARROW + 1:
            raise ValueError("These weights are for a network of another shape.")
        self.weights = weights
        self.features = Features()
        self.wide = [0 for _ in range(WIDE)]
        self.rating = 0

    def rate(self, state: "State", seen: int, move: int) -> int:
        """The log odds that the seat to act wins after `move`."""
        self.features.read(state, seen, move)
        for unit in range(WIDE):
            self.wide[unit] = 0
        for index in range(self.features.length):
            start = self.features.active[index] * WIDE
            for unit in range(WIDE):
                self.wide[unit] += self.weights[start + unit]
        for unit in range(WIDE):
            self.wide[unit] = min(max(self.wide[unit], 0), 2047)
        last = (INPUTS + NARROW) * WIDE
        odds = self.weights[last + 2 * NARROW] * 256
        for index in range(NARROW):
            start = (INPUTS + index) * WIDE
            total = self.weights[last + index] * 256
            for unit in range(WIDE):
                total += self.wide[unit] * self.weights[start + unit]
            odds += min(max(total >> 8, 0), 2047) * self.weights[last + NARROW + index]
        return odds >> 8

    def choose(self, state: "State", seen: int, moves: int) -> int:
        """The best of `moves`, whose rating is left in `rating`."""
        best = -1
        while moves:
            move = lowest(moves)
            moves &= moves - 1
            rating = self.rate(state, seen, move)
            if best < 0 or rating > self.rating:
                best, self.rating = move, rating
        return best


def chance(rating: int) -> int:
    """A rating as a chance of winning, out of `layout.CERTAIN`."""
    return CHANCES[min(max((rating >> 2) + 512, 0), 1023)]


def worth_rating(legal: int, state: "State") -> int:
    """The moves worth rating: all but a draw by choice under `free_draw`."""
    if legal & ALL_CARDS and not state.penalty:
        return legal & ~bit(DRAW)
    return legal
