"""A league: a tournament for each pair of bots, and the ratings that come of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any

from cowcards._simulation.elo import MEAN, ratings
from cowcards._simulation.games import Tournament
from cowcards._simulation.report import Report, Reported, closing_lines
from cowcards._simulation.simulation import Simulation, game_number
from cowcards._simulation.tally import Tally
from cowcards._text import say
from cowcards._text.figures import decimal, percent

if TYPE_CHECKING:
    from cowcards.records import Record


def pairings(league: Tournament) -> list[Tournament]:
    """Gives each pair its own deals, as the intervals assume that every game is independent."""
    pairs = zip(combinations(league.bots, 2), combinations(league.names, 2), strict=True)
    return [
        replace(league, bots=bots, names=names, seed=f"{league.seed}/{number}")
        for number, (bots, names) in enumerate(pairs, 1)
    ]


class League(Reported):
    """What `league` returns. `pairs` has each pair's results, and `bots` has their names."""

    def __init__(self, league: Tournament, pairs: list[Simulation]) -> None:
        self._league, self.pairs = league, pairs
        self.bots, self.seed = list(league.names), league.seed
        bots = range(len(league.bots))
        self._wins = [[0 for _ in bots] for _ in bots]  # [a][b] is how often a beat b
        self._total = Tally(2)
        for (a, b), pair in zip(combinations(bots, 2), pairs, strict=True):
            self._wins[a][b], self._wins[b][a] = pair.wins
            self._total.games += pair.games
            self._total.moves += pair._tally.moves
            self._total.seconds += pair._tally.seconds
            self._total.wins[0] += pair._tally.finished
        self._ratings = ratings(self._wins)
        self._order = sorted(bots, key=lambda bot: -self._ratings[bot].elo)

    @property
    def games(self) -> int:
        """The number of games, over all the pairs."""
        return self._total.games

    @property
    def wins(self) -> list[int]:
        """Each bot's wins over all its pairs, in the order of the bots."""
        return list(map(sum, self._wins))

    @property
    def ratings(self) -> list[dict[str, Any]]:
        """Each `bot` with its `elo`, and the `low` and `high` of a 95% interval. Best first."""
        return [
            {"bot": self.bots[bot]}
            | {name: round(value, 1) for name, value in self._ratings[bot]._asdict().items()}
            for bot in self._order
        ]

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """Every pair's rows, with `pair`, `bot_0` and `bot_1` added.
        `game` is numbered across pairs."""
        return [
            row
            | {"game": index * pair.games + row["game"], "pair": index}
            | dict(zip(("bot_0", "bot_1"), pair.bots, strict=True))
            for index, pair in enumerate(self.pairs)
            for row in pair._read_rows()
        ]

    def record(self, game: int) -> "Record":
        """The game of `rows[game]`, as it was played."""
        pair, number = divmod(game_number(game, self.games), self._league.games)
        return self.pairs[pair].record(number)

    def to_dict(self) -> dict[str, Any]:
        """The totals, as `cowcards league --json` prints them."""
        league, total = self._league, self._total
        return {
            "game": league.game,
            "bots": list(self.bots),
            "seed": self.seed,
            "rules": league.definition.rules_dict(league.rules),
            "games": total.games,
            "unfinished": total.games - total.finished,
            "moves": total.moves,
            "seconds": total.seconds,
            "ratings": self.ratings,
            "pairs": [{"bots": p.bots, "seed": p.seed, "wins": p.wins} for p in self.pairs],
        }

    def _rate(self, bot: int, rivals: Sequence[int]) -> float | None:
        won = sum(self._wins[bot][rival] for rival in rivals)
        games = won + sum(self._wins[rival][bot] for rival in rivals)
        return won / games if games else None

    def _report(self) -> Report:
        table = []
        for bot in self._order:
            elo, low, high = (f"{value:.0f}" for value in self._ratings[bot])
            between = say("simulation-between", low=low, high=high)
            rate = self._rate(bot, self._order)
            share = "-" if rate is None else percent(rate)
            table.append([self.bots[bot], elo, between, decimal(self.wins[bot], 0), share])
        scale = say("simulation-elo-scale", mean=str(MEAN))
        notes = [scale, *closing_lines(self._league, self._total)]
        return Report(("elo", "interval", "wins", "rate"), table, notes)
