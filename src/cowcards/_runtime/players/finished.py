"""What a change to a table means for its players: where they sit, and the games that ended."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cowcards._runtime.games.ladders import allows_help, rivals_in
from cowcards._runtime.players import ratings
from cowcards._runtime.tables.entries import Entry
from cowcards._runtime.tables.table import Table
from cowcards._runtime.wire.facts import ResultFact, Rung

_PROGRAM = "program"
"""The `level` that a result gives to a user's own bot."""


class Side(NamedTuple):
    """A seat in a finished game."""

    player: str | None = None
    """The player for whom the game counts."""
    name: str | None = None
    """A guest's or bot's name. A player's name is left out, so that deleting the player erases it.
    """
    level: str | None = None
    score: int = 0
    aided: bool = False
    """The person took a hint, took a move back, or let a bot move for them."""
    rated: bool = False
    """Whether the game changes this player's rating."""
    rounds: Sequence[tuple[int, bool]] = ()
    """See `RunningGame.rounds_guessed`."""


class FinishedGame(NamedTuple):
    id: str
    game: str
    sides: Sequence[Side]
    winner: int
    ended_at: float
    rated: bool = False
    shared_with: Sequence[int] = ()
    """The other winners, if a resignation ended a game of three or four."""
    played_out: bool = True
    """False if a resignation decided the game, which may then have no replay."""
    series: int = 1
    """The length of the table's series."""
    champions: Sequence[int] = ()
    """The series' champions, if this game ended the series."""
    aided_in_series: Sequence[int] = ()
    """The seats that took help in this game, or in an earlier game of the series."""

    @property
    def winners(self) -> list[int]:
        return [self.winner, *self.shared_with]

    def result(self, seat: int, *, reported: bool, rating: float | None = None) -> ResultFact:
        """Returns the result fact for the journal of the seat's player."""
        side = self.sides[seat]
        return ResultFact(
            at=self.ended_at,
            result=self.id,
            game=self.game,
            won=seat in self.winners,
            level=self._strongest_rival(seat),
            guesses=[guesses for guesses, _ in side.rounds],
            found_in=[guesses for guesses, found in side.rounds if found],
            aided=side.aided,
            rating=rating,
            reported=reported,
            rung=self._rung(seat),
        )

    def _rung(self, seat: int) -> Rung | None:
        level = self._strongest_rival(seat) or ""
        if (rival := rivals_in(self.game).get(level)) is None:
            return None
        helped = seat in self.aided_in_series and not allows_help(self.game, level)
        if rival.series == 1:
            return "helped" if helped and seat in self.winners else None
        if self.series < rival.series:
            return "open"
        if self.champions and seat not in self.champions:
            return "lost"
        return "helped" if helped else "won" if self.champions else "open"

    def _strongest_rival(self, seat: int) -> str | None:
        """Returns the strongest opponent's level, or None unless every opponent was a bot."""
        levels = [side.level or "" for number, side in enumerate(self.sides) if number != seat]
        if not all(levels):
            return None
        return max(levels, key=lambda level: ratings.of_bot(self.game, level).mu)


class TableNews(NamedTuple):
    """How a table's change affects players. It is stored in the same transaction as the change."""

    seated: Mapping[str, bool]
    """For each player, whether the table is on their list of tables."""
    finished: bool
    games: Sequence[FinishedGame]
    devices: Sequence[str]
    """The devices that the change seats. The change fails if one has been revoked meanwhile."""
    newcomers: Sequence[str]
    """The players whose names the change may have put in the log."""
    dealt: bool = False
    """Whether the change began a game."""


def news_of(table: Table, recorded: Sequence[Entry]) -> TableNews | None:
    """`recorded` is the table's newest entries. Returns None for an ordinary move."""
    if not table.had_players:
        return None
    before = table.version - len(recorded)
    settled = table.stakes.settled > before
    if not settled and table.details_changed <= before:
        return None
    games = [_finished(table)] if settled and table.stakes.winners else []
    return TableNews(
        {seat.player: not seat.dismissed for seat in table.seats if seat.player},
        table.status == "finished",
        [game for game in games if any(side.player for side in game.sides)],
        [entry["device"] for entry in recorded if "device" in entry],
        [e["player"] for e in recorded if e["type"] in ("join", "adopt") and "player" in e],
        any(entry["type"] == "deal" for entry in recorded),
    )


def place_of(result_id: str) -> tuple[str, int]:
    """Splits the id of a result from a table into the table's id and the game's number."""
    table_id, _, number = result_id.partition("/")
    return table_id, int(number)


def _finished(table: Table) -> FinishedGame:
    stakes, winners = table.stakes, table.stakes.winners
    scores = table.results[-1].scores if table.game_over else [0] * len(stakes.seats)
    rated = stakes.rated and not all(stakes.seats[seat].aided for seat in winners)
    sides = []
    for number, (stake, score) in enumerate(zip(stakes.seats, scores, strict=True)):
        player = stakes.counts_for(number)
        exempt = stake.adopted or (stake.aided and number in winners)
        moves_rating = rated and player is not None and not exempt
        rounds = table.game.rounds_guessed(number) if table.game and player else ()
        level = _PROGRAM if stake.program else stake.level
        sides.append(Side(player, stake.name, level, score, stake.aided, moves_rating, rounds))
    return FinishedGame(
        f"{table.id}/{table.game_number}",
        table.definition.name,
        sides,
        winners[0],
        table.updated,
        any(side.rated for side in sides),
        winners[1:],
        played_out=table.game_over,
        series=table.settings.games,
        champions=table.champions,
        aided_in_series=table.aided_in_series,
    )
