"""Keeps a table's turn clocks fair after an outage or a change of the system clock."""

from collections.abc import Iterable

from cowcards._runtime.tables import duties
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.table import Table
from cowcards._text import Message, message

Outage = tuple[float, float]
"""The start and the end of a time in which nobody could move."""

_TOLERANCE_SECONDS = 1
_UNITS = {"day": 86_400, "hour": 3600, "minute": 60}


def time_left(seconds: float) -> Message:
    """Tells a player how long they have, in the largest unit of which there are two."""
    whole = max(0, round(seconds))
    unit = next((unit for unit, size in _UNITS.items() if whole >= 2 * size), "second")
    return message("clock-you-have", unit=unit, count=whole // _UNITS.get(unit, 1))


def correction(table: Table, now: float, outages: Iterable[Outage]) -> float:
    """The seconds to shift the table's times: forward after an outage, or back with the clock."""
    if table.status != "playing":
        return 0
    if table.updated > now + _TOLERANCE_SECONDS and duties.next_duty(table):
        return now - table.updated
    if table.settings.clock is None or table.paused:
        return 0
    lost = sum(max(0, min(end, now) - max(start, table.updated)) for start, end in outages)
    return lost if lost > _TOLERANCE_SECONDS else 0


def correct(outages: Iterable[Outage], change: Change) -> None:
    if seconds := correction(change.table, change.now, outages):
        change.record("shift", seconds=round(seconds, 3))
