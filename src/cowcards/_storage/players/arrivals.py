"""Making a player, and bringing them to a device by a link or a phrase."""

from typing import NamedTuple

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._runtime.players.limits import MOST_DEVICES
from cowcards._runtime.refusals import WrongTokenError
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.wire import players as wire
from cowcards._runtime.wire.facts import AnyFact, DeviceFact, FaceFact, NameFact
from cowcards._storage.players import accounts, journal
from cowcards._storage.players import devices as device_rows
from cowcards._storage.schema import devices, players
from cowcards._text import message


class Arrival(NamedTuple):
    """A device that asks for a token."""

    label: str | None
    key: str
    """The request's idempotency key, or else a random key."""
    receipt: Receipt | None
    now: float

    def token_of(self, device: str) -> str:
        """Derives the token from the key, so that a repeated request adds no second device."""
        return tokens.digest("device", device, self.key)


def create(db: sa.Connection, new: wire.NewPlayer, arrival: Arrival) -> wire.PlayerAccess:
    if again := _arrived_before(db, arrival):
        return again
    player, diary = (tokens.public_id(tokens.new_token()) for _ in range(2))
    times = {"created_at": arrival.now, "active_at": arrival.now, "link_expires": 0}
    row: dict[str, object] = {
        "id": player,
        "name": None,
        "diary": diary,
        "receipts": {},
        "serial": 0,
    }
    db.execute(players.insert(), row | times)
    # Rank 0 lets any name or face in the device's own journal win.
    facts: list[AnyFact] = [NameFact(rank=0, name=new.name)] if new.name else []
    facts += [FaceFact(rank=0, face=new.face)] if new.face else []
    journal.add(db, player, facts, arrival.now)
    return _add_device(db, player, arrival)


def redeem_link(db: sa.Connection, link: str, arrival: Arrival) -> wire.PlayerAccess:
    player = _lock_where(db, players.c.link == link, players.c.link_expires > arrival.now)
    if again := _arrived_before(db, arrival):
        return again
    if player is None:
        raise WrongTokenError(message("account-link-spent"))
    accounts.change(db, player, link=None)
    return _add_device(db, player, arrival)


def recover(db: sa.Connection, phrase: str, arrival: Arrival) -> wire.PlayerAccess:
    player = _lock_where(db, players.c.phrase == phrase)
    if again := _arrived_before(db, arrival):
        return again
    if player is None:
        raise WrongTokenError(message("account-phrase-wrong"))
    return _add_device(db, player, arrival)


def _lock_where(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> str | None:
    player: str | None = db.scalar(sa.select(players.c.id).where(*conditions).with_for_update())
    return player


def _arrived_before(db: sa.Connection, arrival: Arrival) -> wire.PlayerAccess | None:
    receipt = arrival.receipt
    if receipt and (row := db.execute(devices.select().filter_by(key=receipt.key)).first()):
        accounts.require_same(row.request, receipt)
        return _access(db, arrival.token_of(row.id))
    return None


def _add_device(db: sa.Connection, player: str, arrival: Arrival) -> wire.PlayerAccess:
    """Adds a device. At the limit it evicts the least recently used, so recovery always works."""
    now, device = arrival.now, tokens.public_id(tokens.new_token())
    crowded_out = device_rows.newest_first(db, player)[MOST_DEVICES - 1 :]
    journal.add(db, player, [device_rows.ending(old, "left", now) for old in crowded_out], now)
    token = arrival.token_of(device)
    added = DeviceFact(
        at=now, device=device, how="added", token=tokens.digest(token), label=arrival.label
    )
    journal.add(db, player, [added], now)
    if arrival.receipt:
        db.execute(devices.update().filter_by(id=device).values(arrival.receipt._asdict()))
    return _access(db, token)


def _access(db: sa.Connection, token: str) -> wire.PlayerAccess:
    return {**accounts.require(db, tokens.digest(token)).person(), "token": token}
