"""A scorepad for real cards: its entries, and the edits that change them.

These classes are a stored format. Add optional fields, but never change what one means.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from typing_extensions import TypeAliasType

from cowcards import chickens
from cowcards._runtime.names import tidy_name
from cowcards._runtime.refusals import InvalidError, NotNowError
from cowcards._runtime.wire.base import Count, Flag, Limits, Request, Tagged
from cowcards._runtime.wire.commands import SeatNumber
from cowcards._text import message

MOST_ENTRIES = 400
MOST_UNDOS = 50

Tally = Annotated[int, Limits(strict=True, ge=0, le=9999)]
PadKind = TypeAliasType("PadKind", Literal["cowbell", "referee", "helper"])


class CardsLeft(Request):
    cows: Tally = 0
    actions: Tally = 0
    """Magnets and Milk Its."""
    wilds: Tally = 0


class GameEntry(Request):
    """A COWBELL game: by seat, the cards left or their total in cow chips."""

    type: Literal["game"]
    winner: SeatNumber
    hands: Annotated[list[CardsLeft | Tally], Limits(max_length=4)]


class WithRow(Request):
    row: str

    def __post_init__(self) -> None:
        self.row = chickens.parse_row(self.row)


class RowEntry(WithRow):
    """For the referee: a row that is hidden, or a guess at it."""

    type: Literal["set", "guess"]


class ClueEntry(WithRow):
    """For the helper: a guess, and the answer that it got at the table."""

    type: Literal["clue"]
    red: Tally
    blue: Tally


PadEntry = TypeAliasType("PadEntry", Annotated[GameEntry | RowEntry | ClueEntry, Tagged()])
_NAME_COUNTS = {"cowbell": (2, 3, 4), "referee": (2,), "helper": (0,)}
_ENTRY_TYPES = {"cowbell": GameEntry, "referee": RowEntry, "helper": ClueEntry}


class NewPad(Request):
    kind: PadKind
    names: Annotated[list[str], Limits(max_length=16)] = field(default_factory=list)
    """Clockwise. The first deals first, or hides the first row."""
    games: Annotated[int, Limits(strict=True, ge=1, le=99)] = 3
    """The length of a COWBELL series."""
    scoring: Literal["standard", "alternative"] = "standard"
    equal_rounds: Flag = False

    def __post_init__(self) -> None:
        self.names = [tidy_name(name) for name in self.names]
        if len(self.names) not in _NAME_COUNTS[self.kind]:
            raise ValueError(message(f"refusal-pad-names-{self.kind}"))
        if len({name.casefold() for name in self.names}) < len(self.names):
            raise ValueError(message("refusal-pad-same-name"))


class PutEntry(Request):
    """Corrects the entry at `index`, or adds one past the last. With no `entry`, removes it."""

    type: Literal["put"]
    index: Count
    entry: PadEntry | None = None


class SetUp(Request):
    """Changes the names or the options, and keeps the entries."""

    type: Literal["set_up"]
    setup: NewPad


class Clear(Request):
    type: Literal["clear"]


class Undo(Request):
    type: Literal["undo"]


class Redo(Request):
    """Takes back an undo, if nothing has changed since."""

    type: Literal["redo"]


class Restore(Request):
    """What undoes a change to the entries: `entries` replace those from `start` to `stop`."""

    type: Literal["restore"]
    start: int
    stop: int
    entries: list[PadEntry]


PadEdit = TypeAliasType("PadEdit", Annotated[PutEntry | SetUp | Clear | Undo | Redo, Tagged()])


@dataclass(frozen=True)
class Pad:
    setup: NewPad
    entries: Sequence[PadEntry] = ()
    undos: Sequence[Restore | SetUp] = ()
    redos: Sequence[Restore | SetUp] = ()

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Pad":
        """The reverse of `dataclasses.asdict`."""
        return cls(**{name: _from_stored(part) for name, part in stored.items()})

    def edited(self, edit: PutEntry | SetUp | Clear | Undo | Redo) -> "Pad":
        """The pad after an edit. Whether its entries make sense is for `scoring` to say."""
        match edit:
            case Undo():
                if not self.undos:
                    raise NotNowError(message("refusal-pad-nothing-to-undo"))
                pad = self._changed(self.undos[-1])
                redos = (*self.redos, pad.undos[-1])
                return replace(pad, undos=self.undos[:-1], redos=redos)
            case Redo():
                if not self.redos:
                    raise NotNowError(message("pad-nothing-to-redo"))
                return replace(self._changed(self.redos[-1]), redos=self.redos[:-1])
            case SetUp(setup=setup):
                if (setup.kind, len(setup.names)) != (self.setup.kind, len(self.setup.names)):
                    raise InvalidError(message("refusal-pad-other-setup"))
                return self._changed(edit)
            case Clear():
                return self._replacing(0, len(self.entries), [])
            case PutEntry(index=index, entry=entry):
                if index > len(self.entries) - (entry is None):
                    raise InvalidError(message("refusal-pad-no-entry", number=index + 1))
                if index >= MOST_ENTRIES:
                    raise InvalidError(message("refusal-pad-full"))
                if entry and not isinstance(entry, _ENTRY_TYPES[self.setup.kind]):
                    raise InvalidError(message("refusal-pad-wrong-entry"))
                return self._replacing(index, index + 1, [entry] if entry else [])

    def _replacing(self, start: int, stop: int, entries: list[PadEntry]) -> "Pad":
        return self._changed(Restore(type="restore", start=start, stop=stop, entries=entries))

    def _changed(self, change: Restore | SetUp) -> "Pad":
        setup, entries = self.setup, list(self.entries)
        undo: Restore | SetUp
        if isinstance(change, SetUp):
            setup, undo = change.setup, SetUp(type="set_up", setup=setup)
        else:
            start, old = change.start, entries[change.start : change.stop]
            entries[start : change.stop] = change.entries
            undo = Restore(
                type="restore", start=start, stop=start + len(change.entries), entries=old
            )
        return Pad(setup=setup, entries=tuple(entries), undos=(*self.undos, undo)[-MOST_UNDOS:])


_STORED: dict[str, type[Request]] = {
    "game": GameEntry,
    "set": RowEntry,
    "guess": RowEntry,
    "clue": ClueEntry,
    "restore": Restore,
    "set_up": SetUp,
}


def _from_stored(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_from_stored(item) for item in value]
    if not isinstance(value, dict):
        return value
    part = _STORED[value["type"]] if "type" in value else NewPad if "kind" in value else CardsLeft
    return part.from_stored({name: _from_stored(item) for name, item in value.items()})
