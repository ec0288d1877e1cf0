"""Ties a seat to a player, and keeps it up to date with their devices, name and merges.

Every token here is a digest.
"""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from cowcards._runtime import names
from cowcards._runtime.refusals import NotAllowedError, NotNowError
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.table import Table
from cowcards._text import message


class Owner(NamedTuple):
    """A player's current id, name, face and devices."""

    id: str
    name: str | None = None
    face: str | None = None
    edits: int = 0
    """A number that changes whenever the player's name or face changes."""
    revocations: int = 0
    """A count that grows whenever the player revokes a device."""
    devices: Set[str] = frozenset()


class Holder(NamedTuple):
    """A player, on one of their devices."""

    owner: Owner
    device: str

    @property
    def player(self) -> str:
        return self.owner.id


def join_fields(holder: Holder | None, face: str | None) -> dict[str, Any]:
    """Returns the fields of a `join` entry that describe the person who sits down."""
    fields: dict[str, Any] = {"face": face}
    if holder:
        owner = holder.owner
        fields = {"player": owner.id, "device": holder.device, "face": face or owner.face}
        fields |= {"edits": owner.edits, "revocations": owner.revocations}
    return {name: value for name, value in fields.items() if value}


def name_for(chosen: str | None, holder: Holder | None) -> str:
    return chosen or (holder and holder.owner.name) or names.UNNAMED


def unused_name(table: Table, name: str, seat: int, *, bots_yield: bool = False) -> str:
    """The name, numbered if someone else here has it, so that the log can tell them apart."""
    taken = [other.name or ("" if bots_yield else other.bot_name) for other in table.seats]
    return names.unused(name, taken[:seat] + taken[seat + 1 :])


def seat_of(table: Table, player: str) -> int | None:
    return next((n for n, seat in enumerate(table.seats) if seat.player == player), None)


def require_unseated(table: Table, holder: Holder) -> None:
    if seat_of(table, holder.player) is not None:
        raise NotNowError(message("refusal-player-seated"))


def add_device(holder: Holder, change: Change) -> int:
    """Gives the player's seat to the change's token, which is a new one."""
    seat = seat_of(change.table, holder.player)
    if seat is None:
        raise NotAllowedError(message("refusal-player-no-seat"))
    change.record("token", seat=seat, token=change.token, device=holder.device)
    return seat


def admit(tokens: Sequence[str], holders: Mapping[str, Holder], change: Change) -> bool:
    """Gives a device's players their seats, and says whether the device is shared here.

    `tokens` are all that the device holds,
    and `holders` has the player for each of them that is a player's token.
    """
    table, change.upkeep = change.table, True
    for token, holder in holders.items():
        seat = seat_of(table, holder.player)
        is_new = seat is not None and table.holder(token) is None
        if is_new and seat is not None and holder.device not in table.seats[seat].released:
            change.record("token", seat=seat, token=token, device=holder.device)
    actors = {token: table.holder(token) for token in tokens}
    seats = {token: a.seat for token, a in actors.items() if a and a.seat is not None}
    several = len(set(seats.values())) > 1
    shared = several or not seats.keys().isdisjoint(table.shared_tokens)
    # A shared device's new token is marked too, as the device may then drop its old one.
    if shared and table.game is not None and not seats.keys() <= set(table.shared_tokens):
        change.record("share", tokens=list(seats))
    return shared


def adopt(holder: Holder, change: Change) -> int:
    """Gives the caller's seat, which was taken as a guest, to this player."""
    number = change.own_seat()
    seat, change.upkeep = change.table.seats[number], True
    if seat.player is None:
        require_unseated(change.table, holder)
        change.record("adopt", seat=number, token=change.token, **join_fields(holder, seat.face))
    elif seat.player != holder.player:
        raise NotNowError(message("refusal-seat-has-player"))
    return number


def release(change: Change) -> None:
    number = change.own_seat()
    seat = change.table.seats[number]
    device = seat.devices.get(change.token or "")
    own = [token for token, each in seat.devices.items() if each == device] or [change.token or ""]
    if set(seat.access.tokens) <= set(own):
        name = change.table.names()[number]
        raise NotNowError(message("account-release-last", name=name))
    change.record("release", seat=number, tokens=own, devices=[device] if device else [])


def dismiss(change: Change) -> None:
    seat, change.upkeep = change.own_seat(), True
    if not change.table.seats[seat].dismissed:
        change.record("dismiss", seat=seat)


def follow(owners: Mapping[str, Owner], change: Change) -> None:
    """Brings each seat up to date with its player. `owners` is keyed by the table's player ids."""
    table, change.upkeep = change.table, True
    for number, seat in enumerate(table.seats):
        if (owner := owners.get(seat.player or "")) is None:
            continue
        revoked = owner.revocations != seat.revocations
        # A token with no device came from a pass or a claim, so revoking any device revokes it too.
        keep = [
            token
            for token in seat.access.tokens
            if (seat.devices[token] in owner.devices if token in seat.devices else not revoked)
        ]
        if revoked or keep != seat.access.tokens:
            counts = {"guard": revoked, "revocations": owner.revocations}
            change.record("shut_out", seat=number, keep=keep, **counts)
        is_merged = owner.id != seat.player
        if is_merged and seat_of(table, owner.id) is not None:
            change.record("vacate", seat=number, freed=True)  # a player may hold only one seat
            continue
        if is_merged:
            change.record("merge", seat=number, player=owner.id)
        if is_merged or owner.edits != seat.edits:
            name = unused_name(table, owner.name or seat.name or names.UNNAMED, number)
            change.record("rename", seat=number, name=name, face=owner.face, edits=owner.edits)
