"""What a host may do for any player, without that player's token."""

from collections.abc import Mapping
from typing import TypedDict

import sqlalchemy as sa

from cowcards._fields import quoted
from cowcards._runtime import tokens
from cowcards._runtime.players import downloads
from cowcards._runtime.players import journal as journal_rules
from cowcards._runtime.players.limits import LINK_SECONDS
from cowcards._runtime.refusals import NotFoundError
from cowcards._storage.players import accounts, facts, journal, personal_data
from cowcards._storage.players.devices import ending
from cowcards._storage.schema import devices, groups, members, players
from cowcards._text import message


class ListedGroup(TypedDict):
    id: str
    name: str
    nickname: str | None


class Listed(TypedDict):
    id: str
    name: str | None
    groups: list[ListedGroup]
    last_seen: float
    """In seconds since 1970. It can be up to an hour behind."""


def listed(db: sa.Connection) -> list[Listed]:
    """Returns every player, the most recently seen first."""
    seen = sa.select(sa.func.max(devices.c.active_at)).where(devices.c.player_id == players.c.id)
    query = sa.select(*players.c["id", "name", "active_at"], seen.scalar_subquery().label("seen"))
    found = {
        row.id: Listed(
            id=row.id, name=row.name, groups=[], last_seen=max(row.active_at, row.seen or 0)
        )
        for row in db.execute(query)
    }
    joined = sa.select(members.c.player_id, groups.c.id, groups.c.name, members.c.nickname)
    joined = joined.where(members.c.group_id == groups.c.id, ~members.c.removed)
    for player, group_id, name, nickname in db.execute(joined.order_by(members.c.joined_at)):
        if player in found:
            found[player]["groups"].append({"id": group_id, "name": name, "nickname": nickname})
    return sorted(found.values(), key=lambda each: (-each["last_seen"], each["id"]))


def lock(db: sa.Connection, asked: str) -> str:
    """Locks the player and returns their id. `asked` may be an id from before a merge."""
    if tokens.is_public_id(asked):
        player = accounts.present_ids(db, [asked])[asked]
        if accounts.lock_players(db, [player]):
            return player
    raise NotFoundError(message("server-players-unknown", id=quoted(asked)))


def rename(db: sa.Connection, player: str, name: str, now: float) -> None:
    journal.add(
        db, player, journal_rules.edits(facts.read(db, player, "name/"), name, None, now), now
    )


def issue_link(db: sa.Connection, player: str, now: float) -> str:
    """Returns the link's secret. It replaces any link that the player has made."""
    secret = tokens.digest(tokens.new_token())
    accounts.change(db, player, link=tokens.digest(secret), link_expires=round(now) + LINK_SECONDS)
    return secret


def end_devices(db: sa.Connection, reasons: Mapping[str, str], now: float) -> None:
    """Ends the devices whose tokens are in another database's `ended_tokens`, for those reasons."""
    for row in db.execute(devices.select()).all():
        reason, player = reasons.get(row.token), row.player_id
        if reason is None or not accounts.lock_players(db, [player]):
            continue
        if reason == "deleted":
            personal_data.delete(db, player, personal_data.unindexed_places(db, player))
        else:
            fact = ending(row, "left" if reason == "left" else "shut_out", now)
            journal.add(db, player, [fact], now)


def download(db: sa.Connection, player: str) -> bytes:
    return downloads.write(personal_data.about(db, player, None), facts.read(db, player, ""))
