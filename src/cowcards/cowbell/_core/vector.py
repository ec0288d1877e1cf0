"""Steps many games at once for a learning agent, which has seat 0 in each."""

from collections.abc import MutableSequence, Sequence

import cython

from cowcards.cowbell._core import layout
from cowcards.cowbell._core.layout import (
    ACTIONS,
    AT_BELL,
    AT_COUNTS,
    AT_HAND,
    AT_PHASE,
    AT_PILE,
    AT_SCENE,
    AT_SIZES,
    AT_TOP,
    AT_TURN,
    BELL,
    NO_CARD,
    NO_SCENE,
    OBSERVATION,
    OVER,
)

if not cython.compiled:
    from cowcards.cowbell._core.baselines import play_baseline
    from cowcards.cowbell._core.bits import bit, count, lowest
    from cowcards.cowbell._core.state import State

ACTION_OF = layout.ACTION_OF
MOVES_OF = layout.MOVES_OF

Cells = MutableSequence[int]


def step_all(
    games: list["State"],
    greedy: bool,
    actions: Sequence[int],
    steps: Cells,
    results: Cells,
    observations: Cells,
    masks: Cells,
) -> None:
    """Deal each game whose `steps` is negative, and make the action in each of the others.

    `results`, `observations` and `masks` must be all zeros.
    A result is 1 for a win, -1 for a loss and -2 for an illegal action.
    """
    for index in range(len(games)):
        state = games[index]
        if steps[index] < 0:
            _deal(state, greedy)
        else:
            results[index] = _act(state, greedy, actions[index])
        steps[index] += 1
        _observe(state, observations, index * OBSERVATION)
        _count_into(masks, index * ACTIONS, state.legal(), 0)


def _deal(state: "State", greedy: bool) -> None:
    while True:  # until a game lasts long enough for the agent to move
        state.deal(state.random_bits() % state.players)
        _let_rivals_play(state, greedy)
        if state.phase != OVER:
            return


def _act(state: "State", greedy: bool, action: int) -> int:
    copies = state.legal() & MOVES_OF[action] if 0 <= action < ACTIONS else 0
    if not copies:
        return -2
    state.play(lowest(copies))
    _let_rivals_play(state, greedy)
    if state.phase != OVER:
        return 0
    return -1 if state.turn else 1


def _let_rivals_play(state: "State", greedy: bool) -> None:
    while state.turn and state.phase != OVER:
        play_baseline(state, greedy)


def _observe(state: "State", cells: Cells, start: int) -> None:
    """What `rl.cowbell_observation` makes of seat 0's view. A test compares the two."""
    _count_into(cells, start + AT_HAND, state.hands[0], 1)
    _count_into(cells, start + AT_PILE, state.buried, 1)
    if state.top != NO_CARD:
        _count_into(cells, start + AT_TOP, bit(state.top), 1)
    if state.scene != NO_SCENE:
        cells[start + AT_SCENE + state.scene] = 1
    cells[start + AT_PHASE + state.phase] = 1
    for seat in range(state.players):
        cells[start + AT_SIZES + seat] = count(state.hands[seat])
        cells[start + AT_BELL + seat] = count(state.hands[seat] & BELL) * state.bell_shown
    cells[start + AT_TURN + state.turn] = 1
    cells[start + AT_COUNTS] = count(state.deck)
    cells[start + AT_COUNTS + 1] = state.penalty
    cells[start + AT_COUNTS + 2] = state.combo + 1
    cells[start + AT_COUNTS + 3] = state.clockwise


def _count_into(cells: Cells, start: int, moves: int, copies_add: int) -> None:
    while moves:
        cell = start + ACTION_OF[lowest(moves)]
        cells[cell] = cells[cell] * copies_add + 1
        moves &= moves - 1
