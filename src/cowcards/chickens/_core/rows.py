"""Lists of rows, each kept both as words and as planes. `scoring.py` describes the two."""

from array import array
from collections.abc import MutableSequence

import cython

if not cython.compiled:
    from cowcards.chickens._core.scoring import score, weigh
    from cowcards.chickens._core.symmetries import Symmetries

ANSWERS = 28
BLOCK = 64
PLANES = 14
COUNTS = 6


class Rows:
    """Holds up to `room` rows. The caller must stay within that, and add only valid rows."""

    def __init__(self, places: int, room: int) -> None:
        self.places, self.size = places, 0
        self.words = array("Q", [0]) * max(room, 1)
        self.planes = bytearray((room // BLOCK + 1) * BLOCK * PLANES)

    def __len__(self) -> int:
        return self.size

    def word(self, index: int) -> int:
        return self.words[index]

    def listed(self) -> list[int]:
        return [self.words[index] for index in range(self.size)]

    def add(self, word: int) -> None:
        at = self.size // BLOCK * BLOCK * PLANES + self.size % BLOCK
        self.words[self.size] = word
        self.size += 1
        for plane in range(COUNTS):
            self.planes[at + plane * BLOCK] = word >> 3 * plane & 7
        for plane in range(PLANES - COUNTS):
            self.planes[at + (COUNTS + plane) * BLOCK] = word >> 32 + 4 * plane & 7

    def fill(self, suits: int, repeats: bool, word: int, left: int) -> None:
        """Add every row that begins as `word` does and has `left` more places, in order."""
        if not left:
            self.add(word)
            return
        for suit in range(suits):
            one = 1
            one <<= 32 + 4 * suit
            if repeats or not word & one:
                self.fill(suits, repeats, word + one + (suit << 3 * (left - 1)), left - 1)

    def split(self, guess: int) -> list[int]:
        """How many of the rows give each answer."""
        sizes = array("i", [0]) * ANSWERS
        for index in range(self.size):
            sizes[score(self.words[index], guess)] += 1
        return [sizes[index] for index in range(ANSWERS)]

    def giving(self, guess: int, answer: int) -> "Rows":
        kept = Rows(self.places, self.split(guess)[answer])
        for index in range(self.size):
            if score(self.words[index], guess) == answer:
                kept.add(self.words[index])
        return kept

    def nearest(self, clues: list[tuple[int, int]]) -> tuple[int, "Rows"]:
        """The most clues that any row fits, and the rows that fit so many."""
        fitted = array("i", [0]) * self.size
        for guess, answer in clues:
            for index in range(self.size):
                fitted[index] += score(self.words[index], guess) == answer
        most, kept = 0, Rows(self.places, self.size)
        for index in range(self.size):
            if fitted[index] > most:
                most, kept.size = fitted[index], 0
            if fitted[index] == most:
                kept.add(self.words[index])
        return most, kept

    def absent(self) -> int:
        """A bit for each suit that none of the rows has."""
        counts = 0
        for index in range(self.size):
            counts |= self.words[index]
        return absent_from(counts)

    def distinct(self, symmetries: "Symmetries", absent: int, for_now: bool) -> "Rows":
        """The guesses worth trying for the rest of the search, or with `for_now` only next."""
        kept = Rows(self.places, self.size)
        with cython.nogil:
            for index in range(self.size):
                word = self.words[index]
                if symmetries.spares_in_order(word, absent) and (
                    not for_now or symmetries.is_first(0, word, absent)
                ):
                    kept.add(word)
        return kept

    def weigh(self, rows: "Rows", curves: MutableSequence[int]) -> tuple[int, "array[int]"]:
        """Calls `scoring.weigh` for these guesses. Returns the best guess and all first sums."""
        sums = array("i", [0]) * (2 + 2 * self.size)
        weights = sums
        with cython.nogil:
            lightest = weigh(
                self.planes, self.size, self.places, rows.words, 0, rows.size, curves, weights
            )
        return lightest, sums[2 : 2 + self.size]


def absent_from(counts: int) -> int:
    """The suits that are missing from the bitwise or of some rows."""
    absent = 0
    for suit in range(8):
        if not counts >> 32 + 4 * suit & 7:
            absent |= 1 << suit
    return absent
