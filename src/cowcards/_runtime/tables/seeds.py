"""Derives the seeds of deals and bots from one seed.

A seed must give the same play in every release, so the order in which seeds are drawn is fixed.
"""

from random import Random

from cowcards._runtime.tables.table import Table


class Seeds:
    """A source of seeds. With no `seed`, every method returns None, meaning fresh randomness."""

    def __init__(self, seed: int | None = None) -> None:
        self._series = seed
        self._restart(seed)

    def _restart(self, seed: int | None) -> None:
        self.root = seed
        self._random = None if seed is None else Random(seed)

    def draw(self) -> int | None:
        return self._random.getrandbits(63) if self._random else None

    def renew(self) -> None:
        """Reseeds the bots and hints for a rematch. Call it after the rematch is dealt."""
        self._restart(self.draw())

    def for_game(self, index: int) -> str | None:
        """The seed that `cowbell.Series` would give this game of the series."""
        if self._series is None:
            return None
        return f"{self._series}/{index}" if index else str(self._series)

    def for_next_deal(self, table: Table) -> str | None:
        if table.champions:
            self._series = self.draw()
        return self.for_game(0 if table.champions else len(table.series))


UNSEEDED = Seeds()
