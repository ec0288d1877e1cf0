"""The built-in bots, by name. docs/bots.md says how they play, and how well."""

from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from cowcards._fields import quoted
from cowcards.cowbell._cards import COWBELL, Phase
from cowcards.cowbell._core import COMPILED
from cowcards.cowbell._inference import in_plain_sight
from cowcards.cowbell._moves import Move, Play
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._thinking import Thought, candidates
from cowcards.cowbell._view import View, to_act
from cowcards.cowbell._yardsticks import Yardstick

_UNCOMPILED_SHARE = 0.02


class Bot(Protocol):
    """Anything that can pick a move, or its notation, from a view."""

    def choose(self, view: View) -> Move | str: ...


@dataclass(frozen=True, slots=True)
class _Level:
    rollouts: int
    remembers: bool
    """Whether it uses the history, or only what is on the table."""
    slips: float = 0
    """How often it lays whichever playable card catches its eye."""


_LEVELS = {
    "easy": _Level(0, remembers=False, slips=0.8),
    "medium": _Level(0, remembers=False, slips=0.3),
    "hard": _Level(50, remembers=True),
    "expert": _Level(3000, remembers=True),
}
LEVELS = tuple(_LEVELS)
BASELINES = ("random", "greedy")
BOTS = (*LEVELS, *BASELINES)


class _Thinker:
    def __init__(self, name: str, level: _Level, seed: Seed) -> None:
        self._name = name
        self._level = level
        self._random = Random(seed)

    def __copy__(self) -> "_Thinker":
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"<bot {self._name} rollouts={self._level.rollouts}>"

    def choose(self, view: View) -> Move:
        view = to_act(view)
        moves = candidates(view)
        cards = [move for move in moves if isinstance(move, Play)]
        if len(moves) == 1 or (cards and len(view.hand) == 2 and COWBELL in view.hand):
            return moves[0]
        if cards and view.phase is not Phase.MILK and self._random.random() < self._level.slips:
            return self._random.choice(cards)
        hands = None if self._level.remembers else in_plain_sight(view)
        thought = Thought(view, self._random.getrandbits(64), hands)
        return thought.ranked(self._level.rollouts)[0].move


def check_rollouts(rollouts: int | None) -> None:
    if rollouts is not None and (type(rollouts) is not int or rollouts < 0):
        raise ValueError(f"rollouts is a whole number from 0 up, not {quoted(rollouts)}.")


def bot(name: str, seed: Seed = None, rollouts: int | None = None) -> Bot:
    """One of `BOTS`. With a `seed`, the same views get the same moves, compiled or not.

    `rollouts` replaces a level's own count for each decision. The yardsticks make none.
    """
    if name not in BOTS:
        raise ValueError(f"There is no bot called {quoted(name)}. Choose from {', '.join(BOTS)}.")
    check_rollouts(rollouts)
    if name in BASELINES:
        return Yardstick(name == "greedy", seed)
    level = _LEVELS[name]
    return _Thinker(name, level if rollouts is None else replace(level, rollouts=rollouts), seed)


def live_share(effort: float = 1) -> float:
    """The share of its usual search that may be used while a person waits."""
    return effort if COMPILED else effort * _UNCOMPILED_SHARE


def live_rollouts(name: str, effort: float = 1) -> int | None:
    return round(_LEVELS[name].rollouts * live_share(effort)) if name in _LEVELS else None
