"""Turns rows and answers into the core's numbers, and back."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from cowcards.chickens._board import ALL_SUITS, Board
from cowcards.chickens._core.rows import Rows
from cowcards.chickens._rows import Answer

_OCTAL = str.maketrans(ALL_SUITS, "01234567")


def word_of(row: str) -> int:
    counts = sum(1 << 4 * ALL_SUITS.index(suit) for suit in row)
    return counts << 32 | int(row.translate(_OCTAL), 8)


@cache
def _spellings(places: int) -> list[str]:
    return list(map("".join, product(ALL_SUITS, repeat=places)))


def rows_from(words: Iterable[int], places: int) -> list[str]:
    heads, tails = _spellings(places - 3), _spellings(3)
    return [heads[word >> 9 & 0o777] + tails[word & 0o777] for word in words]


@cache
def answers_on(places: int) -> tuple[Answer, ...]:
    """Each answer at the index that is its number in the core."""
    return tuple(
        Answer(places - wrong, wrong - missing)
        for wrong in range(places + 1)
        for missing in range(wrong + 1)
    )


def every_row(board: Board) -> Rows:
    """Returns all the board's rows. The result is shared, so never modify it."""
    return _every_row(board.places, board.suits, board.repeats)


@lru_cache(maxsize=8)
def _every_row(places: int, suits: int, repeats: bool) -> Rows:
    rows = Rows(places, Board(places, suits, repeats=repeats).size)
    rows.fill(suits, repeats, 0, places)
    return rows


def gathered(words: list[int], places: int) -> Rows:
    rows = Rows(places, len(words))
    for word in words:
        rows.add(word)
    return rows
