"""Scorepads that are entered for a group. The transaction that changes a pad recounts its games."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._runtime.documents import Document
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.players import pad_games
from cowcards._runtime.players.finished import FinishedGame
from cowcards._runtime.players.limits import MOST_GROUPS_FOR_PAD, MOST_PADS
from cowcards._runtime.refusals import NotAllowedError, NotFoundError, NotNowError
from cowcards._runtime.tables.holding import Owner
from cowcards._runtime.wire.groups import EnterPad, PadEntered
from cowcards._storage import document_rows, schema
from cowcards._storage.players import accounts, appearances, group_games, groups
from cowcards._storage.schema import group_pads, members
from cowcards._text import message

_games = schema.group_games


def enter(
    db: sa.Connection, group: groups.Group, player: str, request: EnterPad, now: float
) -> None:
    pad_id = request.pad
    if (old := _entry(db, group.id, pad_id)) and old.writer and request.players is None:
        return
    if old:
        _require_theirs(db, group, old, player)
    document = (
        document_rows.locked(db, "pad", pad_id) if tokens.is_public_id(pad_id) else Document()
    )
    pad = pads.read(document).pad
    seated = pad_games.choose(pad, groups.names_of(db, group.id), request.players)
    key = {"group_id": group.id, "pad_id": pad_id}
    db.execute(group_pads.delete().filter_by(**key))
    if _count(db, group_id=group.id) >= MOST_PADS:
        raise NotNowError(message("account-many-pads", most=MOST_PADS))
    if _count(db, pad_id=pad_id) >= MOST_GROUPS_FOR_PAD:
        raise NotNowError(message("account-pad-many-groups", most=MOST_GROUPS_FOR_PAD))
    owner = document.body.get("owner")
    writer = accounts.present_ids(db, [owner])[owner] if owner else player
    row = {"entered_by": player, "players": seated, "writer": writer, "unowned": not owner}
    db.execute(group_pads.insert(), key | row)
    appearances.note(db, "pad", pad_id, dict(enumerate(seated)))
    recount(
        db, group.id, pad_id, pad, seated, now, afresh=old is not None and old.players != seated
    )


def withdraw(db: sa.Connection, group: groups.Group, player: str, pad_id: str) -> None:
    _require_theirs(db, group, _required_entry(db, group.id, pad_id), player)
    document_rows.locked(db, "pad", pad_id)
    db.execute(group_pads.delete().filter_by(group_id=group.id, pad_id=pad_id))
    group_games.remove(db, group.id, [row.id for row in _counted(db, group.id, pad_id)])


def summary(db: sa.Connection, group: groups.Group, player: str, pad_id: str) -> PadEntered:
    entry = _required_entry(db, group.id, pad_id)
    present = accounts.present_ids(db, list(filter(None, entry.players)))
    return {
        "players": [present.get(each) for each in entry.players],
        "games": len(_counted(db, group.id, pad_id)),
        "followed": entry.writer is not None,
        "may_withdraw": player in (entry.entered_by, *groups.owners_of(db, group)),
    }


def is_entered(db: sa.Connection, group_id: str, pad_id: str) -> bool:
    return _entry(db, group_id, pad_id) is not None


def note_owner(db: sa.Connection, pad_id: str, owner: str) -> None:
    """Records that a guest's pad is now a player's, so that only that player's groups follow it."""
    ours = members.select().filter_by(player_id=owner, removed=False)
    is_member = ours.where(members.c.group_id == group_pads.c.group_id).exists()
    update = group_pads.update().filter_by(pad_id=pad_id, unowned=True)
    db.execute(update.values(unowned=False, writer=sa.case((is_member, owner))))


def follow(db: sa.Connection, pad_id: str, pad: Pad, now: float | None) -> None:
    """Recounts a changed pad in the groups that follow it. Without `now`, only names changed."""
    if now is None:
        rename_guests(db, pad_id, pad)
        return
    query = group_pads.select().filter_by(pad_id=pad_id).where(group_pads.c.writer.is_not(None))
    for entry in db.execute(query.order_by(group_pads.c.group_id)).all():
        recount(db, entry.group_id, pad_id, pad, entry.players, now)


def rename_guests(db: sa.Connection, pad_id: str, pad: Pad) -> None:
    """Updates guests' names in every group,
    even one that no longer follows the pad, for erasure."""
    changes = []
    for row in db.execute(sa.select(*_games.c["group_id", "id", "seats"]).filter_by(pad_id=pad_id)):
        named = zip(row.seats, pad.setup.names, strict=True)
        seats = [seat | {"name": seat["name"] and name} for seat, name in named]
        if seats != row.seats:
            changes.append({"in_group": row.group_id, "game_id": row.id, "seats": seats})
    if changes:
        where: dict[str, Any] = {
            "group_id": sa.bindparam("in_group"),
            "id": sa.bindparam("game_id"),
        }
        db.execute(_games.update().filter_by(**where), changes)


def recount(
    db: sa.Connection,
    group_id: str,
    pad_id: str,
    pad: Pad,
    seated: pad_games.Seated,
    now: float,
    *,
    afresh: bool = False,
) -> None:
    """Rewrites the games that differ, or with `afresh` all of them,
    as when seats are reassigned."""
    games, stale = pad_games.finished_games(pad, seated, now), list(_counted(db, group_id, pad_id))
    number = max((int(row.id.rpartition("-")[2]) + 1 for row in stale), default=0)
    changed: list[FinishedGame] = []
    for game in games:
        same = (game.winner, group_games.stored_seats(game))
        if not afresh and (old := next((r for r in stale if (r.winner, r.seats) == same), None)):
            stale.remove(old)
        else:
            changed.append(game)
    if not changed and not stale:
        return
    owners = accounts.owners(db, list(filter(None, seated)))
    new = []
    for index, game in enumerate(changed):
        # A corrected game keeps the place and the date of the one that it replaces.
        old = stale[index] if index < len(stale) else None
        new.append(
            game._replace(
                id=old.id if old else f"{pad_id}-{number + index:03}",
                ended_at=old.ended_at if old else now,
                sides=[
                    s._replace(player=p)
                    for s, p in zip(game.sides, _current_ids(seated, owners), strict=True)
                ],
            )
        )
    group_games.remove(db, group_id, [row.id for row in stale])
    group_games.add(db, group_id, new, {owner.id for owner in owners.values()}, pad_id=pad_id)


def _current_ids(seated: pad_games.Seated, owners: dict[str, Owner]) -> pad_games.Seated:
    """Returns each seat's current player id. Two players who were merged count once."""
    now = [owners[each].id if each in owners else None for each in seated]
    return [None if each in now[:seat] else each for seat, each in enumerate(now)]


def _counted(db: sa.Connection, group_id: str, pad_id: str) -> Sequence[sa.Row[Any]]:
    """The pad's counted games. Their ids begin with the pad's id, so this is a range scan."""
    of_pad = _games.c.id.between(f"{pad_id}-0", f"{pad_id}-9999999999")
    query = _games.select().filter_by(group_id=group_id, pad_id=pad_id).where(of_pad)
    return db.execute(query.order_by(_games.c.id)).all()


def _count(db: sa.Connection, **where: str) -> int:
    return db.execute(
        sa.select(sa.func.count()).select_from(group_pads).filter_by(**where)
    ).scalar_one()


def _entry(db: sa.Connection, group_id: str, pad_id: str) -> sa.Row[Any] | None:
    if not tokens.is_public_id(pad_id):
        return None
    return db.execute(group_pads.select().filter_by(group_id=group_id, pad_id=pad_id)).first()


def _required_entry(db: sa.Connection, group_id: str, pad_id: str) -> sa.Row[Any]:
    if entry := _entry(db, group_id, pad_id):
        return entry
    raise NotFoundError(message("account-pad-not-entered"))


def _require_theirs(
    db: sa.Connection, group: groups.Group, entry: sa.Row[Any], player: str
) -> None:
    if player not in (entry.entered_by, *groups.owners_of(db, group)):
        raise NotAllowedError(message("account-pad-not-yours"))
