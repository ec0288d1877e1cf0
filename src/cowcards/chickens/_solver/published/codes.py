"""Sets of codes as 256-bit masks, and the tables that split one by every guess at once.

A code is a row's index in `ROWS`. The tables keep one byte per guess inside big integers, so that
a single addition does the work of a loop over all 256 guesses.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from cowcards.chickens._rows import FOUND, LENGTH, ROWS, SUITS, Answer, Clue

Code = int
Codes = int
Symmetry = bytes  # a `bytes.translate` table from each code to its equivalent

COUNT = len(ROWS)
EVERY_CODE: Codes = (1 << COUNT) - 1
CODE: dict[str, Code] = {row: code for code, row in enumerate(ROWS)}

# Every answer but four reds. Three reds and a blue can't happen.
MISSES = tuple(
    Answer(red, blue)
    for red, blue in product(range(LENGTH), range(LENGTH + 1))
    if red + blue <= LENGTH and (red, blue) != (LENGTH - 1, 1)
)


class _Tables(NamedTuple):
    fitting: list[tuple[Codes, ...]]  # indexed [guess][miss]: the codes that give that answer
    tally: list[int]  # [code] has a byte for each (miss, guess), 1 if the code gives that answer


def _packed(values: Iterable[int]) -> int:
    return int.from_bytes(bytes(values), "little")


def _marking(byte: int, mark: int, blank: int) -> bytes:
    """A `bytes.translate` table that picks out one value."""
    return bytes([blank] * byte + [mark] + [blank] * (255 - byte))


@cache
def _tables() -> _Tables:
    red = {
        (place, suit): _packed(row[place] == suit for row in ROWS)
        for place, suit in product(range(LENGTH), SUITS)
    }
    shared = {
        (suit, count): _packed(min(row.count(suit), count) for row in ROWS)
        for suit, count in product(SUITS, range(LENGTH + 1))
    }
    # An answer's byte is 16 for each red and 1 for each red or blue.
    keys = [17 * miss.red + miss.blue for miss in MISSES]
    as_digits = [_marking(key, ord("1"), ord("0")) for key in keys]
    as_ones = [_marking(key, 1, 0) for key in keys]
    tables = _Tables([], [])
    for row in ROWS:
        reds = sum(red[card] for card in enumerate(row))
        both = sum(shared[suit, row.count(suit)] for suit in SUITS)
        # Swapping the guess and the hidden row gives the same answer, so this fills both tables.
        answers = (16 * reds + both).to_bytes(COUNT, "little")
        tables.fitting.append(tuple(int(answers[::-1].translate(t), 2) for t in as_digits))
        tables.tally.append(int.from_bytes(b"".join(map(answers.translate, as_ones)), "little"))
    return tables


def members(codes: Codes) -> Iterator[Code]:
    while codes:
        lowest = codes & -codes
        yield lowest.bit_length() - 1
        codes ^= lowest


def rows_of(codes: Codes) -> tuple[str, ...]:
    return tuple(ROWS[code] for code in members(codes))


def fitting(clues: Iterable[Clue]) -> Codes:
    """The codes that would have given every one of these answers."""
    codes = EVERY_CODE
    for guess, given in clues:
        code = CODE[guess]
        codes &= 1 << code if given == FOUND else _tables().fitting[code][MISSES.index(given)]
    return codes


def split(codes: Codes, guess: Code) -> list[Codes]:
    """The parts into which a guess's answers divide the codes, less the guess itself."""
    return [part for answering in _tables().fitting[guess] if (part := codes & answering)]


def weigh_splits(codes: Codes, weights: bytes) -> bytes:
    """For every guess at once, the sum of `weights[size]` over all 13 parts, empty ones too.

    Each sum must fit in a byte.
    """
    tally = _tables().tally
    sizes = sum(tally[code] for code in members(codes)).to_bytes(len(MISSES) * COUNT, "little")
    weighed = sizes.translate(weights)
    by_miss = (weighed[start : start + COUNT] for start in range(0, len(weighed), COUNT))
    return sum(int.from_bytes(block, "little") for block in by_miss).to_bytes(COUNT, "little")


@cache
def _all_symmetries() -> tuple[Symmetry, ...]:
    """Every way to reorder the places and rename the suits. None of them changes an answer."""
    reorders = [
        bytes(CODE[row[a] + row[b] + row[c] + row[d]] for row in ROWS)
        for a, b, c, d in permutations(range(LENGTH))
    ]
    renames = [
        bytes(map(CODE.__getitem__, map("".join, product(names, repeat=LENGTH))))
        for names in permutations(SUITS)
    ]
    return tuple(reorder.translate(rename) for reorder, rename in product(reorders, renames))


def symmetries_of(codes: Codes) -> list[Symmetry]:
    """The symmetries that map this set to itself, and so map any guess to an equally good one."""
    inside = bytes(members(codes))
    return [
        each for each in _all_symmetries() if not inside.translate(each).translate(None, inside)
    ]
