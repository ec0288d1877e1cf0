"""Every way to play a turn without drawing, searched from a seat's view.

Such a turn touches no hidden card but the COWBELL. So the search has only the seat's hand and the
bell, which is in the deck unless the seat has seen where it went.
"""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from cowcards.cowbell import _masks
from cowcards.cowbell._cards import Card
from cowcards.cowbell._core.layout import ALL_CARDS, BELL, CALL, DRAW, NO_CARD, OVER
from cowcards.cowbell._core.state import State
from cowcards.cowbell._moves import MOVES, Move
from cowcards.cowbell._view import View
from cowcards.cowbell._worlds import table_of


class Ending(Enum):
    """Why a line of play stops."""

    OUT = auto()
    TURN_OVER = auto()
    NO_BELL = auto()
    """Only the last card is left, and it can't be played without the COWBELL (W1)."""
    MUST_DRAW = auto()
    NOTHING_FITS = auto()
    """A combo can't go on (B4)."""


class Line(NamedTuple):
    """The continuation that plays the most cards."""

    moves: tuple[Move, ...]
    ending: Ending
    left: tuple[Card, ...]
    """The cards that the line leaves unplayed, apart from the COWBELL."""
    chance: Fraction
    """The chance of going out by choosing at random among the cards that allow another play."""


def best_line(view: View) -> Line:
    """Returns the best line for the seat on turn. An `OUT` line wins whatever is hidden."""
    return _Search(view.turn).line_from(_known_state(view))


def line_after(view: View, move: Move) -> Line:
    """Returns the best continuation after a legal move that is not a draw."""
    state = _known_state(view)
    copies = state.legal() & _masks.MOVE_MASKS[move]
    return _Search(view.turn).line_after(state, copies.bit_length() - 1)


def _known_state(view: View) -> State:
    state = table_of(view)
    hand = _masks.mask_of(_masks.numbers_for(view.hand))
    hands = [0] * 4
    if view.bell_seen is not None:
        hands[view.bell_seen] = BELL
    hands[view.turn] = hand
    state.hands = hands
    state.top = NO_CARD if view.top is None else _masks.numbers_for([view.top])[0]
    state.deck = ALL_CARDS & ~hand
    return state


class _Search:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._lines: dict[tuple[int, ...], Line] = {}

    def line_from(self, state: State) -> Line:
        key = (state.hands[self._seat], state.top, state.phase, state.combo)
        if key not in self._lines:
            self._lines[key] = self._search(state)
        return self._lines[key]

    def line_after(self, state: State, number: int) -> Line:
        after = state.copy()
        after.play(number)
        if after.phase == OVER:
            return Line((), Ending.OUT, (), Fraction(1))
        if after.turn != self._seat or after.phase == CALL:
            # Cow Tippin' has already passed the hand on, so use the hand from before the move.
            return _stopped(Ending.TURN_OVER, state.hands[self._seat] & ~(1 << number))
        return self.line_from(after)

    def _search(self, state: State) -> Line:
        hand, legal = state.hands[self._seat], state.legal()
        numbers = {MOVES[n]: n for n in _masks.members(legal & ALL_CARDS, range(DRAW))}
        if not numbers:
            if hand.bit_count() == 1:
                return _stopped(Ending.NO_BELL, hand)
            return _stopped(Ending.MUST_DRAW if legal >> DRAW & 1 else Ending.NOTHING_FITS, hand)
        lines = {move: self.line_after(state, number) for move, number in numbers.items()}
        move, best = min(lines.items(), key=lambda pair: len(pair[1].left))
        chances = [line.chance for line in lines.values() if line.moves or not line.left]
        chance = Fraction(sum(chances), len(chances) or 1)
        return Line((move, *best.moves), best.ending, best.left, chance)


def _stopped(ending: Ending, hand: int) -> Line:
    return Line((), ending, _masks.cards_of(hand & ~BELL), Fraction(0))
