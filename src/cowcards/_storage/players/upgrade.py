"""Converts schema 0004's player data into journals, after the migrations have run.

It runs in the migrations' transaction, on the current schema, so it can use the current code.
"""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from cowcards._runtime import names, tokens
from cowcards._runtime.challenges.challenge import Challenge, mark_of
from cowcards._runtime.daily import facts as daily_facts
from cowcards._runtime.daily.diary import Diary
from cowcards._runtime.documents import Document
from cowcards._runtime.pads import erasure as pad_erasure
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.players import downloads, journal
from cowcards._runtime.tables.erasure import Occupancy, occupancies
from cowcards._runtime.wire import facts as wire
from cowcards._storage import document_rows, replay_rows, schema
from cowcards._storage.players import accounts, appearances, facts, group_games, group_pads
from cowcards._storage.schema import entries, players

_OLD_TABLES = ("old_results", "old_profiles", "old_group_pads")
_WITHDRAWN = -1


def from_0004(db: sa.Connection) -> None:
    seed = document_rows.locked(db, "secret", "daily").body
    everyone = db.execute(players.select()).all()
    signed: dict[str, str] = {}
    for player in everyone:
        known = _write_journal(db, player, seed)
        signatures = journal.of_kind(wire.SignatureFact, known)
        signed |= {mark_of(fact.person): player.id for fact in signatures}
    _enter_pads(db)
    by_name = _players_by_unique_name(db)
    _index_tables_and_replays(db, by_name)
    _index_documents(db, by_name, signed)
    # The release with schema 0004 did not erase deleted players' names, so erase them now.
    is_gone = ~sa.exists().where(players.c.id == schema.appearances.c.person)
    db.execute(schema.appearances.update().where(is_gone).values(due=True))
    for table in _OLD_TABLES:
        db.exec_driver_sql(f"DROP TABLE {table}")


def _write_journal(db: sa.Connection, player: sa.Row[Any], seed: str | None) -> list[wire.AnyFact]:
    """Writes one player's journal. Results keep their serials, which programs may have stored."""
    own, mark = {"id": player.id}, secrets.token_hex(4)
    rows = []
    for old in db.execute(
        sa.text("SELECT * FROM old_results WHERE player_id = :id"), own
    ).mappings():
        fields = downloads.result_fact(old["id"], {**old, "guesses": json.loads(old["guesses"])})
        fields |= {name: bool(old[name]) for name in ("won", "aided", "reported")}
        fact = wire.ResultFact(**fields, rating=old["rating"])
        rows.append({"id": fact.id, "serial": old["serial"], "body": facts.encoded(fact)})
    if rows:
        db.execute(
            schema.facts.insert(), [r | {"player_id": player.id, "mark": mark} for r in rows]
        )

    devices = db.execute(schema.devices.select().filter_by(player_id=player.id)).all()
    is_unnamed = any(device.label for device in devices) and downloads.is_placeholder(player.name)
    accounts.change(db, player.id, name=None if is_unnamed else player.name, mark=mark)
    new: list[wire.AnyFact] = [] if is_unnamed else [wire.NameFact(rank=0, name=player.name)]
    new += [wire.FaceFact(rank=0, face=player.face)] if player.face else []
    profile = db.scalar(sa.text("SELECT profile FROM old_profiles WHERE id = :id"), own)
    new += map(journal.checked, downloads.profile_facts(json.loads(profile)))
    for device in devices:
        fields = {"device": device.id, "token": device.token, "label": device.label}
        new.append(wire.DeviceFact(at=device.created_at, how="added", **fields))
        if not device.label:  # only programs, which have no label, signed challenges this way
            new.append(wire.SignatureFact(person=tokens.public_id("daily", device.token)))
    if (diary := document_rows.locked(db, "daily", player.diary)).body:
        new += daily_facts.of_document(Diary.read(diary), seed or "")
        db.execute(schema.documents.delete().filter_by(kind="daily", id=player.diary))
    if new:
        facts.write(db, player.id, list({fact.id: fact for fact in new}.values()), [])
    return new


def _enter_pads(db: sa.Connection) -> None:
    """Recounts entered pads, as groups used to count a pad's games only when a member looked."""
    members = schema.members
    for old in db.execute(sa.text("SELECT * FROM old_group_pads")).all():
        key = {"group_id": old.group_id, "pad_id": old.pad_id}
        counted = db.scalars(sa.select(schema.group_games.c.id).filter_by(**key)).all()
        if old.version == _WITHDRAWN:
            group_games.remove(db, old.group_id, counted)
            continue
        seated = list(json.loads(old.players).values())  # they were stored in the pad's order
        member = members.select().filter_by(group_id=old.group_id, player_id=old.entered_by)
        writer = old.entered_by if db.execute(member.filter_by(removed=False)).first() else None
        row = {"entered_by": old.entered_by, "players": seated, "writer": writer, "unowned": True}
        db.execute(schema.group_pads.insert(), key | row)
        appearances.note(db, "pad", old.pad_id, dict(enumerate(seated)))
        stored = db.execute(schema.documents.select().filter_by(kind="pad", id=old.pad_id)).first()
        if stored and stored.version != old.version:
            pad = pads.read(Document(stored.version, json.loads(stored.body))).pad
            group_pads.recount(db, old.group_id, old.pad_id, pad, seated, stored.active_at)


def _players_by_unique_name(db: sa.Connection) -> dict[str, str | None]:
    """Maps each name's `match_key` to the only player who has that name.

    Pads, challenges and old replays had names and no ids. This ties those names to a player once,
    only so that deleting the player erases them.
    """
    holders = defaultdict(list)
    for player, name in db.execute(sa.select(players.c.id, players.c.name)):
        holders[names.match_key(name or "")].append(player)
    return {look: ids[0] if look and len(ids) == 1 else None for look, ids in holders.items()}


def _index_tables_and_replays(db: sa.Connection, by_name: dict[str, str | None]) -> None:
    """A replay is traced to its table by its first seal's opening, which is in the log too."""
    by_opening: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
    unsealed: list[tuple[str, list[str]]] = []
    living = set(db.scalars(sa.select(players.c.id)))
    for replay_id in db.scalars(sa.select(schema.replays.c.id)).all():
        record = json.loads(replay_rows.read(db, replay_id) or "")
        opening = record["seals"][0]["opening"] if record.get("seals") else None
        (by_opening[opening] if opening else unsealed).append((replay_id, record["players"]))
    for table_id, log in _logs(db, every_one=bool(by_opening)):
        everyone: dict[int, Occupancy] = {}
        sealed = []
        for entry, seats in occupancies(log):
            everyone |= {id(each): each for each in seats}
            secret = (entry.get("setup") or entry.get("chance") or {}).get("opening", "")
            sealed += [(replay, list(seats)) for replay, _ in by_opening.pop(secret, ())]
        for each in everyone.values():
            for player in each.players:
                appearances.note(db, "table", table_id, {"": player})
                # A deleted player's row is gone, but the log says what they were called.
                for version in each.named_in if player not in living else ():
                    key = names.match_key(log[version - 1].get("name", ""))
                    by_name.setdefault(key, None if key == "" else player)
        for replay_id, then in sealed:
            named = {seat: min(each.players, default=None) for seat, each in enumerate(then)}
            appearances.note(db, "replay", replay_id, named)
    for replay_id, called in [*unsealed, *(each for some in by_opening.values() for each in some)]:
        named = {
            seat: by_name.get(names.match_key(name)) for seat, name in enumerate(called) if name
        }
        appearances.note(db, "replay", replay_id, named)


def _logs(db: sa.Connection, *, every_one: bool) -> Iterator[tuple[str, list[Any]]]:
    """Yields tables' logs. A damaged log is skipped, as it can't be shown to anyone either."""
    with_players = (
        sa.select(entries.c.table_id).where(entries.c.body.like('%"device":%')).distinct()
    )
    for table_id in db.scalars(sa.select(schema.tables.c.id) if every_one else with_players).all():
        bodies = sa.select(entries.c.body).filter_by(table_id=table_id).order_by(entries.c.version)
        try:
            log = [json.loads(body) for body in db.scalars(bodies).all()]
            list(occupancies(log))
        except (ValueError, LookupError, TypeError, AttributeError):
            continue
        yield table_id, log


def _index_documents(
    db: sa.Connection, by_name: dict[str, str | None], signed: dict[str, str]
) -> None:
    stored = schema.documents.c
    entered = set(db.scalars(sa.select(schema.group_pads.c.pad_id)))
    wanted = sa.select(stored.kind, stored.id).where(stored.kind.in_(["pad", "challenge"]))
    for kind, name in db.execute(wanted).all():
        document = document_rows.locked(db, kind, name)
        if kind == "challenge":
            called = Challenge.read(name, document).names().items()
            named = {m: signed.get(m) or (n and by_name.get(names.match_key(n))) for m, n in called}
            appearances.note(db, kind, name, named)
        elif name not in entered:
            for seat, each in pad_erasure.all_names(document.body):
                appearances.note(db, kind, name, {seat: by_name.get(names.match_key(each))})
