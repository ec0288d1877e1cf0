"""Asking for a seat whose token was lost, and who may answer."""

from collections.abc import Set

from cowcards._tables import seating
from cowcards._tables.change import Change
from cowcards._tables.refusals import InvalidError, NotNowError
from cowcards._tables.table import Claim, Table

UNANSWERED_SECONDS = 15


def make(change: Change, seat: int, name: str, token: str) -> int:
    """Gives the claim's number. `token` is a digest."""
    table = change.table
    if change.is_repeat():
        for number, earlier in table.claims.items():
            if change.receipt and change.receipt.key in earlier.access.keys:
                change.record("token", claim=number, token=token)
                return number
        seating.same_seat_again(change, token)
    elif table.ended:
        raise NotNowError("The host ended this table. Start a new one.")
    elif change.seat(seat).level:
        raise InvalidError("A bot has that seat. Choose the seat that was yours.")
    elif change.seat(seat).open:
        raise NotNowError("That seat is open, so you can simply join.")
    else:
        change.record("claim", seat=seat, name=name, token=token)
    return table.version


def answer(change: Change, number: int, *, allow: bool) -> None:
    table, seat = change.table, change.member().seat
    claim = table.claims.get(number)
    if claim is None or seat not in answerers(table, claim, change.present):
        change.require_host()
    if claim is None:
        raise NotNowError("That request for a seat was answered already.")
    change.record("answer_claim", claim=number, allow=allow, by=seat)


def withdraw(change: Change) -> None:
    number = change.table.actor(change.token).claim
    if number is None:
        raise NotNowError("That request for a seat was answered already.")
    change.record("answer_claim", claim=number, allow=False)


def answerers(table: Table, claim: Claim, present: Set[int]) -> list[int]:
    """The host's seat. A host who has changed device can't let themselves in, so others may."""
    if table.host_seat is None:
        return []
    host = table.seats.index(table.host_seat)
    if claim.seat != host or host in present:
        return [host]
    return [number for number, seat in enumerate(table.seats) if seat.name and number != host]


def granted_at(table: Table, claim: Claim, present: Set[int]) -> float | None:
    """When an absent host's seat is given unasked: only among bots, as no rival can gain by it."""
    hosts_own = table.seats[claim.seat] is table.host_seat
    if hosts_own and not table.several_people and claim.seat not in present:
        return claim.at + UNANSWERED_SECONDS
    return None


def overdue(table: Table, now: float, present: Set[int]) -> int | None:
    """A claim whose time to be granted has come."""
    times = {number: granted_at(table, claim, present) for number, claim in table.claims.items()}
    return next((number for number, at in times.items() if at is not None and at <= now), None)


def grant_overdue(change: Change) -> None:
    if (number := overdue(change.table, change.now, change.present)) is not None:
        change.record("answer_claim", claim=number, allow=True, unanswered=True)
