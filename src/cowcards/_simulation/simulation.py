"""The results of one tournament."""

from array import array
from collections.abc import Iterator
from functools import cached_property
from operator import index
from typing import TYPE_CHECKING, Any

from cowcards._simulation.archive import Archive
from cowcards._simulation.entrants import is_built_in
from cowcards._simulation.games import Batch, Tournament, play_batch, replay
from cowcards._simulation.report import Report, Reported, closing_lines
from cowcards._simulation.rows import Rows
from cowcards._simulation.tally import Tally, interval
from cowcards._text import listed, say
from cowcards._text.figures import decimal, percent

if TYPE_CHECKING:
    from cowcards.records import Record


class Simulation(Reported):
    """What `simulate` returns. Each list is in the order of the bots, unless it is by seat."""

    def __init__(self, tournament: Tournament, archive: Archive) -> None:
        self._tournament, self._archive = tournament, archive
        self._tally = Tally(len(tournament.bots))
        self._offsets = array("q")

    def _add(self, batch: Batch, seconds: float) -> None:
        self._tally.add(batch, seconds)
        if not self._tournament.in_core:  # replaying in the core is faster than reading a disk
            self._offsets.append(self._archive.add(batch))

    @property
    def bots(self) -> list[str]:
        """The bots' names."""
        return list(self._tournament.names)

    @property
    def seed(self) -> str:
        """The seed that was given, or else the seed that was chosen at random."""
        return self._tournament.seed

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def unfinished(self) -> int:
        """The number of games that reached `move_cap`. Nobody wins them."""
        return self._tally.games - self._tally.finished

    @property
    def wins(self) -> list[int]:
        return list(self._tally.wins)

    @property
    def wins_by_seat(self) -> list[int]:
        return list(self._tally.wins_by_seat)

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """Wilson's 95% interval for each bot's share of the finished games."""
        return [interval(wins, self._tally.finished) for wins in self._tally.wins]

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each game, ready for `pandas.DataFrame`."""
        return list(self._read_rows())

    def record(self, game: int) -> "Record":
        """The game of `rows[game]`, as it was played."""
        from cowcards.records import Record
        from cowcards.records.internal import LONGEST_NAME

        tournament, number = self._tournament, game_number(game, self.games)
        moves = None
        if tournament.has_own_bots:
            batch = self._archive.read(self._offsets[number // tournament.batch_size])
            moves = batch.moves_of(number)
        names = [name[-LONGEST_NAME:] for name in tournament.by_seat(number, tournament.names)]
        bots = tournament.by_seat(number, tournament.bots)
        levels = [str(bot).lower() if is_built_in(bot) else None for bot in bots]
        return Record(replay(tournament, number, moves), names, levels)

    def to_dict(self) -> dict[str, Any]:
        """The totals, as `cowcards simulate --json` prints them."""
        tournament, tally, finished = self._tournament, self._tally, self._tally.finished
        return {
            "bots": self.bots,
            "seed": self.seed,
            "rules": tournament.definition.rules_dict(tournament.rules),
            "games": self.games,
            "unfinished": self.unfinished,
            "moves": tally.moves,
            "seconds": tally.seconds,
            "wins": self.wins,
            "intervals": self.intervals,
            "wins_by_seat": self.wins_by_seat,
            "mean_chips": [chips / finished if finished else None for chips in tally.chips],
            "lengths": tally.length_spread(),
        }

    def _read_rows(self) -> Iterator[dict[str, Any]]:
        tournament = self._tournament
        batches: Iterator[Batch] = map(self._archive.read, self._offsets)
        if tournament.in_core:
            batches = (play_batch(tournament, numbers) for numbers in tournament.batches())
        return (row for batch in batches for row in Rows(tournament.names, batch))

    def _report(self) -> Report:
        tournament, tally = self._tournament, self._tally
        table, notes = [], []
        for bot, wins, chips in zip(self.bots, tally.wins, tally.chips, strict=True):
            figures = ["-"] * 3
            if finished := tally.finished:
                low, high = interval(wins, finished)
                between = say("simulation-between", low=percent(low), high=percent(high))
                figures = [percent(wins / finished), between, decimal(chips / finished, 1)]
            table.append([bot, decimal(wins, 0), *figures])
        if spread := tally.length_spread():
            rates = listed([percent(wins / tally.finished) for wins in tally.wins_by_seat])
            lengths = {name: round(moves, 1) for name, moves in spread.items()}
            notes = [say("simulation-seats", rates=rates), say("simulation-lengths", **lengths)]
        columns = "wins", "rate", "interval", tournament.definition.score
        return Report(columns, table, [*notes, *closing_lines(tournament, tally)])


def game_number(game: int, games: int) -> int:
    """`game` as an index among `games`. As in a list, a negative one counts from the end."""
    if not -games <= index(game) < games:
        raise IndexError(say("simulation-no-game", found=str(game), last=games - 1))
    return index(game) % games
