"""The fixed players `random` and `greedy`, and whole games between them at full speed."""

import cython

from cowcards.cowbell._core import layout
from cowcards.cowbell._core.layout import (
    ALL_CARDS,
    CALLS,
    COWS,
    FIRST_CALL,
    OVER,
    WILDS,
)

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count
    from cowcards.cowbell._core.state import State

# Cython fills a C array by assignment, but not by import.
IN_SCENE = layout.IN_SCENE


def random_options(legal: int) -> int:
    """The moves that `random` picks evenly among: it draws or stops only with no card to play."""
    cards = legal & ALL_CARDS
    return cards if cards else legal


def greedy_options(legal: int, hand: int) -> int:
    """The moves that `greedy` picks evenly among: its dearest cards, or its longest scenes."""
    if legal & CALLS:
        return _longest_scenes(legal, hand)
    if legal & WILDS:
        return legal & WILDS
    if legal & ALL_CARDS & ~COWS:
        return legal & ALL_CARDS & ~COWS
    return random_options(legal)


def _longest_scenes(calls: int, hand: int) -> int:
    best = 0
    most = -1
    for scene in range(4):
        call = calls & bit(FIRST_CALL + scene)
        held = count(hand & IN_SCENE[scene])
        if call and held > most:
            best, most = call, held
        elif held == most:
            best |= call
    return best


def play_out(state: "State", greedy_seats: int, move_cap: int) -> int:
    """Play on until the game ends or `move_cap` moves are made. Returns the moves made."""
    moves = 0
    while state.phase != OVER and moves < move_cap:
        if greedy_seats & bit(state.turn):
            options = greedy_options(state.legal(), state.hands[state.turn])
        else:
            options = random_options(state.legal())
        state.play(state.any_of(options))
        moves += 1
    return moves
