"""Where a player's devices are sent notifications. A device has at most one subscription."""

from collections.abc import Collection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import sqlalchemy as sa

from cowcards._storage.schema import devices, subscriptions


class Subscription(NamedTuple):
    device_id: str
    player_id: str
    endpoint: str
    p256dh: str
    auth: str
    language: str


def store(db: sa.Connection, subscription: Subscription, now: float) -> None:
    if subscription not in of_players(db, [subscription.player_id]):
        remove(db, subscription.device_id)
        db.execute(subscriptions.insert(), subscription._asdict() | {"created_at": now})


def remove(db: sa.Connection, device: str) -> None:
    db.execute(subscriptions.delete().filter_by(device_id=device))


def remove_dead(db: sa.Connection, dead: Subscription) -> None:
    """Deletes an expired subscription, unless the device has since replaced it with a new one."""
    db.execute(subscriptions.delete().filter_by(device_id=dead.device_id, endpoint=dead.endpoint))


def of_players(db: sa.Connection, players: Collection[str]) -> list[Subscription]:
    query = sa.select(*subscriptions.c[Subscription._fields])
    return [Subscription(*row) for row in db.execute(query.where(_belongs_to(players)))]


def export(db: sa.Connection, player: str) -> list[dict[str, Any]]:
    """Returns the subscriptions without their address paths and keys, which are secrets."""
    return [
        {
            "device": row.device_id,
            "service": urlsplit(row.endpoint).hostname,
            "language": row.language,
            "created_at": row.created_at,
        }
        for row in db.execute(subscriptions.select().where(_belongs_to([player])))
    ]


def expire(before: float, db: sa.Connection) -> None:
    """Deletes the subscriptions of devices that have not been seen since `before`."""
    unseen = sa.select(devices.c.id).where(devices.c.active_at < before)
    db.execute(subscriptions.delete().where(subscriptions.c.device_id.in_(unseen)))


def _belongs_to(players: Collection[str]) -> sa.ColumnElement[bool]:
    return subscriptions.c.player_id.in_(players)
