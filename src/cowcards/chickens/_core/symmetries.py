"""The ways to reorder the places and rename the suits that leave every guess so far as it is.

Such a change turns any guess into one that is just as good, so only the first of each kind needs
trying. A symmetry is a word: an octal digit for each place, which names the place that it takes
its card from, and in the high half a hexadecimal digit for each suit, which is 8 plus its new name.
That digit is 0 for a suit that no guess has used, as those can be renamed freely.
"""

from functools import cache
from itertools import permutations

import cython

LEVELS = 24
MOST = 720


@cache
def _orders(places: int) -> list[int]:
    orders = permutations(range(places))
    return [sum([source << 3 * place for place, source in enumerate(each)]) for each in orders]


class Symmetries:
    """Level 0 holds the position's symmetries, and level n those left after n more guesses."""

    def __init__(self, places: int, repeats: bool, guesses: list[int]) -> None:
        if not cython.compiled:
            self.words = [0] * (LEVELS * MOST)
            self.counts, self.used = [0] * LEVELS, [0] * LEVELS
        self.places, self.repeats = places, repeats
        for index, order in enumerate(_orders(places)):
            self.words[index] = order
            self.counts[0] = index + 1
        for guess in guesses:
            self.narrow(0, 0, guess)

    def narrow(self, level: int, into: int, guess: int) -> None:
        """Fill level `into` with the symmetries of `level` that leave `guess` as it is."""
        kept, used = 0, self.used[level]
        for index in range(self.counts[level]):
            word = self.words[level * MOST + index]
            for place in range(self.places):
                old, new = guess >> 3 * (word >> 3 * place & 7) & 7, guess >> 3 * place & 7
                name = word >> 32 + 4 * old & 15
                if not name and not used >> new & 1:
                    word |= (8 + new) << 32 + 4 * old
                elif name != 8 + new:
                    break
            else:
                self.words[into * MOST + kept] = word
                kept += 1
        for place in range(self.places):
            used |= 1 << (guess >> 3 * place & 7)
        self.counts[into], self.used[into] = kept, used

    def is_first(self, level: int, guess: int, absent: int) -> bool:
        """Whether no earlier row is known to be just as good. `absent` suits are in no row left."""
        if not self.spares_in_order(guess, absent):
            return False
        for index in range(self.counts[level]):
            word, taken = self.words[level * MOST + index], self.used[level]
            for place in range(self.places - 1, -1, -1):
                old, own = guess >> 3 * (word >> 3 * place & 7) & 7, guess >> 3 * place & 7
                if not word >> 32 + 4 * old & 8:
                    new = 0
                    while taken >> new & 1:
                        new += 1
                    taken |= 1 << new
                    word |= (8 + new) << 32 + 4 * old
                new = word >> 32 + 4 * old & 7
                if new < own:
                    return False
                if new > own:
                    break
        return True

    def spares_in_order(self, guess: int, absent: int) -> bool:
        """Absent suits all score alike, so a guess need only use the first of them."""
        for place in range(self.places - 1, -1, -1):
            suit = 1 << (guess >> 3 * place & 7)
            if absent & suit:
                if absent & suit - 1:
                    return False
                if not self.repeats:
                    absent ^= suit
        return True

    def of_position(self) -> list[int]:
        return [self.words[index] for index in range(self.counts[0])]
