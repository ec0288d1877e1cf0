"""Running totals of a tournament."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate, compress
from math import sqrt

from cowcards._simulation.games import BELL, CHIPS, MOVES, NOBODY, WINNER, Batch

Z_95 = 1.959964


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    if not games:
        return 0.0, 1.0
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    total = games + Z_95**2
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


class Tally:
    """Running totals. All but `games`, `moves` and `seconds` count finished games only."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.games = 0
        self.moves = 0
        self.seconds = 0.0
        self.wins = [0] * players
        self.wins_by_seat = [0] * players
        self.chips = [0] * players
        self.lengths: Counter[int] = Counter()
        self.bell_games = 0
        """Games in which someone began with the COWBELL."""
        self.bell_wins = 0

    @property
    def finished(self) -> int:
        return sum(self.wins)

    def add(self, batch: Batch, seconds: float) -> None:
        self.games += len(batch.numbers)
        self.moves += sum(batch.column(MOVES))
        self.seconds += seconds
        for start in range(self.players):
            self._add_rotation(batch, start)

    def _add_rotation(self, batch: Batch, start: int) -> None:
        """Add the games that share a seating, by columns, as a loop by game would be too slow."""
        players = self.players
        rotation = batch.numbers.start + start
        columns = [batch.column(index, start, players) for index in range(CHIPS + players)]
        finished = None
        if NOBODY in columns[WINNER]:
            finished = [winner != NOBODY for winner in columns[WINNER]]
        kept = [list(compress(column, finished)) if finished else column for column in columns]
        self.lengths.update(kept[MOVES])
        for (winner, bell), games in Counter(zip(kept[WINNER], kept[BELL], strict=True)).items():
            self.wins_by_seat[winner] += games
            self.wins[(winner - rotation) % players] += games
            self.bell_games += games * (bell != NOBODY)
            self.bell_wins += games * (bell == winner)
        for seat in range(players):
            self.chips[(seat - rotation) % players] += sum(kept[CHIPS + seat])

    def length_spread(self) -> dict[str, float] | None:
        """The mean and some percentiles of the moves in a game."""
        if not self.finished:
            return None
        lengths = sorted(self.lengths)
        so_far = list(accumulate(self.lengths[length] for length in lengths))
        shares = {"min": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "p99": 0.99, "max": 1}
        total = sum(length * games for length, games in self.lengths.items())
        return {"mean": total / self.finished} | {
            name: lengths[bisect_left(so_far, share * self.finished)]
            for name, share in shares.items()
        }
