"""The two moves, and their notation."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import overload

from cowcards._errors import MalformedMoveError
from cowcards._fields import quoted
from cowcards._text import say
from cowcards._words import tidied
from cowcards.chickens._board import PUBLISHED, Board
from cowcards.chickens._fitting import FittingRows
from cowcards.chickens._rows import Clue, parse_row


@dataclass(frozen=True, slots=True, init=False)
class _RowMove:
    row: str

    def __init__(self, row: str, *, board: Board = PUBLISHED) -> None:
        object.__setattr__(self, "row", parse_row(row, board=board))


@dataclass(frozen=True, slots=True, init=False)
class Set(_RowMove):
    """Hide a row behind the screen."""

    def __str__(self) -> str:
        return f"set {self.row}"


@dataclass(frozen=True, slots=True, init=False)
class Guess(_RowMove):
    """Guess a row, which is then answered."""

    def __str__(self) -> str:
        return f"guess {self.row}"


Move = Set | Guess


def _unchecked_move(kind: type[Move], row: str) -> Move:
    move = object.__new__(kind)
    object.__setattr__(move, "row", row)
    return move


move_of: Callable[..., Move] = lru_cache(maxsize=1024)(_unchecked_move)
"""The move for a row that is in notation and has been checked against its board."""

_NOTATION = re.compile(r"\s*(set|guess)\b(.*)", re.IGNORECASE | re.DOTALL | re.ASCII)


def parse_move(text: str, *, board: Board = PUBLISHED) -> Move:
    """The move for `set SHDH` or `guess CSDC`, with the row spelt in any way."""
    found = _NOTATION.match(tidied(text)) if isinstance(text, str) else None
    if found is None:
        raise MalformedMoveError(say("guessing-not-a-move", found=quoted(text)))
    verb, row = found.groups()
    return (Set if verb.lower() == "set" else Guess)(row, board=board)


class LazyMoves(Sequence[Move]):
    """A move for each row that fits `clues`. Each is built only when it is asked for."""

    def __init__(self, kind: type[Move], board: Board, clues: Sequence[Clue]) -> None:
        self._kind, self._board, self._clues = kind, board, clues

    @cached_property
    def _rows(self) -> FittingRows:
        return FittingRows(self._board, self._clues)

    def __len__(self) -> int:
        return len(self._rows) if self._clues else self._board.size

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return list(map(self._move, self._rows[index]))
        return self._move(self._rows[index])

    def __iter__(self) -> Iterator[Move]:
        return map(self._move, self._rows)

    def __contains__(self, move: object) -> bool:
        return isinstance(move, self._kind) and move.row in self._rows

    def _move(self, row: str) -> Move:
        return move_of(self._kind, row)
