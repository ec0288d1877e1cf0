"""Finds the players that a table is waiting for, and writes their reminders, which name no card."""

from typing import Literal, NamedTuple

from cowcards._runtime.tables import clocks, holding
from cowcards._runtime.tables.table import Table
from cowcards._text import Message, listed, message

Reason = Literal["turn", "deal", "start"]

MOST_MISSED = 2
"""A player who times out this many turns in a row gets no reminders until they move again."""


class Notification(NamedTuple):
    table: str
    title: Message
    body: Message
    lifetime: float
    """The notification's time to live, in seconds."""


_DAY = 86_400


def awaited(table: Table) -> dict[str, Reason]:
    """Returns why each player is awaited. Someone who plays only against bots is never awaited."""
    if not table.had_players or not table.several_people or table.paused or table.ended:
        return {}
    reason: Reason
    if table.turn is not None:
        reason, seats = "turn", [] if table.timed_out else [table.seats[table.turn]]
    elif table.between_games:
        reason, seats = "deal", [seat for seat in table.seats if not seat.ready]
    elif table.status == "waiting" and not any(seat.open for seat in table.seats):
        reason, seats = "start", [seat for seat in table.seats if seat is table.host_seat]
    else:
        return {}
    return {
        seat.player: reason
        for seat in seats
        if seat.player and not seat.bot and seat.missed < MOST_MISSED
    }


def reminder(table: Table, player: str, reason: Reason, now: float) -> Notification:
    """Writes the reminder. It names the player, as several players may share a device."""
    names = table.names()
    seat = holding.seat_of(table, player)
    assert seat is not None
    title = message(f"notification-{reason}", name=names.pop(seat))
    body = message("notification-table", game=table.definition.title, others=listed(names))
    if table.deadline is None:
        return Notification(table.id, title, body, _DAY)
    left = table.deadline - now
    # Rounded up to a minute, or a day's clock would already read 23 hours.
    told = clocks.time_left(left + -left % 60 if table.slow else left)
    return Notification(table.id, title, message("notification-timed", table=body, time=told), left)


def invitation(table: Table, by: str | None, group: str) -> Notification:
    name = by or message("notice-unnamed")
    title = message("notification-invited", name=name, game=table.definition.title)
    lifetime = (table.settings.clock or 0) if table.slow else _DAY / 24
    return Notification(table.id, title, message("notification-group", group=group), lifetime)
