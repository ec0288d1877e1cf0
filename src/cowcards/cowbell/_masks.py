"""Translates between the public types and the core's numbers."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from cowcards.cowbell._cards import DECK, Card, Phase, Scene
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.state import State
from cowcards.cowbell._moves import MOVES, Move
from cowcards.cowbell._rules import Rules

_T = TypeVar("_T")

SCENES: tuple[Scene | None, ...] = (*Scene, None)
PHASES = tuple(Phase)


def _copies(numbered: Iterable[_T]) -> dict[_T, int]:
    masks: dict[_T, int] = {}
    for number, item in enumerate(numbered):
        masks[item] = masks.get(item, 0) | 1 << number
    return masks


CARD_MASKS = _copies(DECK)
MOVE_MASKS = _copies(MOVES)
_LATER_COPIES = sum(mask & mask - 1 for mask in CARD_MASKS.values())


def new_state(players: int, rules: Rules) -> State:
    return State(players, **rules.to_dict())


def members(mask: int) -> Iterator[int]:
    while mask:
        least = mask & -mask
        yield least.bit_length() - 1
        mask ^= least


def cards_of(mask: int) -> tuple[Card, ...]:
    return tuple([DECK[number] for number in members(mask)])


def moves_of(mask: int) -> tuple[Move, ...]:
    """Each move once, however many copies of its card the mask has."""
    moves = [MOVES[number] for number in members(mask)]
    return tuple(dict.fromkeys(moves) if mask & _LATER_COPIES else moves)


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
