"""The rows of a board that fit some answers.

A set of rows is one integer, with a bit for each row, repeats or not, in the order of `ROWS`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import overload

from cowcards.chickens._board import Board
from cowcards.chickens._rows import Clue

_CACHED_BITS = 1 << 24  # enough for all the published board's clues, or 64 on the largest board
_CACHED_ROWS = 4096


def _in_at_least(sets: Sequence[int], every: int) -> list[int]:
    """At index n, the rows that are in n or more of `sets`. The last is empty."""
    counted = [every] + [0] * (len(sets) + 1)
    for rows in sets:
        for n in range(len(sets), 0, -1):
            counted[n] |= counted[n - 1] & rows
    return counted


class RowSets:
    """Makes and reads the sets of one board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        bits = int(board.suits**board.places)
        self._any = self.every = (1 << bits) - 1
        self._holding = {
            name: [self._with_suit_at(suit, place) for place in range(board.places)]
            for suit, name in enumerate(board.letters)
        }
        self._copies = {suit: _in_at_least(at, self._any) for suit, at in self._holding.items()}
        if not board.repeats:
            for at_least in self._copies.values():
                self.every &= ~at_least[2]
        self.giving = lru_cache(_CACHED_BITS // bits)(self._giving)
        self.only = lru_cache(_CACHED_BITS // bits)(self._only)
        self.row = lru_cache(_CACHED_ROWS)(self._row)

    def fitting(self, clues: Iterable[Clue]) -> int:
        rows = self.every
        for clue in clues:
            rows &= self.giving(clue)
        return rows

    def nth(self, rows: int, index: int) -> str:
        """The row at `index` in a set. String methods count bits much faster than a loop can."""
        digits = bin(rows)
        higher = rows.bit_count() - 1 - index
        return self.row(len(digits) - 1 - digits.replace("1", "0", higher).index("1"))

    def _with_suit_at(self, suit: int, place: int) -> int:
        suits = self._board.suits
        run = suits ** (self._board.places - 1 - place)
        period = "0" * run * (suits - 1 - suit) + "1" * run + "0" * run * suit
        return int(period * suits**place, 2)

    def _giving(self, clue: Clue) -> int:
        """Returns the set of rows that would give the clue's answer to the clue's guess."""
        rows, (guess, (red, blue)) = self._any, clue
        placed = [self._holding[suit][at] for at, suit in enumerate(guess)]
        shared = [self._copies[suit][guess.count(suit, 0, at + 1)] for at, suit in enumerate(guess)]
        for sets, count in ((placed, red), (shared, red + blue)):
            at_least = _in_at_least(sets, self._any)
            rows &= at_least[count] & ~at_least[count + 1]
        return rows

    def _only(self, row: str) -> int:
        """The set of just this row. It is empty if the row has another board's suit."""
        rows = self._any
        for place, suit in enumerate(row):
            rows &= self._holding[suit][place] if suit in self._holding else 0
        return rows

    def _row(self, bit: int) -> str:
        letters, row = self._board.letters, ""
        for _ in range(self._board.places):
            bit, suit = divmod(bit, len(letters))
            row = letters[suit] + row
        return row


row_sets = lru_cache(maxsize=8)(RowSets)


class FittingRows(Sequence[str]):
    """The rows of `board` that fit every clue. A row is built only when it is asked for."""

    def __init__(
        self, board: Board, clues: Iterable[Clue] = (), without: Iterable[str] = ()
    ) -> None:
        self._board, sets = board, row_sets(board)
        self._rows = sets.fitting(clues)
        for row in without:
            self._rows &= ~sets.only(row)

    def __len__(self) -> int:
        return self._rows.bit_count()

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return row_sets(self._board).nth(self._rows, range(len(self))[index])

    def __iter__(self) -> Iterator[str]:
        digits, row = f"{self._rows:b}"[::-1], row_sets(self._board).row
        return (row(bit) for bit, digit in enumerate(digits) if digit == "1")

    def __contains__(self, row: object) -> bool:
        if not isinstance(row, str) or len(row) != self._board.places:
            return False
        return bool(self._rows & row_sets(self._board).only(row))
