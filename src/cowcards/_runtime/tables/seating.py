"""Taking a seat, and adding another device to it.

Every `token` and `secret` here is a digest.
"""

from cowcards._runtime.refusals import NotAllowedError, NotNowError
from cowcards._runtime.tables import holding, series
from cowcards._runtime.tables.change import Change
from cowcards._text import message

PASS_SECONDS = 600


def join(
    change: Change,
    name: str | None,
    wanted: int | None,
    token: str,
    holder: holding.Holder | None = None,
    face: str | None = None,
    program: bool = False,
) -> int:
    table = change.table
    if change.is_repeat():
        return same_seat_again(change, token, holder)
    change.require_not_ended()
    if holder:
        holding.require_unseated(table, holder)
    if wanted is not None and not change.seat(wanted).open:
        raise NotNowError(message("refusal-seat-taken"))
    open_seats = [number for number, seat in enumerate(table.seats) if seat.open]
    if not open_seats:
        raise NotNowError(message("refusal-full"))
    seat = open_seats[0] if wanted is None else wanted
    host = table.host_seat is None and (change.token in table.host.tokens or not table.hosted)
    name = holding.name_for(name, holder)
    name = holding.unused_name(table, name, seat, bots_yield=table.game is None)
    who = holding.join_fields(holder, face) | ({"program": True} if program else {})
    change.record("join", seat=seat, name=name, token=token, host=host, **who)
    series.go_on_if_ready(change)
    return seat


def rename(change: Change, name: str) -> None:
    seat = change.own_seat()
    change.record("rename", seat=seat, name=holding.unused_name(change.table, name, seat))


def issue_pass(change: Change, secret: str) -> float:
    """Issues a pass, which replaces the seat's earlier pass, and returns its expiry time."""
    expires = round(change.now) + PASS_SECONDS
    change.record("issue_pass", seat=change.own_seat(), secret=secret, expires=expires)
    return expires


def redeem_pass(change: Change, secret: str, token: str) -> int:
    if change.is_repeat():
        return same_seat_again(change, token)
    for number, seat in enumerate(change.table.seats):
        if seat.pass_secret == secret and change.now < seat.pass_expires:
            change.record("redeem_pass", seat=number, token=token)
            return number
    raise NotAllowedError(message("refusal-pass-spent"))


def same_seat_again(change: Change, token: str, holder: holding.Holder | None = None) -> int:
    device = {"device": holder.device} if holder else {}
    for number, seat in enumerate(change.table.seats):
        if change.receipt and change.receipt.key in seat.access.keys:
            change.record("token", seat=number, token=token, **device)
            return number
    raise NotNowError(message("refusal-seat-gone"))
