"""The commands that people may send to a table."""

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
    undo: Flag | None = None
    """Allows `undo` among several people. If null, it is allowed while they all share one device.
    One person against bots always has it."""
    first: SeatNumber | None = None
    """The seat that plays or guesses first. If null, COWBELL picks any seat. Cows & Chickens picks
    seat 1, or with `wait_for_host` a person at random."""
    pace: Pace = "fast"
    """How long bots take over each move. `instant` is for programs."""
    game: GameName
    seats: Annotated[list[Player], Limits(max_length=16)]
    wait_for_host: Flag = False
    """Play starts on the host's `start`, and not when the last seat fills."""


class Configure(Request):
    """Changes the options that are given, and leaves the rest. Host only, in the lobby."""

    type: Literal["configure"]
    rules: RuleChoices = field(default_factory=_not_given)
    games: SeriesLength = field(default_factory=_not_given)
    clock: ClockSeconds | None = field(default_factory=_not_given)
    hints: Flag = field(default_factory=_not_given)
    undo: Flag | None = field(default_factory=_not_given)
    first: SeatNumber | None = field(default_factory=_not_given)
    pace: Pace = field(default_factory=_not_given)


class SetSeat(Request):
    """Gives a seat with no person in it to a bot, or opens the seat. Host only, in the lobby."""

    type: Literal["set_seat"]
    seat: SeatNumber
    player: Player


class AddSeat(Request):
    """Adds a seat. Host only, in the lobby."""

    type: Literal["add_seat"]
    player: Player


class RemoveSeat(Request):
    """Removes a seat, and renumbers later seats, including `you.seat`. Host only, in the lobby."""

    type: Literal["remove_seat"]
    seat: SeatNumber


class Start(Request):
    """Starts play. Host only, in the lobby."""

    type: Literal["start"]
    fill: Level | None = None
    """The bot that takes each seat still open. Without it, an open seat is an error."""


class Rename(Named):
    """Changes your seat's name, at any time."""

    type: Literal["rename"]


class SetPace(Request):
    """Sets the bots' pace. Any seat or the host may send it, at any time."""

    type: Literal["set_pace"]
    pace: Pace


class Skip(Request):
    """Hurries the bots until it is a person's turn. Any seat may send it during a bot's turn."""

    type: Literal["skip"]


class Ready(Request):
    """Asks for the next game or a rematch. Play goes on once everyone in a seat is ready."""

    type: Literal["ready", "rematch"]
    now: Flag = False
    """Host only: go on without waiting for the others."""
    rules: RuleChoices = field(default_factory=dict)
    """The options to change for a rematch. Everyone else must then ask for the rematch again."""


class StandIn(Request):
    """Lets a bot play your own seat, or one that is away or open, until it is taken back."""

    type: Literal["stand_in"]
    seat: SeatNumber
    level: Level = "medium"


class TakeBack(Request):
    """Dismisses your stand-in, as making a move also does. The turn's clock keeps running."""

    type: Literal["take_back"]


class Undo(Request):
    """Returns the game to just before your last move, which counts as help. For the `undo_seat`."""

    type: Literal["undo"]
    version: Count | None = None
    """The version that you saw. If there has been an undo or a deal since, nothing is undone."""


class HelpingHand(Request):
    """Turns a seat's helping hand on or off: a hint that its page asks for on every turn.

    Only the host may turn it on, but the seat may turn it off. A game dealt with it is not rated.
    """

    type: Literal["helping_hand"]
    seat: SeatNumber
    on: Flag = True


class Leave(Request):
    """Leaves the table. In the lobby the seat opens, and in play a stand-in takes it.

    The host's role passes to someone else. A seat that is in `stakes.bound` resigns by leaving.
    """

    type: Literal["leave"]
    lobby_only: Flag = False
    """True to be refused, with 409, if play has started."""


class Release(Request):
    """Gives up this device's hold on a seat that another device also holds. A pass restores it."""

    type: Literal["release"]


class Dismiss(Request):
    """Takes the table off your player's list, until your next move or the next deal."""

    type: Literal["dismiss"]


class CallOff(Request):
    """Asks to end a rated game with no result. The table ends once all in `stakes.bound` ask."""

    type: Literal["call_off"]
    agree: Flag = True
    """False refuses to call the game off, or withdraws your request.
    Your next move withdraws it too."""


class Halt(Request):
    """Pauses play, resumes play, or ends the table for good. Host only."""

    type: Literal["pause", "resume", "end"]


class FreeSeat(Request):
    """Revokes a seat's tokens and opens the seat. Host only.

    During play the seat keeps its hand, and everyone is told.
    """

    type: Literal["free_seat"]
    seat: SeatNumber


class PassHost(Request):
    """Makes the person in another seat the host. Host only."""

    type: Literal["pass_host"]
    seat: SeatNumber


class AnswerClaim(Request):
    """Allows or refuses a claim, as one of its `answerers`.
    Allowing revokes a guest's old tokens."""

    type: Literal["answer_claim"]
    claim: Count
    allow: Flag


class WithdrawClaim(Request):
    """Withdraws a claim. Send it with the claim's token."""

    type: Literal["withdraw_claim"]


LobbyCommand = Configure | SetSeat | AddSeat | RemoveSeat | Start
PlayerCommand = Rename | SetPace | Skip | Ready | StandIn | TakeBack | Undo | Leave | CallOff
DeviceCommand = Release | Dismiss | AnswerClaim | WithdrawClaim
HostCommand = Halt | FreeSeat | PassHost | HelpingHand
AnyCommand = LobbyCommand | PlayerCommand | HostCommand | DeviceCommand
Command = TypeAliasType("Command", Annotated[AnyCommand, Tagged()])
