"""What people may ask of a table."""

from dataclasses import field
from typing import Annotated, Any, Literal

from typing_extensions import TypeAliasType

from cowcards._runtime.wire.games import GameName, Level, Player
from cowcards._runtime.wire_types import Count, Flag, Limits, Named, Request, Tagged

MOST_SEATS = 4
SLOW_CLOCK = 3600
"""A table with this many seconds a turn, or more, plays a slow game."""

Pace = TypeAliasType("Pace", Literal["slow", "normal", "fast", "instant"])
Reaction = TypeAliasType("Reaction", Literal["moo", "nice", "oops", "wow", "thinking", "good-game"])
SeatNumber = Annotated[int, Limits(strict=True, ge=0, lt=MOST_SEATS)]
RuleChoices = Annotated[dict[str, Any], Limits(max_length=16)]  # the game checks the values
SeriesLength = Annotated[int, Limits(strict=True, ge=1, le=50)]
ClockSeconds = Annotated[int, Limits(strict=True, ge=5, le=7 * 86_400)]


def _not_given() -> Any:
    return ...


class NewTable(Request):
    rules: RuleChoices = field(default_factory=dict)
    """The options of `cowbell.Rules`, or of `chickens.Match` and its `Board`."""
    games: SeriesLength = 1
    """The length of a COWBELL series. Cows & Chickens plays one match."""
    clock: ClockSeconds | None = None
    """Seconds for each turn, after which a bot plays that turn. An hour or more makes a slow
    game, in which nobody is treated as missing for being away."""
    hints: Flag = False
    """Allows hints among several people. One person against bots always has them."""
    first: SeatNumber | None = None
    """Who plays or guesses first. If null: anyone in COWBELL. In Cows & Chickens it is seat 1,
    or with `wait_for_host` a person at random."""
    pace: Pace = "fast"
    """How long bots take over each move. `instant` is for programs."""
    game: GameName
    seats: Annotated[list[Player], Limits(max_length=16)]
    wait_for_host: Flag = False
    """Play starts on the host's `start`, and not when the last seat fills."""


class Configure(Request):
    """Host, in the lobby: changes the options that are given, and leaves the rest."""

    type: Literal["configure"]
    rules: RuleChoices = field(default_factory=_not_given)
    games: SeriesLength = field(default_factory=_not_given)
    clock: ClockSeconds | None = field(default_factory=_not_given)
    hints: Flag = field(default_factory=_not_given)
    first: SeatNumber | None = field(default_factory=_not_given)
    pace: Pace = field(default_factory=_not_given)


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


class Rename(Named):
    """Any seat, at any time."""

    type: Literal["rename"]


class SetPace(Request):
    """Any seat or the host, at any time."""

    type: Literal["set_pace"]
    pace: Pace


class Skip(Request):
    """Any seat, while a bot is to move: the bots hurry until it is a person's turn."""

    type: Literal["skip"]


class Ready(Request):
    """Between games, or for a rematch. Play goes on once everyone in a seat is ready."""

    type: Literal["ready", "rematch"]
    now: Flag = False
    """Host only: go on without waiting for the others."""
    rules: RuleChoices = field(default_factory=dict)
    """For a rematch: the options to change. Everyone else is then asked again."""


class StandIn(Request):
    """Lets a bot play your own seat, or one that is away or open, until it is taken back."""

    type: Literal["stand_in"]
    seat: SeatNumber
    level: Level = "medium"


class TakeBack(Request):
    """Dismisses your stand-in. Making a move does so too. The turn's clock runs on."""

    type: Literal["take_back"]


class Leave(Request):
    """In the lobby, gives up the seat. In play, a stand-in keeps it. A host's role passes on.

    A seat that is in `stakes.bound` resigns by leaving.
    """

    type: Literal["leave"]


class Release(Request):
    """This device gives up a seat that another device also holds. A pass brings it back."""

    type: Literal["release"]


class Dismiss(Request):
    """Takes the table off your player's list, until your next move or the next deal."""

    type: Literal["dismiss"]


class CallOff(Request):
    """Asks to end a rated game with no result. The table ends once all in `stakes.bound` ask."""

    type: Literal["call_off"]
    agree: Flag = True
    """False refuses, or takes the request back. Your next move also takes it back."""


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
    """One of the claim's `answerers`: gives the seat, or refuses. A guest's old tokens end."""

    type: Literal["answer_claim"]
    claim: Count
    allow: Flag


class WithdrawClaim(Request):
    """With a claim's token: takes the request back."""

    type: Literal["withdraw_claim"]


LobbyCommand = Configure | SetSeat | AddSeat | RemoveSeat | Start
PlayerCommand = Rename | SetPace | Skip | Ready | StandIn | TakeBack | Leave | CallOff
DeviceCommand = Release | Dismiss | AnswerClaim | WithdrawClaim
HostCommand = Halt | FreeSeat | PassHost
AnyCommand = LobbyCommand | PlayerCommand | HostCommand | DeviceCommand
Command = TypeAliasType("Command", Annotated[AnyCommand, Tagged()])
