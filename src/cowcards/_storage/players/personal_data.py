"""All that is stored about one player: exporting it, deleting it, and letting it expire."""

from typing import Any

import sqlalchemy as sa

from cowcards._runtime.challenges.challenge import mark_of
from cowcards._runtime.pads import erasure
from cowcards._runtime.players import journal
from cowcards._runtime.wire.facts import NameFact, PadFact, SignatureFact
from cowcards._storage import schema
from cowcards._storage.players import (
    accounts,
    appearances,
    devices,
    facts,
    groups,
    subscriptions,
    totals,
)
from cowcards._storage.players.group_games import WITH_RESULTS
from cowcards._storage.schema import documents, ended_tokens, group_games, group_results, players
from cowcards._storage.statements import insert_missing

_EXPIRED_AT_ONCE = 10

Places = list[tuple[appearances.Kind, str, object]]


def about(db: sa.Connection, player: str, device: str | None) -> dict[str, Any]:
    """All the player's data except the journal, with no token, phrase or digest of either."""
    in_groups = (
        sa.select(*group_results.c["group_id", "seat", "won"])
        .add_columns(*group_games.c["game", "seats", "rated", "pad_id", "ended_at"])
        .select_from(WITH_RESULTS)
        .where(group_results.c.player_id == player)
        .order_by(group_games.c.ended_at)
    )
    seated = sa.select(schema.seats.c.table_id).filter_by(player_id=player)
    member, asked = schema.members.c, schema.join_requests.c
    is_owner = member.co_owner | (schema.groups.c.owner_id == player)
    memberships = sa.select(
        *member["group_id", "nickname", "removed", "joined_at"], is_owner.label("owner")
    ).where(member.player_id == player, member.group_id == schema.groups.c.id)
    requests = sa.select(asked.group_id, asked.asked_at).where(asked.player_id == player)
    return {
        **totals.state(db, player),
        "created_at": accounts.read(db, player).created_at,
        "devices": devices.listed(db, player, device),
        "notifications": subscriptions.export(db, player),
        "tables": list(db.scalars(seated)),
        "memberships": [dict(row) for row in db.execute(memberships).mappings()],
        "join_requests": [dict(row) for row in db.execute(requests).mappings()],
        "group_games": [dict(row) for row in db.execute(in_groups).mappings()],
    }


def unindexed_places(db: sa.Connection, player: str) -> Places:
    """Finds where the player's name may be without their id: on their pads,
    or in guest challenges."""
    known = facts.read(db, player, "name/", "pad/", "signature/")
    called = [fact.name for fact in journal.of_kind(NameFact, known)]
    places: Places = [
        ("pad", fact.pad, seat)
        for fact in journal.of_kind(PadFact, known)
        for seat in erasure.seats_named(fact.change, called)
    ]
    own_pads = sa.select(documents.c.id).filter_by(kind="pad")
    ids = accounts.every_id(db, player)
    # An imported download can hold someone else's pad, which this player must not change.
    is_own = sa.or_(*(documents.c.body.contains(f'"owner": "{each}"') for each in ids))
    owned = {
        pad
        for pad in {p for _, p, _ in places}
        if db.scalar(own_pads.filter_by(id=pad).where(is_own))
    }
    places = [place for place in places if place[1] in owned]
    for mark in (mark_of(fact.person) for fact in journal.of_kind(SignatureFact, known)):
        signed = sa.select(documents.c.id).filter_by(kind="challenge")
        places += [
            ("challenge", c, mark)
            for c in db.scalars(signed.where(documents.c.body.contains(mark)))
        ]
    return places


def delete(db: sa.Connection, player: str, unindexed: Places) -> None:
    """Deletes the player, and marks their `appearances` for erasure. Others' games still count."""
    for kind, item, place in unindexed:
        appearances.note(db, kind, item, {place: player})
    theirs = schema.appearances.c.person.in_(accounts.every_id(db, player))
    db.execute(schema.appearances.update().where(theirs).values(due=True))
    own = devices.newest_first(db, player)
    db.execute(
        schema.group_links.delete().where(schema.group_links.c.device_id.in_([d.id for d in own]))
    )
    insert_missing(
        db, ended_tokens, [{"token": d.token, "player_id": player, "reason": ""} for d in own]
    )
    db.execute(
        ended_tokens.update().filter_by(player_id=player).values(player_id=None, reason="deleted")
    )
    _forget(db, player)


def expire(before: float, db: sa.Connection) -> int:
    """Deletes some players who have no seat and were last seen before `before`. Returns how many.

    A device that still has one of these players can restore their journal.
    """
    before -= schema.ACTIVITY_STEP
    subscriptions.expire(before, db)
    device = schema.devices.c
    seen = sa.exists().where(device.player_id == players.c.id, device.active_at >= before)
    seated = sa.exists().where(schema.seats.c.player_id == players.c.id)
    some = sa.select(players.c.id).where(players.c.active_at < before, ~seen, ~seated)
    gone = db.scalars(some.limit(_EXPIRED_AT_ONCE).with_for_update(skip_locked=True)).all()
    for player in gone:
        theirs = schema.appearances.c.person.in_(accounts.every_id(db, player))
        db.execute(schema.appearances.delete().where(theirs))
        _forget(db, player)
    return len(gone)


def _forget(db: sa.Connection, player: str) -> None:
    for group_id in sorted(group["id"] for group in groups.of_player(db, player)):
        groups.leave(db, groups.read(db, group_id, lock=True), player)
    # Going through the schema covers any future table too, if it has a `player_id` column.
    for table in schema.metadata.sorted_tables:
        if "player_id" in table.c:
            db.execute(table.delete().filter_by(player_id=player))
    db.execute(players.delete().filter_by(id=player))
