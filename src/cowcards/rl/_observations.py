"""A seat's view as numbers. Nothing else goes in, so an observation holds no hidden card."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cowcards import chickens, cowbell
from cowcards.chickens.internal import MAX_GUESSES, SUITS
from cowcards.cowbell.internal import MOVES, PHASES, SCENES, layout

Observation = dict[str, NDArray[np.int8]]

COWBELL_ACTIONS: tuple[cowbell.Move, ...] = tuple(dict.fromkeys(MOVES))
"""The move that each action stands for."""

_ACTION = {move: action for action, move in enumerate(COWBELL_ACTIONS)}
_CARD = {move.card: action for move, action in _ACTION.items() if isinstance(move, cowbell.Play)}
_ROW, _CLUE = 16, 18
_CHICKENS_SIZE = MAX_GUESSES * _CLUE + _ROW + 6
_LARGEST = 127


def cowbell_observation(view: cowbell.View) -> Observation:
    """Seats are counted clockwise from the viewer's."""
    cells, mask = np.zeros(layout.OBSERVATION, np.int8), np.zeros(layout.ACTIONS, np.int8)
    seat, players = view.seat or 0, len(view.hand_sizes)
    for start, cards in (
        (layout.AT_HAND, view.hand),
        (layout.AT_TOP, view.pile[-1:]),
        (layout.AT_PILE, view.pile[:-1]),
    ):
        for card in cards:
            cells[start + _CARD[card]] += 1
    if view.scene:
        cells[layout.AT_SCENE + SCENES.index(view.scene)] = 1
    cells[layout.AT_PHASE + PHASES.index(view.phase)] = 1
    cells[layout.AT_SIZES :][:players] = view.hand_sizes[seat:] + view.hand_sizes[:seat]
    if view.bell is not None:
        cells[layout.AT_BELL + (view.bell - seat) % players] = 1
    cells[layout.AT_TURN + (view.turn - seat) % players] = 1
    combo = 0 if view.combo is None else view.combo + 1
    cells[layout.AT_COUNTS :] = view.deck_size, view.penalty, combo, view.direction == "cw"
    mask[[_ACTION[move] for move in view.legal]] = 1
    return {"observation": cells, "action_mask": mask}


def chickens_observation(view: chickens.View) -> Observation:
    cells, seat = np.zeros(_CHICKENS_SIZE, np.int8), view.seat or 0

    def lay(start: int, row: str) -> None:
        cells[[start + 4 * place + SUITS.index(suit) for place, suit in enumerate(row)]] = 1

    for index, (guess, answer) in enumerate(view.rows):
        lay(index * _CLUE, guess)
        cells[index * _CLUE + _ROW :][:2] = answer
    lay(MAX_GUESSES * _CLUE, view.hidden or "")
    lead = view.guesses_used[seat] - view.guesses_used[1 - seat]
    counts = view.scores[seat], view.scores[1 - seat], max(lead, 0), max(-lead, 0)
    cells[-6:] = *np.minimum(counts, _LARGEST), seat == view.setter, seat == view.guesser
    mask = np.full(len(chickens.ROWS), bool(view.legal), np.int8)
    return {"observation": cells, "action_mask": mask}


def cowbell_space() -> spaces.Space[Any]:
    return _space(layout.OBSERVATION, layout.CARD_COUNT, layout.ACTIONS)


def chickens_space() -> spaces.Space[Any]:
    return _space(_CHICKENS_SIZE, _LARGEST, len(chickens.ROWS))


def _space(size: int, largest: int, actions: int) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, largest, (size,), np.int8),
        action_mask=spaces.Box(0, 1, (actions,), np.int8),
    )
