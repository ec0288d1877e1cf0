"""What a seat can deduce from all that it has seen, as extra cells of its observation."""

import numpy as np

from cowcards import chickens, cowbell
from cowcards.chickens.internal import FittingRows
from cowcards.cowbell.internal import holdings, layout
from cowcards.rl._cards import CARD_CELLS, Cells, count_cards

COWBELL_SIZE = 3 * 2 * len(CARD_CELLS)
CHICKENS_SIZE = len(chickens.ROWS)

_COPIES = count_cards(cowbell.DECK)
_MASKS = np.array(layout.MOVES_OF[: len(CARD_CELLS)], np.uint64)
_ROW_CELLS = {row: cell for cell, row in enumerate(chickens.ROWS)}


def cowbell_memory(view: cowbell.View) -> Cells:
    """For each other seat, the copies of each card that it must hold, then how many more it may."""
    if view.winner is not None:  # nothing is left to decide
        return np.zeros(COWBELL_SIZE, np.int8)
    hands, seat = holdings(view), view.seat or 0
    cells = np.zeros((3, 2, len(CARD_CELLS)), np.int8)
    unplaced = _COPIES - count_cards([*view.pile, *(card for hand in hands for card in hand.known)])
    for row, hand in enumerate(hands[seat + 1 :] + hands[:seat]):
        could_be = np.array(hand.unknown, np.uint64)[:, None] & _MASKS
        cells[row] = count_cards(hand.known), np.minimum((could_be != 0).sum(axis=0), unplaced)
    return cells.ravel()


def chickens_memory(view: chickens.View) -> Cells:
    """1 for each row that fits every answer of the round."""
    cells = np.zeros(CHICKENS_SIZE, np.int8)
    cells[[_ROW_CELLS[row] for row in FittingRows(view.board, view.rows)]] = 1
    return cells
