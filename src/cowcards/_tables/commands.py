"""What people may ask of a table, as checked models."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt
from typing_extensions import TypeAliasType

LONGEST_NAME = 24
MOST_SEATS = 4
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy_name(text: str) -> str:
    """The name with its spacing tidied. Markup stays as typed: clients show names as text."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_OVERRIDES for c in name):
        raise ValueError("A name can't contain control characters.")
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise ValueError("Type a name, so that the others know who you are.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name can have at most {LONGEST_NAME} characters.")
    return name


GameName = TypeAliasType("GameName", Literal["cowbell", "chickens"])
Level = TypeAliasType("Level", Literal["easy", "medium", "hard", "expert", "random", "greedy"])
Pace = TypeAliasType("Pace", Literal["slow", "normal", "fast", "instant"])
Reaction = TypeAliasType("Reaction", Literal["moo", "nice", "oops", "wow", "thinking", "good-game"])
Player = Literal["human"] | Level
Name = Annotated[str, AfterValidator(tidy_name)]
SeatNumber = Annotated[StrictInt, Field(ge=0, lt=MOST_SEATS)]
Version = Annotated[StrictInt, Field(ge=0)]
RuleChoices = Annotated[dict[str, StrictBool | str], Field(max_length=16)]
SeriesLength = Annotated[StrictInt, Field(ge=1, le=50)]
ClockSeconds = Annotated[StrictInt, Field(ge=5, le=86_400)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Options(Request):
    rules: RuleChoices = {}
    """The options of `cowbell.Rules` or `chickens.Match`."""
    games: SeriesLength = 1
    """The length of a COWBELL series. Cows & Chickens plays one match."""
    clock: ClockSeconds | None = None
    """Seconds for each turn, after which a bot plays that turn."""
    hints: StrictBool = False
    """Allows hints among several people. One person against bots always has them."""
    first: SeatNumber | None = None
    """Who plays or guesses first. If null: anyone in COWBELL. In Cows & Chickens it is seat 1,
    or with `wait_for_host` a person at random."""
    pace: Pace = "fast"
    """How long bots take over each move. `instant` is for programs."""


class NewTable(Options):
    game: GameName
    seats: Annotated[list[Player], Field(max_length=16)]
    wait_for_host: StrictBool = False
    """Play starts on the host's `start`, and not when the last seat fills."""


class Configure(Options):
    """Host, in the lobby: changes the options that are given, and leaves the rest."""

    type: Literal["configure"]


class SetSeat(Request):
    """Host, in the lobby: gives a seat that nobody sits in to a bot, or opens it."""

    type: Literal["set_seat"]
    seat: SeatNumber
    player: Player


class AddSeat(Request):
    """Host, in the lobby."""

    type: Literal["add_seat"]
    player: Player


class RemoveSeat(Request):
    """Host, in the lobby. Later seats move down by one: `you.seat` follows."""

    type: Literal["remove_seat"]
    seat: SeatNumber


class Start(Request):
    """Host, in the lobby."""

    type: Literal["start"]
    fill: Level | None = None
    """The bot that takes each seat still open. Without it, an open seat is an error."""


class Rename(Request):
    """Any seat, at any time."""

    type: Literal["rename"]
    name: Name


class SetPace(Request):
    """Any seat or the host, at any time."""

    type: Literal["set_pace"]
    pace: Pace


class Ready(Request):
    """Between games, or for a rematch. Play goes on once everyone in a seat is ready."""

    type: Literal["ready", "rematch"]
    now: StrictBool = False
    """Host only: go on without waiting for the others."""


class StandIn(Request):
    """Lets a bot play your own seat, or one that is away or open, until it is taken back."""

    type: Literal["stand_in"]
    seat: SeatNumber
    level: Level = "medium"


class TakeBack(Request):
    """Dismisses your stand-in. Making a move does so too."""

    type: Literal["take_back"]


class Leave(Request):
    """In the lobby, gives up the seat. In play, a stand-in keeps it. A host's role passes on."""

    type: Literal["leave"]


class Halt(Request):
    """Host: stops play for a while, lets it go on, or ends the table for good."""

    type: Literal["pause", "resume", "end"]


class FreeSeat(Request):
    """Host: revokes the seat's tokens and opens it. In play it keeps its hand, and all are told."""

    type: Literal["free_seat"]
    seat: SeatNumber


class PassHost(Request):
    """Host: hands the role to the person in another seat."""

    type: Literal["pass_host"]
    seat: SeatNumber


class AnswerClaim(Request):
    """Host: gives a lost seat to whoever asked for it, revoking its old tokens, or refuses."""

    type: Literal["answer_claim"]
    claim: Version
    allow: StrictBool


AnyCommand = (
    Configure
    | SetSeat
    | AddSeat
    | RemoveSeat
    | Start
    | Rename
    | SetPace
    | Ready
    | StandIn
    | TakeBack
    | Leave
    | Halt
    | FreeSeat
    | PassHost
    | AnswerClaim
)
Command = TypeAliasType("Command", Annotated[AnyCommand, Field(discriminator="type")])
