"""The two moves, and their notation."""

import re
from dataclasses import dataclass

from cowcards._errors import MalformedMoveError
from cowcards._fields import quoted
from cowcards._text import say
from cowcards._words import tidied
from cowcards.chickens._rows import parse_row


@dataclass(frozen=True, slots=True)
class _RowMove:
    row: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "row", parse_row(self.row))


@dataclass(frozen=True, slots=True)
class Set(_RowMove):
    """Hide a row behind the screen."""

    def __str__(self) -> str:
        return f"set {self.row}"


@dataclass(frozen=True, slots=True)
class Guess(_RowMove):
    """Lay a row, to be answered."""

    def __str__(self) -> str:
        return f"guess {self.row}"


Move = Set | Guess

_NOTATION = re.compile(r"\s*(set|guess)\b(.*)", re.IGNORECASE | re.DOTALL | re.ASCII)


def parse_move(text: str) -> Move:
    """The move for `set SHDH` or `guess CSDC`, with the row spelt in any way."""
    found = _NOTATION.match(tidied(text)) if isinstance(text, str) else None
    if found is None:
        raise MalformedMoveError(say("guessing-not-a-move", found=quoted(text)))
    verb, row = found.groups()
    return Set(row) if verb.lower() == "set" else Guess(row)
