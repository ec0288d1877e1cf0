"""The exact search: branch and bound on the guesses needed, summed over the codes left."""

from collections.abc import Iterator

from cowcards.chickens._sets import (
    COUNT,
    MISSES,
    Code,
    Codes,
    Symmetry,
    members,
    split,
    symmetries,
    weigh_splits,
)

_UNBOUNDED = 1 << 16
_BRANCHES = len(MISSES)


def _floor(size: int) -> int:
    """No set does better than one code found at once, 13 on the next guess, the rest after."""
    return size + max(0, size - 1) + max(0, size - 1 - _BRANCHES)


_FLOORS = [_floor(size) for size in range(COUNT + 1)]
# A part's floor, less two guesses a code and plus one, which keeps a guess's sum within a byte.
_FLOOR_WEIGHTS = bytes(_FLOORS[size] - 2 * size + 1 for size in range(COUNT))


class Search:
    """One question's worth of search. What it learns is dropped with it, so memory stays flat."""

    def __init__(self) -> None:
        self._totals: dict[Codes, int] = {}
        self._floors: dict[Codes, int] = {}

    def total(self, codes: Codes, alike: list[Symmetry], limit: int = _UNBOUNDED) -> int:
        """The fewest guesses in all, if that is under `limit`; else some floor of `limit` or more.

        Each symmetry in `alike` must turn `codes` into itself.
        """
        size = codes.bit_count()
        if size <= 2:
            return _FLOORS[size]
        if known := self._totals.get(codes):
            return known
        if (floor := self._floors.get(codes, 0)) >= limit:
            return floor
        best, floor = limit, _UNBOUNDED
        for least, guess, _ in _promising(codes, alike):
            if least >= best:
                floor = min(floor, least)
                break
            total = self.total_after(codes, guess, alike, best)
            best, floor = min(best, total), min(floor, total)
        (self._totals if best < limit else self._floors)[codes] = floor
        return floor

    def total_after(
        self, codes: Codes, guess: Code, alike: list[Symmetry], limit: int = _UNBOUNDED
    ) -> int:
        """As `total`, with the first guess given."""
        parts = sorted(split(codes, guess), key=int.bit_count, reverse=True)
        floors = [
            self._totals.get(part) or self._floors.get(part) or _FLOORS[part.bit_count()]
            for part in parts
        ]
        total = codes.bit_count() + sum(floors)
        alike = _keeping(guess, alike)
        for part, floor in zip(parts, floors, strict=True):
            if total >= limit:
                break
            total += self.total(part, alike, limit - total + floor) - floor
        return total

    def best_guesses(self, codes: Codes, alike: list[Symmetry]) -> Iterator[tuple[Code, set[Code]]]:
        """Each guess that reaches the fewest guesses in all, with its mirror images."""
        total = self.total(codes, alike)
        for least, guess, images in _promising(codes, alike):
            if least > total:
                return
            if self.total_after(codes, guess, alike, total + 1) == total:
                yield guess, images

    def ends_within(self, codes: Codes, alike: list[Symmetry], guesses: int) -> bool:
        """Whether some way to the fewest guesses in all never needs more than `guesses`."""
        size = codes.bit_count()
        # A code that takes d guesses lifts the total at least d - 2 above 2 * size - 1.
        if guesses >= min(size, 2 + self.total(codes, alike) - (2 * size - 1)):
            return True
        return guesses > 1 and any(
            self.ends_within_after(codes, guess, alike, guesses)
            for guess, _ in self.best_guesses(codes, alike)
        )

    def ends_within_after(
        self, codes: Codes, guess: Code, alike: list[Symmetry], guesses: int
    ) -> bool:
        alike = _keeping(guess, alike)
        return all(self.ends_within(part, alike, guesses - 1) for part in split(codes, guess))


def _keeping(guess: Code, alike: list[Symmetry]) -> list[Symmetry]:
    return [symmetry for symmetry in alike if symmetry[guess] == guess]


def _promising(codes: Codes, alike: list[Symmetry]) -> Iterator[tuple[int, Code, set[Code]]]:
    """One of each family of mirrored guesses, with a floor on its total, lowest floor first."""
    floors = list(weigh_splits(codes, _FLOOR_WEIGHTS))
    for code in members(codes):
        floors[code] -= 2
    base = 3 * codes.bit_count() - _BRANCHES
    tried: set[Code] = set()
    for guess in sorted(range(COUNT), key=floors.__getitem__):
        if guess not in tried:
            images = {guess, *(symmetry[guess] for symmetry in alike)}
            tried |= images
            yield base + floors[guess], guess, images


def most_found(codes: Codes, guesses: int) -> tuple[int, Code]:
    """The most codes that can be found when only `guesses` remain, and the guess to start with."""
    if guesses == 1 or codes.bit_count() <= 2:
        return min(guesses, codes.bit_count()), next(members(codes))
    # No strategy finds more codes than it has guesses in its tree.
    reach = sum(_BRANCHES**depth for depth in range(guesses - 1))
    weights = bytes(min(size, reach) for size in range(COUNT))
    ceilings = list(weigh_splits(codes, weights))
    for code in members(codes):
        ceilings[code] += 1
    best = 0, 0
    for _, guess, _ in _promising(codes, symmetries(codes) if guesses > 2 else []):
        if ceilings[guess] > best[0] and (found := found_after(codes, guess, guesses)) > best[0]:
            best = found, guess
    return best


def found_after(codes: Codes, guess: Code, guesses: int) -> int:
    """As `most_found`, with the first guess given."""
    later = (most_found(part, guesses - 1)[0] for part in split(codes, guess) if guesses > 1)
    return (codes >> guess & 1) + sum(later)
