"""Four opponents, from forgetful to the solver. Each sees only its seat's view."""

import random
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Protocol, Self

from cowcards._fields import plain_int, quoted
from cowcards._text import say
from cowcards.chickens._fitting import FittingRows
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._solver.solution import position_after
from cowcards.chickens._view import View, check_in_play


class Bot(Protocol):
    """Anything that chooses a move from a view."""

    def choose(self, view: View) -> Move | str: ...


def _remembering(answers: int | None, view: View, chance: random.Random) -> str:
    """An untried row that fits the latest few answers, or all of them.

    In strict play a forgetful bot would only be refused until it hit on a row that fits them all.
    """
    recalled = view.rows if answers is None or view.strict else view.rows[-answers:]
    tried = [clue.guess for clue in view.rows]
    return chance.choice(FittingRows(view.board, recalled, without=tried))


def _solving(view: View, chance: random.Random) -> str:
    position = position_after(view.rows, view.board, view.strict)
    if last_chance := position.best_chance(view.guesses_left):
        return chance.choice([last_chance.guess])  # a seed's later moves depend on this draw
    return position.any_best(chance)


_GUESSERS: dict[str, Callable[[View, random.Random], str]] = {
    "easy": partial(_remembering, 1),
    "medium": partial(_remembering, 2),
    "hard": partial(_remembering, None),
    "expert": _solving,
}
LEVELS = tuple(_GUESSERS)


class _SystemRandom(random.SystemRandom):
    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        """Allow copying and pickling, which the base class refuses as it has no state."""
        return type(self), ()


def random_source(seed: int | None) -> random.Random:
    """Without a seed, use the system's randomness, so that hidden rows can't be predicted."""
    return _SystemRandom() if seed is None else random.Random(plain_int(seed))


def require_turn(view: View) -> None:
    if view.phase == "over" or view.seat != view.turn:
        raise ValueError(view.reasons["guess"])
    check_in_play(view.rows, view.board)


class _BuiltInBot:
    def __init__(self, name: str, seed: int | None) -> None:
        self.name = name
        self._random = random_source(seed)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def choose(self, view: View) -> Move:
        require_turn(view)
        if view.phase == "set":
            return Set(self._random.choice(FittingRows(view.board)), board=view.board)
        return Guess(_GUESSERS[self.name](view, self._random), board=view.board)


def bot(name: str, seed: int | None = None) -> Bot:
    """One of `LEVELS`. A seed fixes its rows and its guesses."""
    if name not in LEVELS:
        raise ValueError(say("guessing-no-bot", name=quoted(name), bots=", ".join(LEVELS)))
    return _BuiltInBot(name, seed)
