"""The ways to stop a rated game early: by resigning, or by everyone's agreement."""

from typing import NamedTuple

from cowcards._runtime.refusals import NotNowError
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.table import Table
from cowcards._text import message

PATIENCE_SECONDS = 600
"""How long one person can hold up a rated game, by not moving or by pausing it."""
_DAY = 86_400
_ABANDONED_DAYS = 7


class Abandonment(NamedTuple):
    seat: int
    at: float


def abandonment(table: Table) -> Abandonment | None:
    """Says who will forfeit, and when, if nobody acts in a rated game with no running clock."""
    if not table.stakes.binding:
        return None
    seat, since = table.turn, table.waiting_since
    if table.paused:
        seat = table.seats.index(table.host_seat) if table.host_seat else None
        since = table.paused_at
    if seat is None or not table.stakes.seats[seat].in_play:
        return None
    # The time is rounded up to a day, so that the table's stored due time seldom changes.
    return Abandonment(seat, (since // _DAY + 1 + _ABANDONED_DAYS) * _DAY)


def forfeit(change: Change) -> None:
    if abandoned := abandonment(change.table):
        change.record("resign", seat=abandoned.seat, final=True)


def before_leaving(change: Change, seat: int) -> None:
    stakes = change.table.stakes
    if stakes.binding and stakes.seats[seat].in_play:
        change.record("resign", seat=seat)


def before_stopping_others(change: Change, seat: int | None) -> None:
    """Makes the person in `seat` resign, as they are about to stop others finishing the game.

    None means the host. A host without a seat has no game to lose, and so is refused.
    """
    table = change.table
    if not table.stakes.binding:
        return
    if seat is None:
        if table.host_seat is None:
            raise NotNowError(message("refusal-rated-host-unseated"))
        seat = table.seats.index(table.host_seat)
    change.record("resign", seat=seat, final=True)


def call_off(change: Change, *, agree: bool) -> None:
    seat, stakes = change.own_seat(), change.table.stakes
    if not stakes.binding or seat not in stakes.in_play:
        raise NotNowError(message("refusal-call-off-needless"))
    if len(stakes.in_play) < 2:
        raise NotNowError(message("refusal-call-off-alone"))
    if not agree:
        if any(each.calls_off for each in stakes.seats):
            change.record("play_on", seat=seat)
    elif all(stakes.seats[other].calls_off for other in stakes.in_play if other != seat):
        change.record("end", agreed=True)
    elif not stakes.seats[seat].calls_off:
        change.record("call_off", seat=seat)


def overdue_at(table: Table) -> float | None:
    """When the others may end this pause, or give this turn to a bot, in a rated game."""
    if not table.stakes.binding:
        return None
    if table.paused:
        return table.paused_at + max(PATIENCE_SECONDS, table.settings.clock or 0)
    return None if table.settings.clock else table.turn_began + PATIENCE_SECONDS


def _is_overdue(change: Change) -> bool:
    at = overdue_at(change.table)
    return at is not None and change.now >= at


def is_stalling(change: Change, seat: int) -> bool:
    return change.table.turn == seat and _is_overdue(change)


def may_overrule_pause(change: Change) -> bool:
    return change.table.paused and _is_overdue(change)
