"""Translates between the public types and the core's numbers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar

from cowcards._fields import plain_int
from cowcards._text import say
from cowcards.cowbell._cards import DECK, Card, Direction, Phase, Scene
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.observed_game import Names
from cowcards.cowbell._core.state import State
from cowcards.cowbell._moves import MOVES, Move
from cowcards.cowbell._rules import OPTIONS, Rules

_T = TypeVar("_T")

SCENES: tuple[Scene | None, ...] = (*Scene, None)
PHASES = tuple(Phase)
DIRECTIONS = (Direction.CCW, Direction.CW)
NAMES = Names(DECK, MOVES, SCENES, PHASES, DIRECTIONS)


def _copies(numbered: Iterable[_T]) -> dict[_T, int]:
    masks: dict[_T, int] = {}
    for number, item in enumerate(numbered):
        masks[item] = masks.get(item, 0) | 1 << number
    return masks


CARD_MASKS = _copies(DECK)
MOVE_MASKS = _copies(MOVES)
_options_of = attrgetter(*OPTIONS)


def new_state(players: int, rules: Rules) -> State:
    if not 2 <= players <= 4:
        raise ValueError(say("reason-players"))
    return State(plain_int(players), *_options_of(rules))


def public_fields(state: State) -> dict[str, Any]:
    """The fields, apart from the pile, that a position and a view share."""
    fields: dict[str, Any] = {}
    NAMES.describe(state, fields)
    return fields


def members(mask: int, numbered: Sequence[_T]) -> tuple[_T, ...]:
    """The items of `numbered` whose numbers are in the mask."""
    items = []
    while mask:
        least = mask & -mask
        items.append(numbered[least.bit_length() - 1])
        mask ^= least
    return tuple(items)


@lru_cache(maxsize=16_384)
def cards_of(mask: int) -> tuple[Card, ...]:
    return members(mask, DECK)


@lru_cache(maxsize=4096)
def moves_of(mask: int) -> tuple[Move, ...]:
    """Each move once, however many copies of its card the mask has."""
    return tuple(dict.fromkeys(members(mask, MOVES)))


def numbers_for(cards: Iterable[Card], among: int = layout.ALL_CARDS) -> list[int]:
    """A different number for each card, taking the first free copy from `among`."""
    numbers = []
    for card in cards:
        free = among & CARD_MASKS[card]
        numbers.append((free & -free).bit_length() - 1)
        among &= ~(free & -free)
    return numbers


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)
