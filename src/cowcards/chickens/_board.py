"""The size of the game: how long a row is, what it may hold, and how many guesses it gets."""

from dataclasses import dataclass
from math import perm

from cowcards._errors import DataError
from cowcards._fields import Field, quoted
from cowcards._text import say

ALL_SUITS = "SHDCALBM"
LIMITS = {"places": (3, 6), "suits": (4, len(ALL_SUITS)), "guesses": (4, 12)}


@dataclass(frozen=True, slots=True)
class Board:
    """`Board()` is the published game. Without `repeats`, no row or guess has a suit twice."""

    places: int = 4
    suits: int = 4
    guesses: int = 7
    repeats: bool = True

    def __post_init__(self) -> None:
        for name, limits in LIMITS.items():
            object.__setattr__(self, name, Field(getattr(self, name), name).number(*limits))
        if not Field(self.repeats, "repeats").flag() and self.places > self.suits:
            cause = say("guessing-too-few-suits", places=self.places, suits=self.suits)
            raise DataError("repeats", cause)

    @property
    def letters(self) -> str:
        """The board's suits, in notation."""
        return ALL_SUITS[: self.suits]

    @property
    def size(self) -> int:
        """How many rows can be hidden."""
        return int(self.suits**self.places) if self.repeats else perm(self.suits, self.places)


PUBLISHED = Board()

# The catalog has a display name for each of these boards.
NAMED_BOARDS = {
    "printed": PUBLISHED,
    "little": Board(places=3, suits=4, guesses=6),
    "classic": Board(places=4, suits=6, guesses=10),
    "big": Board(places=5, suits=8, guesses=12),
    "giant": Board(places=6, suits=8, guesses=12),
}


def check_board(board: object) -> Board:
    if not isinstance(board, Board):
        raise DataError("board", say("guessing-not-a-board", found=quoted(board)))
    return board
