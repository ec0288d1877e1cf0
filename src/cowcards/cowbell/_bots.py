"""The built-in bots, by name."""

from typing import Protocol

from cowcards._fields import quoted
from cowcards.cowbell._moves import Move
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View
from cowcards.cowbell._yardsticks import Yardstick

YARDSTICKS = ("random", "greedy")
BOTS = YARDSTICKS


class Bot(Protocol):
    """Anything that can pick a move, or its notation, from a view."""

    def choose(self, view: View) -> Move | str: ...


def bot(name: str, seed: Seed = None, rollouts: int | None = None) -> Bot:
    """A built-in bot. With a `seed`, the same views get the same moves."""
    if name not in BOTS:
        raise ValueError(f"There is no bot called {quoted(name)}. Choose from {', '.join(BOTS)}.")
    return Yardstick(name == "greedy", seed)
