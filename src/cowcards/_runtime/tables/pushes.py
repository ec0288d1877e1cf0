"""The message that brings a viewer up to date, in either protocol."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress
from operator import ne
from typing import Any

from cowcards._runtime.games import Json
from cowcards._runtime.tables import render
from cowcards._runtime.tables.presence import Presence
from cowcards._runtime.tables.table import Actor, Table


@dataclass(slots=True, eq=False)
class SentState:
    """What a viewer has been sent. Viewers who share this object also share their next message."""

    version: int | None
    actor: Actor | None = None
    presence: Presence | None = None
    events: int = 0
    """How many of the history's events have been sent."""
    view: Json | None = None
    timing: Mapping[str, Any] | None = None
    details: Mapping[str, Any] | None = None


def full(
    table: Table, actor: Actor, presence: Presence, old: SentState, now: float
) -> tuple[Json, SentState]:
    """Builds a protocol 1 message, which has the whole view and the log as sentences."""
    sent = SentState(table.version, actor, presence)
    if old.actor != actor or old.presence != presence or (old.version or 0) < table.details_changed:
        return {"type": "state", **render.state(table, actor, presence, old.version, now)}, sent
    return {"type": "update", **render.progress(table, actor.seat, old.version, now)}, sent


def lean(
    table: Table, actor: Actor, presence: Presence, old: SentState, now: float
) -> tuple[Json, SentState]:
    """Protocol 2: one `state`, and then only what differs from the last message."""
    definition, seat, had = table.definition, actor.seat, old.version or 0
    first = old.actor != actor or had < table.undone  # a `change` can only add to the history
    start = table.history_length_at(had) if first else old.events if had >= table.dealt else 0
    push: Json = {
        "type": "presence" if had == table.version else "change",
        "version": table.version,
        "status": table.status,
        "legal": (),
    }
    fields, length = None, 0
    if table.game:
        view = table.game.view(seat)
        fields, length = definition.fields(view), len(view.history)
        push["legal"] = definition.legal(view)
        if length > start:
            push["events"] = definition.events(view.history[start:])
            push["story"] = [line.to_dict() for line in table.story(view.history, start, seat)]
    timing, details = render.timing(table, seat), old.details
    if first or details is None or had < table.details_changed or old.presence != presence:
        details = render.details(table, actor, presence, had)
    new = SentState(table.version, actor, presence, length, fields, timing, details)

    if first:
        rest = {"type": "state", "view": fields, "history_from": start, "now": round(now, 3)}
        return {"events": [], "story": [], **push, **rest, **timing, **details}, new
    if fields:
        _put_view(push, old.view, fields)
    if timing != old.timing or details is not old.details:
        before, after = {**(old.timing or {}), **(old.details or {})}, {**timing, **details}
        push["table"] = {name: value for name, value in after.items() if value != before[name]}
        push["table"]["now"] = round(now, 3)
    return push, new


def _put_view(push: Json, old: Json | None, new: Json) -> None:
    """Adds the view's changes to the push. A list that only grew is sent as the items to append."""
    if old is None:
        push["view"] = new
        return
    changed = push["view"] = {}
    # Both views have the same keys in the same order, so comparing them needs no Python loop.
    for name in compress(new, map(ne, new.values(), old.values())):
        value, was = new[name], old[name]
        if was and type(value) in (tuple, list) and value[: len(was)] == was:
            push.setdefault("extend", {})[name] = value[len(was) :]
        else:
            changed[name] = value
