"""Builds a player's scorepad from the facts in their journal.

A pad's first fact has the whole pad. Each later fact has a change, and the entries that the change
replaced. So when two unsynced devices change a pad, each change finds its entries by content. New
games from both are kept, and a change that no longer fits is set aside and shown.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from itertools import chain, takewhile
from typing import Any, NamedTuple

from cowcards._runtime import reading
from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.pad import (
    MOST_ENTRIES,
    Change,
    Pad,
    Restore,
    how_of,
    part_from_stored,
    splice,
)
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire import pads as wire
from cowcards._runtime.wire.facts import AnyFact, PadFact
from cowcards._text import message

MOST_FACTS = 2000
_MOST_GAMES = 99


class Sheet(NamedTuple):
    """A pad at one version."""

    pad: Pad
    version: int
    merged: bool = False
    """Whether the latest changes were merged from two unsynced devices."""
    set_aside: Sequence[wire.PadEntry] = ()
    """The entries of merged changes that conflicted."""


def prefix(pad_id: str) -> str:
    return f"pad/{pad_id}/"


def start(pad_id: str, pad: Pad, version: int, now: float) -> PadFact:
    return PadFact(
        at=now, pad=pad_id, step="start", how="start", version=version, change=asdict(pad)
    )


def edit(pad_id: str, step: str, sheet: Sheet, edit: wire.PadEdit, now: float) -> PadFact:
    """Raises `InvalidError` for an impossible entry."""
    pad, how = sheet.pad, how_of(edit)
    change = pad.change_for(edit)
    scoring.check(pad.changed(change, how), edit)
    stored: dict[str, Any] = {"made": asdict(change), "replaced": [], "at_end": False}
    if isinstance(change, Restore):
        stored["replaced"] = [asdict(entry) for entry in pad.entries[change.start : change.stop]]
        stored["at_end"] = change.start == len(pad.entries)
    version = sheet.version + 1
    return PadFact(at=now, pad=pad_id, step=step, how=how, version=version, change=stored)


def check(fact: PadFact) -> None:
    """Checks the shape of a fact from outside, and fills in defaults. `fold` checks the rest."""
    change, entries = fact.change, list[wire.PadEntry]
    if fact.how == "start":
        setup = reading.read(wire.NewPad, change.get("setup"))
        undos, redos = (reading.read(list[Change], change.get(n, [])) for n in ("undos", "redos"))
        pad = Pad(setup, reading.read(entries, change.get("entries", [])), undos, redos)
        _check_whole(pad)
        fact.change = asdict(pad)
    elif fact.how == "dismiss":
        fact.change = {}
    else:
        fact.change = {
            "made": asdict(reading.read(Change, change.get("made"))),
            "replaced": [asdict(e) for e in reading.read(entries, change.get("replaced", []))],
            "at_end": bool(change.get("at_end")),
        }


def fold(facts: Iterable[AnyFact]) -> Sheet | None:
    """Builds the pad from its facts. Returns None if there is no `start` fact."""
    steps = [fact for fact in facts if isinstance(fact, PadFact) and fact.how != "dismiss"]
    first = next((fact for fact in steps if fact.how == "start"), None)
    if first is None:
        return None
    changes = [fact for fact in steps if fact.how != "start"]
    changes.sort(key=lambda fact: (fact.version, fact.at or 0, fact.id))
    try:
        return _fold(first, changes[:MOST_FACTS], careful=False)
    except InvalidError:
        return _fold(first, changes[:MOST_FACTS], careful=True)


def _fold(first: PadFact, changes: Sequence[PadFact], *, careful: bool) -> Sheet:
    """Applies the changes. Without `careful`,
    only merged steps and the last are checked, for speed."""
    sheet = Sheet(Pad.from_stored(first.change), first.version)
    for index, fact in enumerate(changes):
        version, made = sheet.version + 1, part_from_stored(fact.change["made"])
        if fact.version == version and not careful:
            if isinstance(made, wire.SetUp):
                sheet.pad.check_setup(made.setup)
            sheet = Sheet(sheet.pad.changed(made, fact.how), version)
            continue
        aside = [*sheet.set_aside] if fact.version != version else []
        if fact.how != "edit" and isinstance(made, Restore):
            made = _still_missing(made, sheet.pad, first, changes[:index])
        try:
            is_done = _repeats(fact, changes[:index])
            pad = sheet.pad if is_done else _merged(sheet.pad, made, fact.change)
        except InvalidError:
            pad = sheet.pad
            aside += made.entries if isinstance(made, Restore) else ()
        # Drop the undo history, as undo works by index and the other device may have moved entries.
        sheet = Sheet(Pad(pad.setup, pad.entries), version, fact.version != version, aside)
    _check_whole(sheet.pad)
    return sheet


def _repeats(fact: PadFact, earlier: Sequence[PadFact]) -> bool:
    """Whether another device made the same correction. Identical new games are not repeats."""
    is_new_entry = fact.how == "edit" and fact.change["at_end"]
    at_once = takewhile(lambda other: other.version == fact.version, reversed(earlier))
    return not is_new_entry and any(other.change == fact.change for other in at_once)


def _still_missing(made: Restore, pad: Pad, first: PadFact, earlier: Sequence[PadFact]) -> Restore:
    """An undo or a redo, without the entries that another device has brought back already."""
    edits = (fact.change["made"].get("entries", ()) for fact in earlier if fact.how == "edit")
    written = [*first.change["entries"], *chain.from_iterable(edits)]
    missing: list[wire.PadEntry] = []
    for entry in made.entries:
        if [*pad.entries, *missing].count(entry) < max(1, written.count(asdict(entry))):
            missing.append(entry)
    return splice(made.start, made.stop, missing)


def _merged(pad: Pad, made: Change, stored: dict[str, Any]) -> Pad:
    """Applies a change that was written against a different version of the pad."""
    if isinstance(made, wire.SetUp):
        pad.check_setup(made.setup)
        pad = pad.changed(made)
    else:
        entries, start = list(pad.entries), made.start
        replaced = part_from_stored(stored["replaced"])
        if stored["at_end"]:
            start = len(entries)
        for old in replaced:
            places = [index for index, entry in enumerate(entries) if entry == old]
            if places:
                start = min(places, key=lambda index: abs(index - made.start))
                del entries[start]
            elif made.entries:
                # Both devices corrected this entry.
                raise InvalidError(message("refusal-pad-stale"))
        entries[start:start] = made.entries
        pad = pad.changed(splice(0, len(pad.entries), entries))
    if pad.setup.kind == "cowbell" and pad.setup.games < len(pad.entries) <= _MOST_GAMES:
        pad = replace(pad, setup=replace(pad.setup, games=len(pad.entries)))
    _check_whole(pad)
    return pad


def _check_whole(pad: Pad) -> None:
    if len(pad.entries) > MOST_ENTRIES:
        raise InvalidError(message("refusal-pad-full"))
    seats = len(pad.setup.names)
    for entry in pad.entries:
        pad.checked_entry(entry)
        if isinstance(entry, wire.GameEntry) and not entry.winner < len(entry.hands) == seats:
            raise InvalidError(message("refusal-pad-hands", players=seats))
    scoring.check(pad)
