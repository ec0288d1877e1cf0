"""Scorepads. Their setups and entries are stored: add optional fields, but change no meaning."""

from dataclasses import field
from typing import Annotated, Literal

from typing_extensions import TypeAliasType

from cowcards import chickens
from cowcards._runtime.games.chickens_wire import ChickensView, Clue, Round
from cowcards._runtime.names import tidy_name
from cowcards._runtime.wire.commands import SeatNumber
from cowcards._runtime.wire_types import Count, Flag, Limits, Request, Tagged, WireObject
from cowcards._text import message
from cowcards.chickens.internal import PUBLISHED

Tally = Annotated[int, Limits(strict=True, ge=0, le=9999)]
PadKind = TypeAliasType("PadKind", Literal["cowbell", "referee", "helper"])


class CardsLeft(Request):
    cows: Tally = 0
    actions: Tally = 0
    """The number of Magnet and Milk It cards."""
    wilds: Tally = 0


class GameEntry(Request):
    """A COWBELL game. `hands` has each seat's remaining cards, or their total in cow chips."""

    type: Literal["game"]
    winner: SeatNumber
    hands: Annotated[list[CardsLeft | Tally], Limits(max_length=4)]


class WithRow(Request):
    row: str


class RowEntry(WithRow):
    """An entry on a referee pad: a hidden row, or a guess at that row."""

    type: Literal["set", "guess"]


class ClueEntry(WithRow):
    """An entry on a helper pad: a guess, and the answer that it got at the table."""

    type: Literal["clue"]
    red: Tally
    blue: Tally


PadEntry = TypeAliasType("PadEntry", Annotated[GameEntry | RowEntry | ClueEntry, Tagged()])
_NAME_COUNTS = {"cowbell": (2, 3, 4), "referee": (2,), "helper": (0,)}


class NewPad(Request):
    kind: PadKind
    names: Annotated[list[str], Limits(max_length=16)] = field(default_factory=list)
    """The players' names, clockwise. The first player deals first, or hides the first row."""
    games: Annotated[int, Limits(strict=True, ge=1, le=99)] = 3
    """The length of a COWBELL series."""
    scoring: Literal["standard", "alternative"] = "standard"
    equal_rounds: Flag = False
    places: Count = PUBLISHED.places
    suits: Count = PUBLISHED.suits
    guesses: Count = PUBLISHED.guesses
    repeats: Flag = PUBLISHED.repeats
    strict: Flag = False
    target: Count | None = None

    def __post_init__(self) -> None:
        self.names = [tidy_name(name) for name in self.names]
        if len(self.names) not in _NAME_COUNTS[self.kind]:
            raise ValueError(message(f"refusal-pad-names-{self.kind}"))
        if len({name.casefold() for name in self.names}) < len(self.names):
            raise ValueError(message("refusal-pad-same-name"))
        self.new_match()  # refuses an impossible board or target

    @property
    def board(self) -> chickens.Board:
        return chickens.Board(self.places, self.suits, self.guesses, self.repeats)

    def new_match(self) -> chickens.Match:
        return chickens.Match(
            self.scoring,
            self.equal_rounds,
            board=self.board,
            strict=self.strict,
            target=self.target,
        )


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


PadEdit = TypeAliasType("PadEdit", Annotated[PutEntry | SetUp | Clear | Undo | Redo, Tagged()])


class PadEditRequest(Request):
    version: Count
    edit: PadEdit


class PadMade(WireObject):
    id: str
    token: str
    """A token for writing on the pad. Anyone with the pad's id can read it.

    For a player's pad, the token lasts until the player revokes a device.
    """


class ChipScores(WireObject):
    games: list[GameEntry]
    chips: list[list[int]]
    totals: list[int]
    next_dealer: int
    champions: list[int]


class Refereed(WireObject):
    view: ChickensView
    """A spectator's view, so that nobody sees a hidden row until its round is over."""
    rounds: list[Round]


class Help(WireObject):
    clues: list[Clue]
    count: int
    """How many rows fit the answers."""
    possible: list[str]
    """The rows that fit the answers. Empty while there are more than 256."""
    best: str | None
    exact: bool
    """Whether `best` is proved best."""
    problem: str | None
    """A sentence that explains the problem when no row fits the answers."""
    suspects: list[int]
    """The indexes of the answers that could be the wrong one."""


class PadState(WireObject):
    id: str
    version: int
    setup: NewPad
    entries: int
    yours: bool
    can_undo: bool
    can_redo: bool
    merged: bool
    """Whether the latest changes were merged from two unsynced devices. An edit clears this."""
    set_aside: list[PadEntry]
    """The entries of merged changes that conflicted, and so were not applied."""
    cowbell: ChipScores | None
    referee: Refereed | None
    helper: Help | None
