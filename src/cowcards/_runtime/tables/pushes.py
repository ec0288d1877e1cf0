"""The message that brings a viewer up to date, in either protocol."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cowcards._runtime.games import Json, SeatView
from cowcards._runtime.tables import render
from cowcards._runtime.tables.presence import Presence
from cowcards._runtime.tables.table import Actor, Table

_ABSENT = object()


@dataclass(slots=True, eq=False)
class Shown:
    """What a viewer has been sent. Viewers who share one of these share their next message."""

    version: int | None
    actor: Actor | None = None
    presence: Presence | None = None
    events: int = 0
    """The length of the history."""
    view: Json | None = None
    timing: Mapping[str, Any] | None = None
    details: Mapping[str, Any] | None = None

    def lacks_details(self, table: Table, presence: Presence) -> bool:
        return (self.version or 0) < table.details_changed or self.presence != presence


def full(
    table: Table, actor: Actor, presence: Presence, old: Shown, now: float
) -> tuple[Json, Shown]:
    """Protocol 1: the whole view each time, in sentences."""
    shown = Shown(table.version, actor, presence)
    if old.actor != actor or old.lacks_details(table, presence):
        return {"type": "state", **render.state(table, actor, presence, old.version, now)}, shown
    return {"type": "update", **render.progress(table, actor.seat, old.version, now)}, shown


def lean(
    table: Table, actor: Actor, presence: Presence, old: Shown, now: float
) -> tuple[Json, Shown]:
    """Protocol 2: one `state`, and then only what differs from the last message."""
    definition, seat = table.definition, actor.seat
    if old.actor != actor:
        start = table.history_length_at(old.version)
    else:
        start = old.events if (old.version or 0) >= table.dealt else 0
    view = table.game.view(seat) if table.game else None
    fields = definition.fields(view) if view else None
    timing, length = render.timing(table, seat), len(view.history) if view else 0
    new = Shown(table.version, actor, presence, length, fields, timing, old.details)
    push: Json = {
        "type": "presence" if old.version == table.version else "change",
        "version": table.version,
        "status": table.status,
        "legal": definition.legal(view) if view else [],
    }
    if view and length > start:
        push["events"] = definition.events(view.history[start:])
        push["story"] = _story(table, view, start, seat)
    if old.actor != actor or old.lacks_details(table, presence):
        new.details = render.details(table, actor, presence, old.version)
    assert new.details is not None

    if old.actor != actor:
        rest = {"type": "state", "view": fields, "history_from": start, "now": round(now, 3)}
        return {"events": [], "story": [], **push, **rest, **timing, **new.details}, new
    if fields:
        _put_view(push, old.view or {}, fields)
    changed = {} if timing == old.timing else _changed(old.timing or {}, timing)
    if new.details is not old.details:
        changed |= _changed(old.details or {}, new.details)
    if changed:
        push["table"] = changed | {"now": round(now, 3)}
    return push, new


def _story(table: Table, view: SeatView, start: int, seat: int | None) -> list[Any]:
    return [line.to_dict() for line in table.story(view.history, start, seat)]


def _put_view(push: Json, old: Json, new: Json) -> None:
    """A list that only grew, as a pile does, is sent as the items to add."""
    changed = push["view"] = _changed(old, new)
    for name, value in tuple(changed.items()):
        if type(value) in (tuple, list) and (was := old.get(name)) and value[: len(was)] == was:
            push.setdefault("extend", {})[name] = changed.pop(name)[len(was) :]


def _changed(old: Mapping[str, Any], new: Mapping[str, Any]) -> Json:
    return {name: value for name, value in new.items() if value != old.get(name, _ABSENT)}
