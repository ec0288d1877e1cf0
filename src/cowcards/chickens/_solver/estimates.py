"""Estimates how many guesses a set of rows needs, from its size alone."""

from array import array
from functools import cache
from math import log2

from cowcards.chickens._board import Board
from cowcards.chickens._par import par

_UNIT = 128  # one guess, in the fixed-point units of an estimate

# For each row length, the guesses (in `_UNIT`s) that halve the rows: the number with four suits,
# and the extra for each four more suits. They are fitted to the solver's averages.
_HALVING = {3: (44, 8), 4: (37, 4), 5: (34, 3), 6: (32, 2)}


@cache
def curves(places: int, suits: int) -> "array[int]":
    """The core's two curves: an estimate, and a lower bound.

    Two rows average a guess and a half, and each doubling adds the same again. At best, one row
    takes one guess, a row for each other answer takes two, and so on.
    """
    least, more = _HALVING[places]
    halving = least + more * (suits - 4) // 4
    estimate = {1 << power: halving for power in range(18)}
    estimate |= {1: _UNIT, 2: 2 * halving - _UNIT // 2}
    branches = (places + 1) * (places + 2) // 2 - 2
    bound = {sum(branches**level for level in range(depth)) for depth in range(1, 5)}
    knots = [(knot, estimate.get(knot, 0), knot in bound) for knot in sorted({*estimate, *bound})]
    return array("i", [0, -_UNIT, -1, *(each for knot in knots for each in knot), 0, 0, 0])


MOST_PARTS = array("i", [0, 0, 0, 1, 1, 0, 0, 0, 0])
"""Curves that give the lowest weight to the guess with the most possible answers."""


def likely_total(size: int, board: Board, strict: bool) -> float:
    """Estimates the total guesses for `size` rows,
    interpolating from two rows to the board's par."""
    if size <= 2:
        return 2 * size - 1
    halving = (par(board, strict) - 1.5) / log2(board.size / 2)
    return size * (1.5 + halving * log2(size / 2))
