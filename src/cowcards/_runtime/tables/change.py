"""One request's work on a table: its sender, its time, and the log entries that it makes."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotNowError, WrongTokenError
from cowcards._runtime.tables import entries
from cowcards._runtime.tables.seeds import UNSEEDED, Seeds
from cowcards._runtime.tables.table import Actor, Seat, Table
from cowcards._text import message


class Receipt(NamedTuple):
    """The digests of an idempotency key and of the request that it came with."""

    key: str
    request: str


@dataclass(slots=True)
class Change:
    """Every check that can refuse the request must come before the first `record`."""

    table: Table
    now: float
    token: str | None = None
    """The digest of the caller's token."""
    receipt: Receipt | None = None
    present: Set[int] = frozenset()
    """The seats whose people are at the table now."""
    recorded: list[entries.Entry] = field(default_factory=list)
    seeds: Seeds = UNSEEDED
    upkeep: bool = False
    """True for maintenance, which neither delays the table's expiry nor moves it up a list."""
    rewritten: dict[int, entries.Entry] | None = None
    """Earlier entries to store again with a deleted player's name erased, keyed by version."""

    def record(self, kind: str, /, **fields: Any) -> None:
        entry = {"type": kind, "at": round(self.now, 3), **fields}
        if self.upkeep:
            entry["upkeep"] = True
        if self.receipt and not self.recorded:
            entry["key"], entry["request"] = self.receipt
        entries.apply(self.table, entry)
        self.recorded.append(entry)

    def is_repeat(self) -> bool:
        """Whether this very request has taken effect before."""
        if self.receipt is None:
            return False
        table, (key, request) = self.table, self.receipt
        known = (
            table.move_receipts.get(key)
            or table.earlier_move_receipts.get(key)
            or table.receipts.get(key)
        )
        if known and known != request:
            raise InvalidError(message("refusal-key-reused"))
        return bool(known)

    def member(self) -> Actor:
        """The caller, who must hold a seat or be the host."""
        if self.token is None:
            raise WrongTokenError(message("refusal-players-only"))
        actor = self.table.actor(self.token)
        if actor.seat is None and not actor.host:
            raise NotAllowedError(message("refusal-claim-waiting"))
        return actor

    def own_seat(self) -> int:
        seat = self.member().seat
        if seat is None:
            raise NotAllowedError(message("refusal-host-has-no-seat"))
        return seat

    def require_host(self) -> None:
        if not self.member().host:
            raise NotAllowedError(message("refusal-host-only"))

    def require_not_ended(self) -> None:
        if self.table.ended:
            raise NotNowError(message("refusal-ended"))

    def seat(self, number: int) -> Seat:
        if number >= len(self.table.seats):
            last = len(self.table.seats) - 1
            raise InvalidError(message("refusal-no-such-seat", seat=number, last=last))
        return self.table.seats[number]
