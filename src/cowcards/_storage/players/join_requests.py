"""Newcomers who wait for a group owner's approval. `groups.join` adds them."""

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.wire.players import Person
from cowcards._storage.players import groups
from cowcards._storage.schema import join_requests, players
from cowcards._text import message


def waiting(db: sa.Connection, group_id: str) -> list[Person]:
    """Returns the newcomers, longest-waiting first."""
    query = (
        sa.select(*players.c["id", "name", "face"])
        .where(join_requests.c.group_id == group_id, join_requests.c.player_id == players.c.id)
        .order_by(join_requests.c.asked_at, players.c.id)
    )
    return [{"id": row.id, "name": row.name, "face": row.face} for row in db.execute(query)]


def require(db: sa.Connection, group_id: str, player: str) -> None:
    query = join_requests.select().filter_by(group_id=group_id, player_id=player)
    if not (tokens.is_public_id(player) and db.execute(query).first()):
        raise NotFoundError(message("account-no-request"))


def approve(db: sa.Connection, group_id: str, player: str, now: float) -> None:
    """Does nothing if another owner has approved the newcomer already."""
    if not groups.is_member(db, group_id, player):
        require(db, group_id, player)
        groups.admit(db, group_id, player, now)


def remove(db: sa.Connection, group_id: str, player: str) -> None:
    require(db, group_id, player)
    db.execute(join_requests.delete().filter_by(group_id=group_id, player_id=player))
