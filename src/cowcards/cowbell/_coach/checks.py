"""Compares two endings of a turn in fresh deals, which played no part in choosing them."""

from math import sqrt
from operator import gt, sub

from cowcards.cowbell._bots.search import Lookahead, variance
from cowcards.cowbell._coach.facts import Tally, advantages, better_placed
from cowcards.cowbell._core.bot_layout import CERTAIN
from cowcards.cowbell._core.layout import MAGNETS

_FEWEST_DEALS = 10


class Check:
    """The best ending's `chance`, its `lead` over the other, and that lead's standard `error`."""

    def __init__(self, search: Lookahead, best: int, other: int) -> None:
        self._search, self._trials = search, (search.trial(best), search.trial(other))
        self.deals = 0
        self.chance = self.lead = self.error = 0.0

    def deal(self, more: int) -> None:
        self._search.roll_out(self._trials, max(more, _FEWEST_DEALS))
        best, other = (trial.results for trial in self._trials)
        gaps = list(map(sub, best, other))
        self.deals = len(gaps)
        self.chance, self.lead = sum(best) / len(gaps) / CERTAIN, sum(gaps) / len(gaps) / CERTAIN
        self.error = sqrt(variance(gaps) / (len(gaps) - 1)) / CERTAIN

    def facts(self) -> tuple[str, ...]:
        """Says what the best ending achieved more often, or failing that,
        how often it did better."""
        best, other = self._trials
        # A turn that ends on a magnet isn't settled, as the cover depends on where the COWBELL is.
        last_moves = (self._search.core.turn.last_move(each.ending) for each in self._trials)
        settled = not any(
            MAGNETS >> move & 1 and each.rating < CERTAIN
            for move, each in zip(last_moves, self._trials, strict=True)
        )
        found = advantages(Tally(self.deals, best.counts), Tally(self.deals, other.counts), settled)
        if not found:
            ahead = sum(map(gt, best.results, other.results))
            behind = sum(map(gt, other.results, best.results))
            found = better_placed(ahead, behind, self.deals)
        return tuple(map(str, found))
