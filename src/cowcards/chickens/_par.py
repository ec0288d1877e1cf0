"""The solver's average on each board, which `scripts/par.py` computes in advance."""

import json
from functools import cache

from cowcards.chickens._board import Board


def name_in_table(board: Board, strict: bool) -> str:
    return (
        f"{board.places}x{board.suits}" + " no-repeats" * (not board.repeats) + " strict" * strict
    )


@cache
def _totals() -> dict[str, int]:
    from importlib.resources import files  # slow to load

    totals: dict[str, int] = json.loads(
        files("cowcards.chickens").joinpath("par.json").read_bytes()
    )
    return totals


def par(board: Board, strict: bool) -> float:
    return _totals()[name_in_table(board, strict)] / board.size
