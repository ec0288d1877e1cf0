"""Asking for a seat whose token was lost, and who may answer."""

from collections.abc import Set

from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotNowError
from cowcards._runtime.tables import seating
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.table import Claim, Table
from cowcards._text import message


def make(change: Change, seat: int, name: str, token: str) -> int:
    """Records a claim to a seat, and returns the claim's number. `token` is a digest."""
    table = change.table
    if change.is_repeat():
        for number, earlier in table.claims.items():
            if change.receipt and change.receipt.key in earlier.access.keys:
                change.record("token", claim=number, token=token)
                return number
        seating.same_seat_again(change, token)
        return table.version
    change.require_not_ended()
    if table.night:  # it has no host who could answer
        raise NotNowError(message("organiser-no-claim"))
    if change.seat(seat).level:
        raise InvalidError(message("refusal-claim-bot"))
    if change.seat(seat).open:
        raise NotNowError(message("refusal-claim-open"))
    change.record("claim", seat=seat, name=name, token=token)
    return table.version


def answer(change: Change, number: int, *, allow: bool) -> None:
    """Allows or refuses a claim. A player keeps their seat, and the claimant just gets a token."""
    table, actor = change.table, change.member()
    claim = table.claims.get(number)
    if claim is None:
        change.require_host()
        raise NotNowError(message("refusal-claim-answered"))
    if actor.seat not in answerers(table, claim, change.present):
        change.require_host()
        if allow and _needs_player(table, claim, change.present):
            name = table.names()[claim.seat]
            raise NotAllowedError(message("account-claim-needs-player", name=name))
    kept = {"same_player": True} if table.seats[claim.seat].player else {}
    change.record("answer_claim", claim=number, allow=allow, by=actor.seat, **kept)


def withdraw(change: Change) -> None:
    number = change.table.actor(change.token).claim
    if number is None:
        raise NotNowError(message("refusal-claim-answered"))
    change.record("answer_claim", claim=number, allow=False)


def answerers(table: Table, claim: Claim, present: Set[int]) -> list[int]:
    """Returns the seats that may answer a claim. Others may answer for a player who is away."""
    if _needs_player(table, claim, present):
        return [claim.seat]
    own = [claim.seat] if table.seats[claim.seat].player else []
    return sorted({*own, *_vouchers(table, claim, present)})


def _needs_player(table: Table, claim: Claim, present: Set[int]) -> bool:
    """Whether only the seat's player may answer,
    as the claimant may be a device that they revoked."""
    seat = table.seats[claim.seat]
    return seat.player is not None and (seat.guarded or claim.seat in present)


def _vouchers(table: Table, claim: Claim, present: Set[int]) -> list[int]:
    """Returns the host's seat, or the other people's seats if the claim is for an absent host."""
    if table.host_seat is None:
        return []
    host = table.seats.index(table.host_seat)
    if claim.seat != host or host in present:
        return [host]
    # A slow game's host is usually away, so the host gets one turn's time to answer a claim.
    if table.slow and table.updated < claim.at + (table.settings.clock or 0):
        return [host]
    return [number for number, seat in enumerate(table.seats) if seat.name and number != host]
