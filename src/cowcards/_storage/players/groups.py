"""Groups: their members, their links, and their invitations to tables."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from cowcards._runtime import names, tokens
from cowcards._runtime.players.limits import (
    INVITATION_SECONDS,
    MOST_GROUPS,
    MOST_INVITATIONS,
    MOST_JOIN_REQUESTS,
    MOST_MEMBERS,
)
from cowcards._runtime.refusals import NotAllowedError, NotFoundError, NotNowError
from cowcards._runtime.wire.groups import GroupPreview, Member
from cowcards._runtime.wire.players import GroupName
from cowcards._storage import schema
from cowcards._storage.players.accounts import Account
from cowcards._storage.schema import (
    group_links,
    group_pads,
    groups,
    invitations,
    join_requests,
    members,
    players,
)
from cowcards._storage.statements import insert_missing
from cowcards._text import message

Group = sa.Row[Any]


def read(db: sa.Connection, group_id: str, *, lock: bool = False) -> Group:
    query = groups.select().filter_by(id=group_id)
    if tokens.is_public_id(group_id) and (
        group := db.execute(query.with_for_update() if lock else query).first()
    ):
        return group
    raise NotFoundError(message("account-no-group"))


def for_member(db: sa.Connection, group_id: str, player: str, *, lock: bool = False) -> Group:
    group = read(db, group_id, lock=lock)
    if not is_member(db, group_id, player):
        raise NotAllowedError(message("account-not-member"))
    return group


def owners_of(db: sa.Connection, group: Group) -> list[str]:
    """Returns the first owner, and then those who share ownership, longest-standing first."""
    sharing = members_query(group.id, players.c.id).where(members.c.co_owner)
    return list(dict.fromkeys([group.owner_id, *db.scalars(sharing)]))


def require_owner(db: sa.Connection, group: Group, player: str) -> None:
    if player not in owners_of(db, group):
        raise NotAllowedError(message("account-owner-only"))


def is_member(db: sa.Connection, group_id: str, player: str) -> bool:
    query = members.select().filter_by(group_id=group_id, player_id=player, removed=False)
    return tokens.is_public_id(player) and db.execute(query).first() is not None


def removed_from(db: sa.Connection, group_id: str) -> set[str]:
    query = sa.select(members.c.player_id).filter_by(group_id=group_id, removed=True)
    return set(db.scalars(query))


def members_query(group_id: str, *columns: Any) -> sa.Select[*tuple[Any, ...]]:
    """Selects the group's members, longest-standing first."""
    return (
        sa.select(*columns)
        .join_from(members, players, members.c.player_id == players.c.id)
        .where(members.c.group_id == group_id, ~members.c.removed)
        .order_by(members.c.joined_at, players.c.id)
    )


def members_of(db: sa.Connection, group_id: str) -> list[Member]:
    rows = db.execute(members_query(group_id, *players.c["id", "name", "face"], members.c.nickname))
    return [
        {"id": row.id, "name": row.nickname or row.name, "own_name": row.name, "face": row.face}
        for row in rows
    ]


def names_of(db: sa.Connection, group_id: str) -> dict[str, str | None]:
    return {member["id"]: member["name"] for member in members_of(db, group_id)}


def of_players(db: sa.Connection, player_ids: Collection[str]) -> dict[str, list[GroupName]]:
    query = (
        sa.select(members.c.player_id, groups.c.id, groups.c.name)
        .join_from(members, groups, members.c.group_id == groups.c.id)
        .where(members.c.player_id.in_(player_ids), ~members.c.removed)
        .order_by(members.c.joined_at, groups.c.id)
    )
    joined: dict[str, list[GroupName]] = {}
    for player, group_id, name in db.execute(query):
        joined.setdefault(player, []).append({"id": group_id, "name": name})
    return joined


def of_player(db: sa.Connection, player: str) -> list[GroupName]:
    return of_players(db, [player]).get(player, [])


def create(db: sa.Connection, group_id: str, name: str, owner: str, now: float) -> None:
    row = {"id": group_id, "name": name, "owner_id": owner, "salt": tokens.new_token()}
    if db.scalar(sa.select(groups.c.id).filter_by(id=group_id)) is None:
        db.execute(groups.insert(), row | {"created_at": now})
        admit(db, group_id, owner, now)


def change(db: sa.Connection, group: Group, **values: object) -> None:
    db.execute(groups.update().filter_by(id=group.id).values(values))


def change_member(db: sa.Connection, group: Group, player: str, **values: object) -> None:
    if not is_member(db, group.id, player):
        raise NotFoundError(message("account-no-member"))
    db.execute(members.update().filter_by(group_id=group.id, player_id=player).values(values))


def set_owner(db: sa.Connection, group: Group, player: str, by: str, *, owns: bool) -> None:
    """Only the first owner can end their own ownership, which then passes to the next owner."""
    if player == group.owner_id and not owns:
        _require_not_first_owner(group, player, by)
        if not (heirs := owners_of(db, group)[1:]):
            raise NotNowError(message("account-last-owner"))
        change(db, group, owner_id=heirs[0])
    change_member(db, group, player, co_owner=owns)


def _require_not_first_owner(group: Group, player: str, by: str) -> None:
    if player == group.owner_id != by:
        raise NotAllowedError(message("account-first-owner"))


def invite_of(db: sa.Connection, group: Group, device: str, raw_token: str) -> str:
    """Returns the device's own invite, which is derived from the device's token.

    So a member can always show the link again, but the database alone can't reveal it.
    """
    invite = tokens.digest("invite", group.salt, raw_token)
    row = {"invite": tokens.digest(invite), "group_id": group.id, "device_id": device}
    if not db.execute(group_links.select().filter_by(**row)).first():
        db.execute(group_links.insert(), row)
    return invite


def renew_link(db: sa.Connection, group: Group) -> None:
    _end_links(db, group)
    db.execute(members.delete().filter_by(group_id=group.id, removed=True))


def _end_links(db: sa.Connection, group: Group) -> None:
    db.execute(groups.update().filter_by(id=group.id).values(salt=tokens.new_token()))
    db.execute(group_links.delete().filter_by(group_id=group.id))


def preview(db: sa.Connection, group: Group, invite: str, name: str | None = None) -> GroupPreview:
    query = group_links.select().filter_by(invite=tokens.digest(invite.strip()), group_id=group.id)
    if not db.execute(query).first():
        raise NotAllowedError(message("account-invite-wrong"))
    everyone = members_of(db, group.id)
    called = [name for each in everyone for name in (each["name"], each["own_name"])]
    alike = (
        each for each in called if name and each and names.match_key(each) == names.match_key(name)
    )
    return {
        "id": group.id,
        "name": group.name,
        "members": len(everyone),
        "approval": group.approval,
        "namesake": next(alike, None),
    }


def join(db: sa.Connection, group: Group, player: str, invite: str, now: float) -> None:
    """Where an owner approves newcomers, this only asks to join."""
    preview(db, group, invite)
    known = db.execute(members.select().filter_by(group_id=group.id, player_id=player)).first()
    if known and known.removed:
        raise NotAllowedError(message("account-removed"))
    if known:
        return
    if not group.approval:
        admit(db, group.id, player, now)
        return
    _require_room(db, group.id, player)
    others = (
        join_requests.select()
        .filter_by(group_id=group.id)
        .where(join_requests.c.player_id != player)
    )
    if len(db.execute(others).all()) >= MOST_JOIN_REQUESTS:
        raise NotNowError(message("account-many-requests"))
    insert_missing(
        db, join_requests, [{"group_id": group.id, "player_id": player, "asked_at": now}]
    )


def remove(db: sa.Connection, group: Group, player: str, by: str) -> None:
    """Bars a member until the link is renewed, and revokes all links,
    as they may have any of them."""
    _require_not_first_owner(group, player, by)
    change_member(db, group, player, removed=True, nickname=None, co_owner=False)
    _drop_invitations_and_pads(db, group, player)
    _end_links(db, group)


def leave(db: sa.Connection, group: Group, player: str) -> None:
    """The first owner's heir is the next owner, or else the longest-standing member.

    A group with no members left ends.
    """
    db.execute(members.delete().filter_by(group_id=group.id, player_id=player))
    _drop_invitations_and_pads(db, group, player)
    playing = sa.select(schema.seats.c.table_id).filter_by(player_id=player, finished=False)
    row = {"group_id": group.id, "player_id": player}
    insert_missing(db, schema.departures, [row | {"table_id": t} for t in db.scalars(playing)])
    if group.owner_id != player:
        return
    if heirs := owners_of(db, group)[1:] or list(names_of(db, group.id)):
        change(db, group, owner_id=heirs[0])
        return
    for table in schema.metadata.sorted_tables:
        if "group_id" in table.c:
            db.execute(table.delete().filter_by(group_id=group.id))
    db.execute(groups.delete().filter_by(id=group.id))


def _drop_invitations_and_pads(db: sa.Connection, group: Group, player: str) -> None:
    """Deletes the member's invitations, and stops following their pads. Counted games stay."""
    db.execute(invitations.delete().filter_by(group_id=group.id, player_id=player))
    db.execute(group_pads.update().filter_by(group_id=group.id, writer=player).values(writer=None))


def add_invitation(db: sa.Connection, group: Group, table_id: str, by: Account, now: float) -> bool:
    """Returns False if the group was recently invited to that table. The oldest may be evicted."""
    ours = invitations.c.group_id == group.id
    lapsed = invitations.c.created_at <= now - INVITATION_SECONDS
    db.execute(invitations.delete().where(ours, lapsed, invitations.c.table_id == table_id))
    newest_first = sa.select(invitations.c.table_id).order_by(invitations.c.created_at.desc())
    if table_id in (known := db.scalars(newest_first.where(ours)).all()):
        return False
    kept = [row.table_id for row in waiting_invitations(db, [group.id])][: MOST_INVITATIONS - 1]
    gone = set(known).difference(kept)
    db.execute(invitations.delete().where(ours, invitations.c.table_id.in_(gone)))
    row = {"group_id": group.id, "table_id": table_id, "player_id": by.id, "created_at": now}
    db.execute(invitations.insert(), row)
    return True


def waiting_invitations(db: sa.Connection, group_ids: Sequence[str]) -> Sequence[sa.Row[Any]]:
    """Returns invitations to tables that still have a code, as in a lobby, newest first."""
    query = (
        sa.select(invitations, players.c.name, players.c.face, members.c.nickname)
        .join_from(invitations, players, invitations.c.player_id == players.c.id)
        .join(
            members,
            (members.c.group_id == invitations.c.group_id) & (members.c.player_id == players.c.id),
        )
        .join(schema.tables, schema.tables.c.id == invitations.c.table_id)
        .where(invitations.c.group_id.in_(group_ids), schema.tables.c.code.is_not(None))
        .order_by(invitations.c.created_at.desc())
    )
    return db.execute(query).all()


def _require_room(db: sa.Connection, group_id: str, player: str) -> None:
    if len(members_of(db, group_id)) >= MOST_MEMBERS:
        raise NotNowError(message("account-group-full", most=MOST_MEMBERS))
    if len(of_player(db, player)) >= MOST_GROUPS:
        raise NotNowError(message("account-many-groups", most=MOST_GROUPS))


def admit(db: sa.Connection, group_id: str, player: str, now: float) -> None:
    _require_room(db, group_id, player)
    db.execute(join_requests.delete().filter_by(group_id=group_id, player_id=player))
    row = {"group_id": group_id, "player_id": player, "removed": False, "joined_at": now}
    db.execute(members.insert(), row)
