"""How a round in play prints, and draws itself in a notebook."""

from collections.abc import Sequence

from cowcards._display import FACE_DOWN, Line, Tile
from cowcards._text import say
from cowcards.chickens._rows import GLYPHS, Clue

_SIZE = "width:1.7em;height:2.1em;font-size:18px;"


def round_lines(hidden: str | None, places: int, clues: Sequence[Clue]) -> list[Line]:
    """The hidden row, face down if it is None, and each guess with its answer."""
    tiles = _tiles(hidden) if hidden else [Tile("", _SIZE + FACE_DOWN)] * places
    lines = [Line(say("display-hidden-row"), hidden or "?" * places, tiles)]
    for number, (guess, given) in enumerate(clues, 1):
        label = say("display-guess", number=number)
        lines.append(Line(label, f"{guess}  {given}", _tiles(guess), str(given)))
    return lines


def _tiles(row: str) -> list[Tile]:
    return [
        Tile(GLYPHS[suit], f"{_SIZE}background:#fff;color:{'#c22f28' if suit in 'HD' else '#000'}")
        for suit in row
    ]
