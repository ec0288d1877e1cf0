"""Indexes a night's log: its code, its group, and where its players' names appear."""

from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from cowcards._runtime.documents import Document
from cowcards._runtime.nights import entries
from cowcards._runtime.nights.night import Night
from cowcards._runtime.refusals import RefusalError
from cowcards._runtime.wire.groups import EnterPad
from cowcards._storage import schema
from cowcards._storage.players import appearances, group_pads, groups
from cowcards._storage.schema import members, nights, seats, tables

CODE_SECONDS = 2 * 86_400
_MOST_LISTED = 30


def index(db: sa.Connection, night: Night, stored_before: int, now: float) -> None:
    """Updates the index, in the transaction that stores the log,
    which had `stored_before` entries."""
    if not stored_before:
        is_old = nights.c.created_at < now - CODE_SECONDS
        db.execute(nights.update().filter_by(code=night.code).where(is_old).values(code=None))
        row = {"id": night.id, "code": night.code, "group_id": night.group}
        db.execute(nights.insert(), row | {"created_at": night.created_at})
    new = night.log[stored_before:]
    joined = {entry["entrant"]: entry.get("player") for entry in new if entry["type"] == "join"}
    appearances.note(db, "night", night.id, joined)
    seated = any(entry["type"] in ("round", "deck") for entry in new)
    scored = {entry["table"] for entry in new if entry["type"] == "result"}
    for sitting in (each for each in night.sittings if each.deck):
        players = [night.entrants[each].role.player for each in sitting.entrants]
        if seated and sitting in night.rounds[-1].sittings:
            appearances.note(db, "pad", sitting.pad_id, dict(enumerate(players)))
        if night.group and sitting.key in scored:
            _enter_pad(db, night.group, sitting.pad_id, players, now)


def _enter_pad(
    db: sa.Connection, group_id: str, pad_id: str, players: list[str | None], now: float
) -> None:
    """Enters a night's pad for the group,
    which then follows it like any pad that a member entered."""
    # The group may be gone or have too many pads, or fewer than two members may be at the table.
    with suppress(RefusalError):
        group, known = groups.read(db, group_id, lock=True), groups.names_of(db, group_id)
        seated = [player if player in known else None for player in players]
        if not group_pads.is_entered(db, group_id, pad_id):
            group_pads.enter(db, group, group.owner_id, EnterPad(pad=pad_id, players=seated), now)


def find(db: sa.Connection, code: str, now: float) -> str | None:
    query = sa.select(nights.c.id).filter_by(code=code)
    found: str | None = db.scalar(query.where(nights.c.created_at >= now - CODE_SECONDS))
    return found


def of_group(db: sa.Connection, group_id: str) -> list[Night]:
    """Returns the group's latest nights, newest first."""
    stored = schema.documents.c
    query = (
        sa.select(nights.c.id, stored.version, sa.type_coerce(stored.body, schema.Json))
        .where(nights.c.group_id == group_id, stored.kind == "night", stored.id == nights.c.id)
        .order_by(nights.c.created_at.desc(), nights.c.id)
        .limit(_MOST_LISTED)
    )
    return [entries.read(id, Document(version, body)) for id, version, body in db.execute(query)]


def tables_of_group(db: sa.Connection, group_id: str) -> Sequence[str]:
    """The unfinished tables at which two or more members sit, latest first."""
    query = (
        sa.select(tables.c.id)
        .where(members.c.group_id == group_id, ~members.c.removed)
        .where(seats.c.player_id == members.c.player_id, ~seats.c.finished)
        .where(tables.c.id == seats.c.table_id)
        .group_by(tables.c.id, tables.c.active_at)
        .having(sa.func.count() > 1)
        .order_by(tables.c.active_at.desc(), tables.c.id)
    )
    return db.scalars(query.limit(_MOST_LISTED)).all()
