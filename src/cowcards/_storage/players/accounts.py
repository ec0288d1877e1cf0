"""Players' accounts, and the devices that have access to them."""

from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from cowcards._runtime.refusals import InvalidError, WrongTokenError
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.tables.holding import Holder, Owner
from cowcards._runtime.wire import players as wire
from cowcards._storage.schema import aliases, devices, players, seats, tables
from cowcards._storage.statements import lock_for_writing
from cowcards._text import message

_MOST_RECEIPTS = 50


class Account(NamedTuple):
    """A player's account, together with the device whose token found it."""

    id: str
    name: str | None
    face: str | None
    edits: int
    revocations: int
    created_at: float
    device: str
    seen_at: float

    def person(self) -> wire.Person:
        return {"id": self.id, "name": self.name, "face": self.face}

    def holder(self) -> Holder:
        return Holder(Owner(*self[:5]), self.device)


OWNER_COLUMNS = players.c["id", "name", "face", "edits", "revocations"]
ACCOUNTS = sa.select(
    *OWNER_COLUMNS, players.c.created_at, devices.c.id.label("device"), devices.c.active_at
).join_from(devices, players, devices.c.player_id == players.c.id)
_FIND = ACCOUNTS.where(devices.c.token == sa.bindparam("token"))


def find(db: sa.Connection, token: str) -> Account | None:
    """`token` is a digest."""
    row = db.execute(_FIND, {"token": token}).first()
    return Account._make(row) if row else None


def require(db: sa.Connection, token: str | None) -> Account:
    if token is None:
        raise WrongTokenError(message("account-no-token"))
    if account := find(db, token):
        return account
    raise WrongTokenError(message("account-unknown"))


def lock_players(db: sa.Connection, ids: Collection[str]) -> set[str]:
    """Locks the players' rows, and returns the ids of those who have not been deleted."""
    lock_for_writing(db)
    query = sa.select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    return set(db.scalars(query.with_for_update()))


def lock(db: sa.Connection, token: str | None, now: float) -> Account:
    """Locks the token's player, and notes that the device is in use."""
    lock_players(db, [require(db, token).id])
    account = require(db, token)  # the device may have been shut out during the wait
    note_seen(db, [account.device], now)
    return account


def note_seen(db: sa.Connection, device_ids: Collection[str], now: float) -> None:
    db.execute(devices.update().where(devices.c.id.in_(device_ids)).values(active_at=now))


def present_ids(db: sa.Connection, ids: Collection[str]) -> dict[str, str]:
    """Maps each id to the player's current id, which differs if the player was merged."""
    merged = db.execute(sa.select(aliases).where(aliases.c.alias.in_(ids)))
    return {each: each for each in ids} | {row.alias: row.player_id for row in merged}


def every_id(db: sa.Connection, player: str) -> list[str]:
    """Returns the player's id, and then the ids of the players who were merged into them."""
    return [player, *db.scalars(sa.select(aliases.c.alias).filter_by(player_id=player))]


def owners(db: sa.Connection, ids: Collection[str]) -> dict[str, Owner]:
    """Looks up players by id, even an id from before a merge. Deleted players are left out."""
    present, found = present_ids(db, ids), dict[str, Owner]()
    query = sa.select(*OWNER_COLUMNS, devices.c.id).where(players.c.id.in_(present.values()))
    for *person, device in db.execute(
        query.outerjoin(devices, devices.c.player_id == players.c.id)
    ):
        owner = found.get(person[0]) or Owner(*person)
        found[owner.id] = owner._replace(devices={*owner.devices, device})
    return {asked: found[now] for asked, now in present.items() if now in found}


def player_of_diary(db: sa.Connection, diary: str) -> str | None:
    own = sa.select(players.c.id).filter_by(diary=diary)
    found: str | None = db.scalar(own.union(sa.select(aliases.c.player_id).filter_by(alias=diary)))
    return found


def is_repeat(db: sa.Connection, player: str, receipt: Receipt | None) -> bool:
    """Whether this request has already taken effect. If it has not, its receipt is stored."""
    if receipt is None:
        return False
    receipts = read(db, player).receipts
    if receipt.key in receipts:
        require_same(receipts[receipt.key], receipt)
        return True
    change(db, player, receipts=dict([*receipts.items(), receipt][-_MOST_RECEIPTS:]))
    return False


def require_same(request: str, receipt: Receipt) -> None:
    if request != receipt.request:
        raise InvalidError(message("refusal-key-reused"))


def read(db: sa.Connection, player: str) -> sa.Row[Any]:
    if row := db.execute(players.select().filter_by(id=player)).first():
        return row
    raise WrongTokenError(message("account-unknown"))


def change(db: sa.Connection, player: str, **values: Any) -> None:
    db.execute(players.update().filter_by(id=player).values(values))


def tables_of(
    db: sa.Connection, player: str, *, finished_too: bool = False, most: int | None = None
) -> list[str]:
    """Returns the tables on the player's list: unfinished first, then most recently used."""
    query = (
        sa.select(seats.c.table_id)
        .join_from(seats, tables, seats.c.table_id == tables.c.id)
        .where(seats.c.player_id == player, seats.c.listed)
        .where(sa.true() if finished_too else ~seats.c.finished)
        .order_by(seats.c.finished, tables.c.active_at.desc())
    )
    return list(db.scalars(query.limit(most)))
