"""The exact search: branch and bound on the guesses needed, summed over the codes left."""

from collections.abc import Iterator

from cowcards.chickens._solver.published import codes as code_sets
from cowcards.chickens._solver.published.codes import (
    COUNT,
    MISSES,
    Code,
    Codes,
    Symmetry,
    members,
    split,
)

_UNBOUNDED = 1 << 16
_BRANCHES = len(MISSES)
# By size, a lower bound on a set's total: at best, one code takes one guess, 13 take two, and the
# rest take three.
_BOUNDS = [size + max(0, size - 1) + max(0, size - 1 - _BRANCHES) for size in range(COUNT + 1)]
# The bounds less `2 * size - 1`, so that their sum over one guess's parts fits in a byte.
_BOUND_WEIGHTS = bytes(_BOUNDS[size] - 2 * size + 1 for size in range(COUNT))


class Search:
    """The search of one position. Its caches are freed with it, so memory does not grow."""

    def __init__(self) -> None:
        self._totals: dict[Codes, int] = {}
        self._bounds: dict[Codes, int] = {}

    def total(self, codes: Codes, group: list[Symmetry], limit: int = _UNBOUNDED) -> int:
        """The fewest guesses in all if that is under `limit`, or else a lower bound >= `limit`.

        `group` holds symmetries that map `codes` to itself, here and in the other methods.
        """
        size = codes.bit_count()
        if size <= 2:
            return _BOUNDS[size]
        if known := self._totals.get(codes):
            return known
        if (bound := self._bounds.get(codes, 0)) >= limit:
            return bound
        best, bound = limit, _UNBOUNDED
        for least, guess, _ in _candidates(codes, group):
            if least >= best:
                bound = min(bound, least)
                break
            total = self.total_after(codes, guess, group, best)
            best, bound = min(best, total), min(bound, total)
        (self._totals if best < limit else self._bounds)[codes] = bound
        return bound

    def total_after(
        self, codes: Codes, guess: Code, group: list[Symmetry], limit: int = _UNBOUNDED
    ) -> int:
        """Like `total`, with the first guess given."""
        parts = sorted(split(codes, guess), key=int.bit_count, reverse=True)
        bounds = [
            self._totals.get(part) or self._bounds.get(part) or _BOUNDS[part.bit_count()]
            for part in parts
        ]
        total = codes.bit_count() + sum(bounds)
        group = _stabiliser(guess, group)
        for part, bound in zip(parts, bounds, strict=True):
            if total >= limit:
                break
            total += self.total(part, group, limit - total + bound) - bound
        return total

    def best_guesses(self, codes: Codes, group: list[Symmetry]) -> Iterator[tuple[Code, set[Code]]]:
        """Each guess that reaches the fewest guesses in all, with the guesses equivalent to it."""
        total = self.total(codes, group)
        for least, guess, equivalents in _candidates(codes, group):
            if least > total:
                return
            if self.total_after(codes, guess, group, total + 1) == total:
                yield guess, equivalents

    def ends_within(self, codes: Codes, group: list[Symmetry], guesses: int) -> bool:
        """Whether some strategy with the minimum total never needs more than `guesses`."""
        size = codes.bit_count()
        # A code that takes d guesses lifts the total at least d - 2 above 2 * size - 1.
        if guesses >= min(size, 2 + self.total(codes, group) - (2 * size - 1)):
            return True
        return guesses > 1 and any(
            self.ends_within_after(codes, guess, group, guesses)
            for guess, _ in self.best_guesses(codes, group)
        )

    def ends_within_after(
        self, codes: Codes, guess: Code, group: list[Symmetry], guesses: int
    ) -> bool:
        group = _stabiliser(guess, group)
        return all(self.ends_within(part, group, guesses - 1) for part in split(codes, guess))


def _stabiliser(guess: Code, group: list[Symmetry]) -> list[Symmetry]:
    return [symmetry for symmetry in group if symmetry[guess] == guess]


def _candidates(codes: Codes, group: list[Symmetry]) -> Iterator[tuple[int, Code, set[Code]]]:
    """Guesses by the lower bound on their total, each once with its equivalents by symmetry."""
    bounds = list(code_sets.weigh_splits(codes, _BOUND_WEIGHTS))
    for code in members(codes):
        bounds[code] -= 2
    base = 3 * codes.bit_count() - _BRANCHES
    tried: set[Code] = set()
    for guess in sorted(range(COUNT), key=bounds.__getitem__):
        if guess not in tried:
            equivalents = {guess, *(symmetry[guess] for symmetry in group)}
            tried |= equivalents
            yield base + bounds[guess], guess, equivalents


def most_found(codes: Codes, guesses: int) -> tuple[int, Code]:
    """The most codes that can be found when only `guesses` remain, and the guess to start with."""
    if guesses == 1 or codes.bit_count() <= 2:
        return min(guesses, codes.bit_count()), next(members(codes))
    # No strategy finds more codes than it has guesses in its tree.
    reach = sum(_BRANCHES**depth for depth in range(guesses - 1))
    weights = bytes(min(size, reach) for size in range(COUNT))
    at_most = list(code_sets.weigh_splits(codes, weights))
    for code in members(codes):
        at_most[code] += 1
    best = 0, 0
    for _, guess, _ in _candidates(codes, code_sets.symmetries_of(codes) if guesses > 2 else []):
        if at_most[guess] > best[0] and (found := found_after(codes, guess, guesses)) > best[0]:
            best = found, guess
    return best


def found_after(codes: Codes, guess: Code, guesses: int) -> int:
    """Like `most_found`, with the first guess given."""
    later = (most_found(part, guesses - 1)[0] for part in split(codes, guess) if guesses > 1)
    return (codes >> guess & 1) + sum(later)
