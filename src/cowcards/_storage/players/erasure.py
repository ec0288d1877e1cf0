"""Erases a deleted player's name from one replay, scorepad, challenge or night."""

import json
from typing import Any

import sqlalchemy as sa

from cowcards._runtime.challenges.challenge import Challenge
from cowcards._runtime.names import ERASED
from cowcards._runtime.nights import entries as night_entries
from cowcards._runtime.pads import erasure
from cowcards._runtime.pads import journal as pad_journal
from cowcards._runtime.pads import requests as pads
from cowcards._storage import document_rows, replay_rows
from cowcards._storage.players import accounts, appearances, facts, group_pads, journal


def erase(db: sa.Connection, appearance: sa.Row[Any]) -> None:
    """Erases one appearance. Tables use `tables.erasure`, as only a table writes its own log."""
    kind, item, place = appearance.kind, appearance.item, appearance.place
    if kind == "pad":
        _from_pad(db, item, {int(place)})
    elif kind == "challenge" and (old := document_rows.locked(db, kind, item)).body:
        challenge = Challenge.read(item, old)
        challenge.erase(place)
        document_rows.rewrite(db, kind, item, old, challenge.body(), None)
    elif kind == "night" and (old := document_rows.locked(db, kind, item)).version:
        night = night_entries.read(item, old)
        night_entries.erase(night, place)
        document_rows.rewrite(db, kind, item, old, night_entries.body(night), None)
    elif kind == "replay" and (text := replay_rows.read(db, item)):
        record = json.loads(text)
        called = enumerate(record["players"])  # an uploaded copy may have fewer seats
        record["players"] = [ERASED if seat == int(place) else name for seat, name in called]
        replay_rows.rewrite(db, item, json.dumps(record, ensure_ascii=False))
    appearances.done(db, appearance)


def _from_pad(db: sa.Connection, pad_id: str, seats: set[int]) -> None:
    if not (old := document_rows.locked(db, "pad", pad_id)).body:
        return
    # The pad's version must not change, or its writer's next edit would be refused as stale.
    body = erasure.without_names({"version": old.version} | old.body, seats)
    document_rows.rewrite(db, "pad", pad_id, old, body, None)
    group_pads.rename_guests(db, pad_id, pads.read(old._replace(body=body)).pad)
    for owner in accounts.owners(db, [body["owner"]] if "owner" in body else []).values():
        accounts.lock_players(db, [owner.id])
        steps = facts.read(db, owner.id, pad_journal.prefix(pad_id))
        journal.replace(db, owner.id, erasure.changed_facts(steps, seats), None)
