"""Undoing a move. With several people, it must never let anyone see something hidden."""

from cowcards._runtime.refusals import NotAllowedError, NotNowError
from cowcards._runtime.tables import moves
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.table import Table
from cowcards._text import message


def undoing_seat(table: Table) -> int | None:
    """Returns the seat that can undo a move now. The answer depends only on public events."""
    index = _undoable(table)
    return None if index is None else table.played[index].seat


def undo(change: Change, version: int | None = None) -> None:
    table, seat = change.table, change.own_seat()
    change.require_not_ended()
    if not table.undo_allowed:
        raise NotAllowedError(message("refusal-undo-off"))
    if table.paused:
        raise NotNowError(message("refusal-paused"))
    if table.game_over:
        raise NotNowError(message("refusal-game-over"))
    if version is not None and version < max(table.undone, table.dealt):
        raise NotNowError(message("refusal-undo-stale"))
    if not any(each.chosen and each.seat == seat for each in table.played):
        raise NotNowError(message("refusal-undo-nothing"))
    if undoing_seat(table) != seat:
        raise NotNowError(message("refusal-undo-final"))
    change.record("undo", seat=seat, keep=_undoable(table))
    moves.take_back(change, seat)


def _undoable(table: Table) -> int | None:
    """The index in `table.played` of the move that an undo would go back to."""
    played = table.played
    if table.turn is None or all(seat.level for seat in table.seats) or not table.undo_allowed:
        return None
    if not table.several_people:
        return next((n for n in reversed(range(len(played))) if played[n].chosen), None)
    return len(played) - 1 if len(played) > table.final_moves and not table.timed_out else None
