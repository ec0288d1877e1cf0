"""A player's devices, which are derived from the device facts in their journal."""

from collections.abc import Sequence
from typing import Any, Literal

import sqlalchemy as sa

from cowcards._runtime.players.limits import MOST_DEVICES
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.wire import players as wire
from cowcards._runtime.wire.facts import DeviceFact
from cowcards._storage.players import accounts, subscriptions
from cowcards._storage.players.accounts import Account
from cowcards._storage.schema import devices, ended_tokens, group_links, group_pads, players
from cowcards._storage.statements import insert_missing
from cowcards._text import message


def newest_first(db: sa.Connection, player: str) -> Sequence[sa.Row[Any]]:
    order = devices.c.active_at.desc(), devices.c.created_at.desc()
    return db.execute(devices.select().filter_by(player_id=player).order_by(*order)).all()


def listed(db: sa.Connection, player: str, own: str | None) -> list[wire.Device]:
    return [
        {
            "id": row.id,
            "label": row.label,
            "created_at": row.created_at,
            "active_at": row.active_at,
            "yours": row.id == own,
        }
        for row in sorted(newest_first(db, player), key=lambda row: row.created_at)
    ]


def ending(row: sa.Row[Any], how: Literal["left", "shut_out"], now: float) -> DeviceFact:
    return DeviceFact(at=now, device=row.id, how=how, token=row.token)


def shutting_out(db: sa.Connection, me: Account, device: str, now: float) -> DeviceFact:
    for row in newest_first(db, me.id):
        if row.id == device:
            return ending(row, "left" if device == me.device else "shut_out", now)
    raise NotFoundError(message("account-no-device"))


def follow(db: sa.Connection, player: str, new: Sequence[DeviceFact], now: float) -> None:
    for fact in sorted(new, key=lambda fact: fact.how == "added"):
        if fact.how != "added":
            _end(db, player, fact, now)
            continue
        has_ended = db.execute(ended_tokens.select().filter_by(token=fact.token)).first()
        if not has_ended and len(newest_first(db, player)) < MOST_DEVICES:
            row = {"id": fact.device, "player_id": player, "label": fact.label, "token": fact.token}
            insert_missing(db, devices, [row | {"created_at": fact.at or now, "active_at": now}])


def _end(db: sa.Connection, player: str, fact: DeviceFact, now: float) -> None:
    """Ends a device's token.
    Shutting it out also revokes any phrase or link that it may have seen."""
    holder = db.execute(devices.select().filter_by(token=fact.token)).first()
    if holder and holder.player_id != player:
        return
    insert_missing(
        db, ended_tokens, [{"token": fact.token, "player_id": player, "reason": fact.how}]
    )
    if holder is None:
        return
    db.execute(devices.delete().filter_by(id=holder.id))
    subscriptions.remove(db, holder.id)
    accounts.change(db, player, link=None, active_at=now)
    if fact.how == "shut_out":
        accounts.change(db, player, phrase=None, revocations=players.c.revocations + 1)
        db.execute(group_links.delete().filter_by(device_id=holder.id))
        db.execute(group_pads.update().filter_by(writer=player, unowned=True).values(writer=None))
