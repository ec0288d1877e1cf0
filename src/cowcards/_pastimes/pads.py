"""A scorepad for real cards: its entries, and the edits that change them.

These models are a stored format. Add optional fields, but never change what one means.
"""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator
from typing_extensions import TypeAliasType

from cowcards import chickens
from cowcards._tables.commands import Name, Request, SeatNumber, Version
from cowcards._tables.refusals import InvalidError, NotNowError
from cowcards._text import say

MOST_ENTRIES = 400
MOST_UNDOS = 50

Count = Annotated[StrictInt, Field(ge=0, le=9999)]
Row = Annotated[str, AfterValidator(chickens.parse_row)]
PadKind = TypeAliasType("PadKind", Literal["cowbell", "referee", "helper"])


class CardsLeft(Request):
    cows: Count = 0
    actions: Count = 0
    """Magnets and Milk Its."""
    wilds: Count = 0


class GameEntry(Request):
    """A COWBELL game: by seat, the cards left or their total in cow chips."""

    type: Literal["game"]
    winner: SeatNumber
    hands: Annotated[list[CardsLeft | Count], Field(max_length=4)]


class RowEntry(Request):
    """For the referee: a row that is hidden, or a guess at it."""

    type: Literal["set", "guess"]
    row: Row


class ClueEntry(Request):
    """For the helper: a guess, and the answer that it got at the table."""

    type: Literal["clue"]
    row: Row
    red: Count
    blue: Count


PadEntry = TypeAliasType(
    "PadEntry", Annotated[GameEntry | RowEntry | ClueEntry, Field(discriminator="type")]
)
_PLAYERS = {"cowbell": (2, 3, 4), "referee": (2,), "helper": (0,)}
_ENTRIES = {"cowbell": GameEntry, "referee": RowEntry, "helper": ClueEntry}


class NewPad(Request):
    kind: PadKind
    names: Annotated[list[Name], Field(max_length=16)] = []  # noqa: RUF012 - pydantic copies it
    """Clockwise. The first deals first, or hides the first row."""
    games: Annotated[StrictInt, Field(ge=1, le=99)] = 3
    """The length of a COWBELL series."""
    scoring: Literal["standard", "alternative"] = "standard"
    equal_rounds: StrictBool = False

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if len(self.names) not in _PLAYERS[self.kind]:
            wanted = {"cowbell": "2 to 4 names", "referee": "two names", "helper": "no names"}
            raise ValueError(f"This scorepad takes {wanted[self.kind]}.")
        if len({name.casefold() for name in self.names}) < len(self.names):
            raise ValueError("Two players have the same name. Give each a name of their own.")
        return self


class PutEntry(Request):
    """Corrects the entry at `index`, or adds one past the last. With no `entry`, removes it."""

    type: Literal["put"]
    index: Version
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


PadEdit = TypeAliasType(
    "PadEdit", Annotated[PutEntry | SetUp | Clear | Undo | Redo, Field(discriminator="type")]
)


class Pad(Request):
    setup: NewPad
    entries: tuple[PadEntry, ...] = ()
    undos: tuple[Restore | SetUp, ...] = ()
    redos: tuple[Restore | SetUp, ...] = ()

    def edited(self, edit: PutEntry | SetUp | Clear | Undo | Redo) -> "Pad":
        """The pad after an edit. Whether its entries make sense is for `scoring` to say."""
        match edit:
            case Undo():
                if not self.undos:
                    raise NotNowError("There is nothing to undo.")
                pad = self._changed(self.undos[-1])
                redos = (*self.redos, pad.undos[-1])
                return pad.model_copy(update={"undos": self.undos[:-1], "redos": redos})
            case Redo():
                if not self.redos:
                    raise NotNowError(say("pad-nothing-to-redo"))
                return self._changed(self.redos[-1]).model_copy(update={"redos": self.redos[:-1]})
            case SetUp(setup=setup):
                if (setup.kind, len(setup.names)) != (self.setup.kind, len(self.setup.names)):
                    raise InvalidError("For another game or other players, start a new scorepad.")
                return self._changed(edit)
            case Clear():
                return self._replacing(0, len(self.entries), [])
            case PutEntry(index=index, entry=entry):
                if index > len(self.entries) - (entry is None):
                    raise InvalidError(f"There is no entry {index + 1}.")
                if index >= MOST_ENTRIES:
                    raise InvalidError("This scorepad is full. Start a new one.")
                if entry and not isinstance(entry, _ENTRIES[self.setup.kind]):
                    raise InvalidError("That entry is for another kind of scorepad.")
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
