"""Explains why a move loses a sure win, from what the search found after that move."""

from cowcards._text import Message, message
from cowcards.cowbell._cards import label_of
from cowcards.cowbell._moves import Move, Play
from cowcards.cowbell._puzzles.search import Ending, line_after
from cowcards.cowbell._view import View

_KEYS = {
    Ending.TURN_OVER: "turn-over",
    Ending.NO_BELL: "no-bell",
    Ending.MUST_DRAW: "must-draw",
    Ending.NOTHING_FITS: "nothing-fits",
}


def mistake_in(view: View, move: Move) -> Message | None:
    """Explains why a legal move loses the seat's sure win,
    or returns None if the win is still sure."""
    line = line_after(view, move)
    if line.ending is Ending.OUT:
        return None
    count, left = len(line.left), label_of(line.left[0])
    if not isinstance(move, Play):
        return message("puzzle-stopped", count=count)
    when, card = "later" if line.moves else "now", label_of(move.card)
    return message(f"puzzle-{when}-{_KEYS[line.ending]}", card=card, count=count, left=left)
