"""Plays many games between yardsticks without returning to Python."""

from collections.abc import MutableSequence

import cython

from cowcards.cowbell._core import layout
from cowcards.cowbell._core.layout import BELL, OVER, WORD

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count
    from cowcards.cowbell._core.state import State
    from cowcards.cowbell._core.yardsticks import play_out

CHIP_CLASSES = layout.CHIP_CLASSES
CHIP_VALUES = layout.CHIP_VALUES


def play_games(
    state: "State",
    greedy_bots: int,
    luck: int,
    first: int,
    games: int,
    move_cap: int,
    rows: MutableSequence[int],
) -> None:
    """Play the games numbered from `first`, each with luck of its own, and fill a row for each.

    In game g, bot b has seat (b + g) % players, and seat 0 goes first. A row is the moves made,
    the winner's seat, the seat that began with the COWBELL (each -1 for none) and chips by seat.
    """
    players = state.players
    for index in range(games):
        game = first + index
        row = index * (3 + players)
        state.luck = (luck + game) & WORD
        state.luck = state.roll()
        state.deal(players - 1)
        greedy_seats = 0
        rows[row + 2] = -1
        for seat in range(players):
            if greedy_bots & bit(seat):
                greedy_seats |= bit((seat + game) % players)
            if state.hands[seat] & BELL:
                rows[row + 2] = seat
        rows[row] = play_out(state, greedy_seats, move_cap)
        rows[row + 1] = state.turn if state.phase == OVER else -1
        for seat in range(players):
            rows[row + 3 + seat] = chips(state.hands[seat])


def chips(hand: int) -> int:
    """C1."""
    total = 0
    for index in range(3):
        total += CHIP_VALUES[index] * count(hand & CHIP_CLASSES[index])
    return total
