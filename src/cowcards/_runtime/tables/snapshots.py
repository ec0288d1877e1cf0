"""Loads a table from its log, and from a snapshot that saves replaying most of a long one.

A snapshot is a table just after a deal, without the game, which is rebuilt from the deal's entry.
It is only a cache: one that does not fit this code or this log is ignored.
"""

import json
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.games import GAMES, Json
from cowcards._runtime.tables import entries
from cowcards._runtime.tables.stakes import Stake, Stakes
from cowcards._runtime.tables.table import Access, Claim, Notice, Outcome, Seat, Settings, Table

ENTRIES_APART = 300
"""A snapshot is taken at a deal once this many entries have come since the last snapshot."""

_PARTS = (Table, Settings, Seat, Access, Claim, Outcome, Notice, Stakes, Stake)
# Adding a field changes this digest by itself. Raise the number when a field's meaning changes.
_FORMAT = tokens.digest("1", *(name for part in _PARTS for name in part.__annotations__))


def take(table: Table) -> str:
    assert table.dealt == table.version
    host = table.host_seat and table.seats.index(table.host_seat)
    state = _as_dict(table) | {"definition": table.definition.name, "host_seat": host, "game": None}
    return json.dumps({"format": _FORMAT, "table": state}, default=_as_dict)


def version_of(snapshot: Any) -> int | None:
    """The version of the deal at which the snapshot was taken, or None if it is unusable."""
    usable = isinstance(snapshot, dict) and snapshot.get("format") == _FORMAT
    return snapshot["table"]["version"] if usable else None


def restore(snapshot: Json, log: Sequence[entries.Entry]) -> Table | None:
    """Returns None unless `log` starts at the snapshot's deal, as it may not after a restore."""
    state = snapshot["table"]
    if not log or (log[0]["type"], log[0]["at"]) != ("deal", state["updated"]):
        return None
    seats = [Seat(**seat | {"access": Access(**seat["access"])}) for seat in state["seats"]]
    stakes = [Stake(**stake) for stake in state["stakes"]["seats"]]
    parts = {
        "definition": GAMES[state["definition"]],
        "settings": Settings(**state["settings"]),
        "seats": seats,
        "host": Access(**state["host"]),
        "host_seat": None if state["host_seat"] is None else seats[state["host_seat"]],
        "claims": {
            int(number): Claim(**claim | {"access": Access(**claim["access"])})
            for number, claim in state["claims"].items()
        },
        "stakes": Stakes(**state["stakes"] | {"seats": stakes}),
        "notices": [Notice(*notice) for notice in state["notices"]],
        "results": [Outcome(*result) for result in state["results"]],
    }
    table = Table(**state | parts)
    table.game = table.definition.begin(log[0]["setup"], len(seats), table.settings.rules)
    for entry in log[1:]:
        entries.apply(table, entry)
    return table


def replay(table_id: str, log: Sequence[entries.Entry]) -> tuple[Table, str | None]:
    """Builds a table from its whole log.
    For a long log, also returns a snapshot of the last deal."""
    last_deal = max((n for n, entry in enumerate(log, 1) if entry["type"] == "deal"), default=0)
    table, snapshot = entries.created(table_id, log[0]), None
    for entry in log[1:]:
        entries.apply(table, entry)
        if table.version == last_deal >= ENTRIES_APART:
            snapshot = take(table)
    return table, snapshot


def _as_dict(part: Any) -> Json:
    return {field.name: getattr(part, field.name) for field in fields(part)}
