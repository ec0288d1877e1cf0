"""Who is at a table now. It is never stored, so it never changes a table's version."""

from collections.abc import Iterable
from typing import NamedTuple

from cowcards._runtime.tables.table import SPECTATOR, Table


class Presence(NamedTuple):
    seats: frozenset[int] = frozenset()
    host: bool = False
    spectators: int = 0
    looking: frozenset[int] = frozenset()
    """The seats that have a visible screen."""


NOBODY = Presence()


def of_device(table: Table, tokens: Iterable[str | None], *, hidden: bool) -> Presence:
    actors = [table.holder(token) or SPECTATOR for token in tokens]
    seats = frozenset(actor.seat for actor in actors if actor.seat is not None)
    host = any(actor.host for actor in actors)
    return Presence(seats, host, int(not seats and not host), frozenset() if hidden else seats)


def combined(parts: Iterable[Presence]) -> Presence:
    total = NOBODY
    for part in parts:
        spectators = total.spectators + part.spectators
        looking = total.looking | part.looking
        total = Presence(total.seats | part.seats, total.host or part.host, spectators, looking)
    return total


def misses_host(table: Table, presence: Presence) -> bool:
    if presence.host or not presence.seats or table.ended or table.slow:
        return False
    # A host with no seat, such as a program, counts as absent only while play waits for the host.
    waiting = table.paused or (table.status == "waiting" and table.settings.wait_for_host)
    return table.host_seat is not None or waiting
