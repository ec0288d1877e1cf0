"""The built-in bots, by name. docs/bots.md says how they play, and how well."""

from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import Protocol

from cowcards._fields import plain_int, quoted
from cowcards._text import say
from cowcards.cowbell._bots.known import candidates, ranked_without_memory
from cowcards.cowbell._bots.search import ranked_moves
from cowcards.cowbell._cards import Phase
from cowcards.cowbell._core import COMPILED
from cowcards.cowbell._core.baselines import greedy_options, random_options
from cowcards.cowbell._core.bot_layout import HARD, SLIPS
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


_ROLLOUTS = {"easy": 0, "medium": 0, "hard": 50, "expert": 2400}
"""By level, for each decision."""
LEVELS = tuple(_ROLLOUTS)
BASELINES = ("random", "greedy")
BOTS = (*LEVELS, *BASELINES)
KINDS = (*BASELINES, *LEVELS)
"""The bots' names, in the order of the core's numbers for them."""


class _BuiltInBot:
    """A built-in bot. A baseline has no `rollouts`. With none, it plays like `Rollout.choose`."""

    def __init__(self, name: str, rollouts: int | None, seed: Seed) -> None:
        self._name = name
        self._rollouts = rollouts
        self._random = Random(plain_int(seed))

    def __copy__(self) -> "_BuiltInBot":
        return deepcopy(self)

    def __repr__(self) -> str:
        rollouts = "" if self._rollouts is None else f" rollouts={self._rollouts}"
        return f"<bot {self._name}{rollouts}>"

    def choose(self, view: View) -> Move:
        view, kind = checked_to_act(view), KINDS.index(self._name)
        if self._rollouts is None:
            return self._random.choice(_baseline_options(view, self._name == "greedy"))
        moves = candidates(view)
        cards = [move for move in moves if isinstance(move, Play)]
        if len(moves) == 1 or (cards and holds_last_card(view)):
            return moves[0]
        if cards and view.phase is not Phase.MILK and self._random.getrandbits(5) < SLIPS[kind]:
            return self._random.choice(cards)
        if kind < HARD:
            if not self._rollouts:
                return ranked_without_memory(view, moves)[0]
            view = replace(view, history=())
        return ranked_moves(view, self._random.getrandbits(64), self._rollouts, moves)[0]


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

    `rollouts` replaces a level's own count for each decision. `random` and `greedy` use none.
    """
    if name not in BOTS:
        raise ValueError(say("reason-bot", found=quoted(name), bots=", ".join(BOTS)))
    check_rollouts(rollouts)
    usual = _ROLLOUTS.get(name)
    return _BuiltInBot(name, usual if rollouts is None or usual is None else int(rollouts), seed)


def live_share(effort: float = 1) -> float:
    """The share of its usual search that may be used while a person waits."""
    return effort if COMPILED else effort * _UNCOMPILED_SHARE


def live_rollouts(name: str, effort: float = 1) -> int | None:
    return round(_ROLLOUTS[name] * live_share(effort)) if name in _ROLLOUTS else None
