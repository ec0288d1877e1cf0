"""What a change to a table means for its players: where they sit, and the games that ended."""

from collections.abc import Sequence
from typing import NamedTuple

from cowcards._runtime.tables.entries import Entry
from cowcards._runtime.tables.table import Table


class Side(NamedTuple):
    """A seat in a finished game."""

    player: str | None = None
    """The player for whom the game counts."""
    name: str | None = None
    """Only a guest's or a bot's, so that no player's name outlives the player."""
    level: str | None = None
    score: int = 0
    aided: bool = False
    """The person took a hint, or let a bot move for them."""
    rated: bool = False
    """The game moves this player's rating."""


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
    """False if a resignation decided it, so that it may have no replay."""

    @property
    def winners(self) -> list[int]:
        return [self.winner, *self.shared_with]


class TableNews(NamedTuple):
    """It is stored in the transaction that stores the change."""

    seated: Sequence[str]
    finished: bool
    games: Sequence[FinishedGame]
    devices: Sequence[str]
    """Those that the change gives a seat. It fails if one has been shut out meanwhile."""


def news_of(table: Table, recorded: Sequence[Entry]) -> TableNews | None:
    """`recorded` are the table's latest entries. An ordinary move is no news."""
    if not table.had_players:
        return None
    settled = table.stakes.settled > table.version - len(recorded)
    if not settled and all(entry["type"] == "move" for entry in recorded):
        return None
    games = [_finished(table)] if settled and table.stakes.winners else []
    return TableNews(
        [seat.player for seat in table.seats if seat.player],
        table.status == "finished",
        [game for game in games if any(side.player for side in game.sides)],
        [entry["device"] for entry in recorded if "device" in entry],
    )


def place_of(result_id: str) -> tuple[str, int]:
    """The table and the number of a game that a table counted."""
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
        sides.append(Side(player, stake.name, stake.level, score, stake.aided, moves_rating))
    return FinishedGame(
        f"{table.id}/{table.game_number}",  # the page's own record has the same key
        table.definition.name,
        sides,
        winners[0],
        table.updated,
        any(side.rated for side in sides),
        winners[1:],
        played_out=table.game_over,
    )
