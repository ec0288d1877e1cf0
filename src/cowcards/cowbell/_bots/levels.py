"""The built-in bots, by name. docs/bots.md says how they play, and how well."""

from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from cowcards._fields import plain_int, quoted
from cowcards._text import say
from cowcards.cowbell._bots.expert import Lookahead
from cowcards.cowbell._bots.inference import holdings_without_memory
from cowcards.cowbell._bots.search import MoveSearch, candidates
from cowcards.cowbell._cards import Phase
from cowcards.cowbell._core import COMPILED
from cowcards.cowbell._core.baselines import greedy_options, random_options
from cowcards.cowbell._core.layout import ALL_CARDS
from cowcards.cowbell._masks import MOVE_MASKS, mask_of, members, numbers_for
from cowcards.cowbell._moves import MOVES, Move, Play
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View, checked_to_act
from cowcards.cowbell._view_fields import holds_last_card

_UNCOMPILED_SHARE = 0.02


class Bot(Protocol):
    """Anything that can pick a move, or its notation, from a view."""

    def choose(self, view: View) -> Move | str: ...


@dataclass(frozen=True, slots=True)
class _Level:
    rollouts: int
    remembers: bool
    """Whether it uses the history, or only what is on the table."""
    random_share: float = 0
    """How often it plays a random card instead of its best move."""


_LEVELS = {
    "easy": _Level(0, remembers=False, random_share=0.8),
    "medium": _Level(0, remembers=False, random_share=0.3),
    "hard": _Level(50, remembers=True),
    "expert": _Level(3000, remembers=True),
}
LEVELS = tuple(_LEVELS)
BASELINES = ("random", "greedy")
BOTS = (*LEVELS, *BASELINES)
KINDS = (*BASELINES, *LEVELS)
"""The same names, as the core numbers them."""


class _BuiltInBot:
    """A baseline has no `level`."""

    def __init__(self, name: str, level: _Level | None, seed: Seed) -> None:
        self._name = name
        self._level = level
        self._random = Random(plain_int(seed))

    def __copy__(self) -> "_BuiltInBot":
        return deepcopy(self)

    def __repr__(self) -> str:
        rollouts = f" rollouts={self._level.rollouts}" if self._level else ""
        return f"<bot {self._name}{rollouts}>"

    def choose(self, view: View) -> Move:
        view, level = checked_to_act(view), self._level
        if level is None:
            return self._random.choice(_baseline_options(view, self._name == "greedy"))
        moves = candidates(view)
        cards = [move for move in moves if isinstance(move, Play)]
        if len(moves) == 1 or (cards and holds_last_card(view)):
            return moves[0]
        if cards and view.phase is not Phase.MILK and self._random.random() < level.random_share:
            return self._random.choice(cards)
        seed = self._random.getrandbits(64)
        if self._name == "expert":
            return Lookahead(view, seed).ranked(level.rollouts)[0].move
        hands = None if level.remembers else holdings_without_memory(view)
        return MoveSearch(view, seed, hands).ranked(level.rollouts)[0].move


def _baseline_options(view: View, greedy: bool) -> tuple[Move, ...]:
    """The moves that the core's `random` or `greedy` picks evenly among."""
    hand = mask_of(numbers_for(view.hand))
    legal = sum(MOVE_MASKS[move] for move in view.legal) & (hand | ~ALL_CARDS)
    return members(greedy_options(legal, hand) if greedy else random_options(legal), MOVES)


def check_rollouts(rollouts: int | None) -> None:
    if rollouts is not None and (type(plain_int(rollouts)) is not int or rollouts < 0):
        raise ValueError(say("reason-rollouts", found=quoted(rollouts)))


def bot(name: str, seed: Seed = None, rollouts: int | None = None) -> Bot:
    """One of `BOTS`. With a `seed`, the same views get the same moves, compiled or not.

    `rollouts` replaces a level's own count for each decision. `random` and `greedy` make none.
    """
    if name not in BOTS:
        raise ValueError(say("reason-bot", found=quoted(name), bots=", ".join(BOTS)))
    check_rollouts(rollouts)
    level = _LEVELS.get(name)
    if level and rollouts is not None:
        level = replace(level, rollouts=int(rollouts))
    return _BuiltInBot(name, level, seed)


def live_share(effort: float = 1) -> float:
    """The share of its usual search that may be used while a person waits."""
    return effort if COMPILED else effort * _UNCOMPILED_SHARE


def live_rollouts(name: str, effort: float = 1) -> int | None:
    return round(_LEVELS[name].rollouts * live_share(effort)) if name in _LEVELS else None
