"""One request's work on a table: who asks, when, and the entries that come of it."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any

from cowcards._tables import entries
from cowcards._tables.refusals import InvalidError, NotAllowedError, WrongTokenError
from cowcards._tables.table import Actor, Seat, Table


@dataclass(frozen=True, slots=True)
class Receipt:
    """The digests of an idempotency key and of the request that it came with."""

    key: str
    request: str


@dataclass(slots=True)
class Change:
    """Whoever makes a change checks all that could refuse it before the first `record`."""

    table: Table
    now: float
    token: str | None = None
    """The digest of the caller's token."""
    receipt: Receipt | None = None
    present: Set[int] = frozenset()
    """The seats whose people are at the table now."""
    recorded: list[entries.Entry] = field(default_factory=list)

    def record(self, kind: str, /, **fields: Any) -> None:
        entry = {"type": kind, "at": round(self.now, 3), **fields}
        if self.receipt and not self.recorded:
            entry.update(key=self.receipt.key, request=self.receipt.request)
        entries.apply(self.table, entry)
        self.recorded.append(entry)

    def is_repeat(self) -> bool:
        """Whether this very request has taken effect before."""
        if self.receipt is None or self.receipt.key not in self.table.receipts:
            return False
        if self.table.receipts[self.receipt.key] != self.receipt.request:
            raise InvalidError("That Idempotency-Key came with another request. Use a new key.")
        return True

    def member(self) -> Actor:
        """The caller, who must hold a seat or be the host."""
        if self.token is None:
            raise WrongTokenError("Only a player can do that. Take a seat at the table first.")
        actor = self.table.actor(self.token)
        if actor.seat is None and not actor.host:
            raise NotAllowedError("You are only watching until the host gives you the seat.")
        return actor

    def own_seat(self) -> int:
        seat = self.member().seat
        if seat is None:
            raise NotAllowedError("You are the host, but have no seat. Take a seat to play.")
        return seat

    def require_host(self) -> None:
        if not self.member().host:
            raise NotAllowedError("Only the host can do that.")

    def seat(self, number: int) -> Seat:
        if number >= len(self.table.seats):
            last = len(self.table.seats) - 1
            raise InvalidError(f"There is no seat {number}: the seats are 0 to {last}.")
        return self.table.seats[number]
