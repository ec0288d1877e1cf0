"""Four opponents, from forgetful to optimal. Each sees only its seat's view."""

import random
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Protocol, Self

from cowcards._fields import quoted
from cowcards._text import say
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._rows import MAX_GUESSES, ROWS
from cowcards.chickens._solver.codes import fitting, rows_of
from cowcards.chickens._solver.search import most_found
from cowcards.chickens._solver.solution import solution_for
from cowcards.chickens._view import View, check_in_play


class Bot(Protocol):
    """Anything that chooses a move from a view."""

    def choose(self, view: View) -> Move | str: ...


def _remembering(answers: int, view: View) -> Sequence[str]:
    """Untried rows that fit the latest few answers."""
    tried = {clue.guess for clue in view.rows}
    return [row for row in rows_of(fitting(view.rows[-answers:])) if row not in tried]


def _optimal(view: View) -> Sequence[str]:
    codes = fitting(view.rows)
    solution = solution_for(codes)
    if solution.worst <= view.guesses_left:
        return solution.best
    # This happens only when the bot takes over a round in which guesses were wasted.
    return [ROWS[most_found(codes, view.guesses_left)[1]]]


_GUESSERS: dict[str, Callable[[View], Sequence[str]]] = {
    "easy": partial(_remembering, 1),
    "medium": partial(_remembering, 2),
    "hard": partial(_remembering, MAX_GUESSES),
    "expert": _optimal,
}
LEVELS = tuple(_GUESSERS)


class _SystemRandom(random.SystemRandom):
    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        """Allow copying and pickling, which the base class refuses as it has no state."""
        return type(self), ()


def random_source(seed: int | None) -> random.Random:
    """Without a seed, use the system's randomness, so that hidden rows can't be predicted."""
    return _SystemRandom() if seed is None else random.Random(seed)


def require_turn(view: View) -> None:
    if view.phase == "over" or view.seat != view.turn:
        raise ValueError(view.reasons["guess"])
    check_in_play(view.rows)


class _BuiltInBot:
    def __init__(self, name: str, seed: int | None) -> None:
        self.name = name
        self._random = random_source(seed)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def choose(self, view: View) -> Move:
        require_turn(view)
        if view.phase == "set":
            return Set(self._random.choice(ROWS))
        return Guess(self._random.choice(_GUESSERS[self.name](view)))


def bot(name: str, seed: int | None = None) -> Bot:
    """One of `LEVELS`. A seed fixes its rows and its guesses."""
    if name not in LEVELS:
        raise ValueError(say("guessing-no-bot", name=quoted(name), bots=", ".join(LEVELS)))
    return _BuiltInBot(name, seed)
