"""A scorepad for real cards: its entries, and the edits that change them.

A `Pad` is a stored format. Add optional fields, but never change what one means.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from cowcards import chickens
from cowcards._errors import MalformedMoveError
from cowcards._runtime.refusals import InvalidError, NotNowError
from cowcards._runtime.wire import pads as wire
from cowcards._runtime.wire_types import Count, Request
from cowcards._text import message

MOST_ENTRIES = 400
MOST_UNDOS = 50

_ENTRY_TYPES = {"cowbell": wire.GameEntry, "referee": wire.RowEntry, "helper": wire.ClueEntry}


class Restore(Request):
    """A change to the entries: `entries` replace those from `start` to `stop`."""

    type: Literal["restore"]
    start: Count
    stop: Count
    entries: list[wire.PadEntry]


Change = Restore | wire.SetUp


def splice(start: int, stop: int, entries: list[wire.PadEntry]) -> Restore:
    return Restore(type="restore", start=start, stop=stop, entries=entries)


def how_of(edit: wire.PadEdit) -> Literal["edit", "undo", "redo"]:
    return edit.type if isinstance(edit, wire.Undo | wire.Redo) else "edit"


@dataclass(frozen=True)
class Pad:
    setup: wire.NewPad
    entries: Sequence[wire.PadEntry] = ()
    undos: Sequence[Change] = ()
    redos: Sequence[Change] = ()

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Pad":
        """The reverse of `dataclasses.asdict`."""
        return cls(**{name: part_from_stored(part) for name, part in stored.items()})

    def edited(self, edit: wire.PadEdit) -> "Pad":
        """Returns the pad after an edit. It does not validate the entries: `scoring` does."""
        return self.changed(self.change_for(edit), how_of(edit))

    def change_for(self, edit: wire.PadEdit) -> Change:
        match edit:
            case wire.Undo():
                if not self.undos:
                    raise NotNowError(message("refusal-pad-nothing-to-undo"))
                return self.undos[-1]
            case wire.Redo():
                if not self.redos:
                    raise NotNowError(message("pad-nothing-to-redo"))
                return self.redos[-1]
            case wire.SetUp(setup=setup):
                self.check_setup(setup)
                return edit
            case wire.Clear():
                return splice(0, len(self.entries), [])
            case wire.PutEntry(index=index, entry=entry):
                if index > len(self.entries) - (entry is None):
                    raise InvalidError(message("refusal-pad-no-entry", number=index + 1))
                if index >= MOST_ENTRIES:
                    raise InvalidError(message("refusal-pad-full"))
                stop = min(index + 1, len(self.entries))
                return splice(index, stop, [self.checked_entry(entry)] if entry else [])

    def changed(self, change: Change, how: str = "edit") -> "Pad":
        setup, entries = self.setup, list(self.entries)
        reverse: Change
        if isinstance(change, wire.SetUp):
            setup, reverse = change.setup, wire.SetUp(type="set_up", setup=setup)
        else:
            start, old = change.start, entries[change.start : change.stop]
            entries[start : change.stop] = change.entries
            reverse = splice(start, start + len(change.entries), old)
        if how == "undo":
            return Pad(setup, tuple(entries), self.undos[:-1], (*self.redos, reverse))
        redos = self.redos[:-1] if how == "redo" else ()
        return Pad(setup, tuple(entries), (*self.undos, reverse)[-MOST_UNDOS:], redos)

    def check_setup(self, setup: wire.NewPad) -> None:
        if (setup.kind, len(setup.names)) != (self.setup.kind, len(self.setup.names)):
            raise InvalidError(message("refusal-pad-other-setup"))
        if self.entries and setup.board != self.setup.board:
            raise InvalidError(message("refusal-pad-other-board"))

    def checked_entry(self, entry: wire.PadEntry) -> wire.PadEntry:
        if not isinstance(entry, _ENTRY_TYPES[self.setup.kind]):
            raise InvalidError(message("refusal-pad-wrong-entry"))
        if isinstance(entry, wire.WithRow):
            return replace(entry, row=self._read_row(entry.row))
        return entry

    def _read_row(self, text: str) -> str:
        try:
            return chickens.parse_row(text, board=self.setup.board)
        except MalformedMoveError as error:
            raise InvalidError(str(error)) from None


_STORED: dict[str, type[Request]] = {
    "game": wire.GameEntry,
    "set": wire.RowEntry,
    "guess": wire.RowEntry,
    "clue": wire.ClueEntry,
    "restore": Restore,
    "set_up": wire.SetUp,
}


def part_from_stored(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [part_from_stored(item) for item in value]
    if not isinstance(value, dict):
        return value
    part = (
        _STORED[value["type"]]
        if "type" in value
        else wire.NewPad
        if "kind" in value
        else wire.CardsLeft
    )
    return part.from_stored({name: part_from_stored(item) for name, item in value.items()})
