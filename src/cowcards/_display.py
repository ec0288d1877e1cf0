"""A position as a few lines of text, or as HTML for a notebook."""

from collections.abc import Sequence
from typing import NamedTuple

_CARD_STYLE = (
    "display:inline-block;box-sizing:border-box;margin:2px;padding:3px;vertical-align:middle;"
    "border:1px solid #8888;border-radius:6px;text-align:center;align-content:center;"
    "line-height:1.15;white-space:pre-line;"
)
_CELL_STYLE = "text-align:left;vertical-align:middle;padding:2px 10px 2px 0;"
FACE_DOWN = "background:repeating-linear-gradient(45deg,#566 0 3px,#899 3px 6px);"


class Tile(NamedTuple):
    """A card as it is drawn: its words, and the CSS of its size and colours."""

    face: str
    style: str


class Line(NamedTuple):
    """`text` is for plain text. HTML draws the `tiles`, and then the `note`."""

    label: str
    text: str
    tiles: Sequence[Tile] = ()
    note: str = ""


class Display(NamedTuple):
    sentences: Sequence[str]
    lines: Sequence[Line]

    def text(self) -> str:
        width = max((len(line.label) for line in self.lines), default=0)
        lines = (f"{line.label:<{width}}  {line.text}".rstrip() for line in self.lines)
        return "\n".join([*self.sentences, *lines])

    def html(self) -> str:
        from html import escape  # the browser's engine leaves this module out

        def row(line: Line) -> str:
            cards = "".join(
                f'<span style="{_CARD_STYLE}{tile.style}">{escape(tile.face)}</span>'
                for tile in line.tiles
            )
            label = f'<th style="{_CELL_STYLE}white-space:nowrap">{escape(line.label)}</th>'
            rest = f"{cards} {escape(line.note)}" if cards else escape(line.text)
            return f'<tr style="background:none">{label}<td style="{_CELL_STYLE}">{rest}</td></tr>'

        heading = "<br>".join(map(escape, self.sentences))
        return f"<div><p>{heading}</p><table>{''.join(map(row, self.lines))}</table></div>"
