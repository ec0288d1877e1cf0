"""A network's arithmetic, in whole numbers with 256 for 1. Compiled code uses `layers.h`."""

from collections.abc import Sequence
from operator import mul
from struct import Struct


class _Layer:
    """Each input's weights are the 32-bit lanes of one integer, so one addition adds them all."""

    def __init__(self, rows: list[Sequence[int]]) -> None:
        self.rows = [sum(weight << 32 * at for at, weight in enumerate(row)) for row in rows]
        self._lanes = Struct(f"<{len(rows[0])}i")
        self._signs = sum(1 << 32 * at + 31 for at in range(len(rows[0])))

    def units(self, total: int) -> tuple[int, ...]:
        # Adding the sign bits gives back what a negative lane borrowed from the next.
        total = (total + self._signs) ^ self._signs
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


_packed: dict[int, tuple[Sequence[int], _Layer, _Layer]] = {}
"""Keyed by the id of the weights, which it keeps alive so that the id is never reused."""


def log_odds(
    weights: Sequence[int], inputs: int, wide: int, narrow: int, active: Sequence[int], length: int
) -> int:
    """The output for the first `length` of the `active` inputs.

    `weights` holds the three layers in turn, and must not change. The last two end with biases.
    """
    middle, last = inputs * wide, (inputs + narrow) * wide
    if id(weights) not in _packed:
        first = _Layer([weights[at : at + wide] for at in range(0, middle, wide)])
        second = _Layer([weights[middle + unit : last : wide] for unit in range(wide)])
        _packed[id(weights)] = weights, first, second
    _, first, second = _packed[id(weights)]
    units = first.units(sum(map(first.rows.__getitem__, active[:length])))
    pairs = zip(units, second.rows, strict=True)
    totals = second.units(sum(min(unit, 2047) * row for unit, row in pairs if unit > 0))
    biased = zip(totals, weights[last : last + narrow], strict=True)
    outputs = [min(max(bias + (total >> 8), 0), 2047) for total, bias in biased]
    return weights[last + 2 * narrow] + (sum(map(mul, outputs, weights[last + narrow :])) >> 8)
