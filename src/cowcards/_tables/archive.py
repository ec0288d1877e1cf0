"""Records of a table's finished games. A game in progress never leaves its table."""

from collections.abc import Sequence

from cowcards._tables import entries
from cowcards._tables.refusals import NotFoundError, NotNowError
from cowcards._tables.table import Table
from cowcards.records import Record


def finished(table: Table, number: int | None) -> int:
    """Checks that game `number` is over. With None, gives the latest that is."""
    latest = table.game_number - (table.play is not None and not table.game_over)
    if number is not None and number > table.game_number:
        raise NotFoundError(f"This table has not played a game {number}.")
    if (number or 1) > latest:
        raise NotNowError("That game is not over, so its hidden cards stay hidden.")
    return number or latest


def record(table_id: str, log: Sequence[entries.Entry], number: int, *, whole: bool) -> Record:
    """Game `number`, which must be over; with `whole`, its series up to that game."""
    table = entries.created(table_id, log[0])
    for entry in log[1:]:
        entries.apply(table, entry)
        if table.play and table.game_number == number and table.game_over:
            bots = [seat.level for seat in table.seats]
            return table.play.record(table.names(), bots, whole=whole)
    raise NotFoundError(f"This table has not finished a game {number}.")
