"""Who is connected to a table. It is never stored, so it never changes a table's version."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Presence:
    seats: frozenset[int] = frozenset()
    host: bool = False
    spectators: int = 0


NOBODY = Presence()


def combined(parts: Iterable[Presence]) -> Presence:
    total = NOBODY
    for part in parts:
        spectators = total.spectators + part.spectators
        total = Presence(total.seats | part.seats, total.host or part.host, spectators)
    return total
