"""Game nights."""

from dataclasses import field
from typing import Annotated, Literal

from typing_extensions import TypeAliasType

from cowcards._runtime.names import tidy_name
from cowcards._runtime.wire.answers import Status
from cowcards._runtime.wire.commands import MOST_SEATS, ClockSeconds, RuleChoices, SeatNumber
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire.pads import Tally
from cowcards._runtime.wire.requests import Sitter
from cowcards._runtime.wire_types import Flag, Limits, Request, Secret, Tagged, WireObject

MOST_ENTRANTS = 64
RoundCount = Annotated[int, Limits(strict=True, ge=1, le=20)]
DeckCount = Annotated[int, Limits(strict=True, ge=0, le=MOST_ENTRANTS // 2)]
TieBreak = TypeAliasType("TieBreak", Literal["missed", "wins", "latest", "rivals", "lot"])


class NewNight(Request):
    game: GameName
    rounds: RoundCount
    """Not counting the final."""
    final: Flag = True
    name: str | None = None
    rules: RuleChoices = field(default_factory=dict)
    """As for a table. Cows & Chickens always has `equal_rounds`, and by default a `target` of 2."""
    clock: ClockSeconds | None = None
    decks: DeckCount = 0
    """How many tables play with real cards. Entrants with no phone add more if they need them."""

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name) if self.name else None


class NewEntrant(Sitter):
    """Sent with an entrant's token, it adds someone who shares that entrant's phone."""

    phone: Flag = True
    """False for someone who plays only at real decks."""


class NextRound(Request):
    """Organiser: seats the next round or the final, and deals it."""

    type: Literal["next"]


class StopPlay(Request):
    """Organiser: scores this round's unfinished games as they stand. `end` also ends the night."""

    type: Literal["time", "end"]


class PlanNight(Request):
    """Organiser: changes the options that are given, for the rounds still to come."""

    type: Literal["configure"]
    rounds: RoundCount | None = None
    final: Flag | None = None
    decks: DeckCount | None = None


class Attendance(Request):
    """For yourself, or as the organiser for anyone. A bot finishes the game of one who leaves."""

    type: Literal["leave", "return"]
    entrant: Secret | None = None
    """Yourself if null."""


class SetPhone(Request):
    """For yourself, or as the organiser for anyone: from the next round, phone or real decks."""

    type: Literal["phone"]
    entrant: Secret
    phone: Flag


class PassNight(Request):
    """Organiser: hands the job to an entrant. The earlier organiser's tokens lose it."""

    type: Literal["pass_host"]
    entrant: Secret


class UseDeck(Request):
    """Organiser: a table of this round stops its game, and plays with real cards instead."""

    type: Literal["deck"]
    table: Secret


class ScoreTable(Request):
    """The organiser, or someone at a real-deck table: its result, when the pad can't give it."""

    type: Literal["score"]
    table: Secret
    scores: Annotated[list[Tally], Limits(max_length=MOST_SEATS)]
    """By seat: the cow chips in hand, or the points of the match."""
    winner: SeatNumber | None = None
    """Decides between equal best scores."""


AnyNightCommand = (
    NextRound | StopPlay | PlanNight | Attendance | SetPhone | PassNight | UseDeck | ScoreTable
)
NightCommand = TypeAliasType("NightCommand", Annotated[AnyNightCommand, Tagged()])


class NightPassRequest(Request):
    entrant: Secret


class Entered(WireObject):
    id: str
    token: str


class NightTable(WireObject):
    id: str
    """A table's id, or with `deck` a scorepad's."""
    deck: bool
    entrants: list[str]
    scores: list[int] | None
    """By seat, once the game is scored."""
    winners: list[int]
    progress: list[int] | None
    """By seat, while a table is in play: the cards in hand, or the points so far."""
    turn: int | None


class NightStanding(WireObject):
    entrant: str
    name: str
    face: str | None
    score: int | float
    """Over the rounds before the final: cow chips, or 1 for each match won and a half if drawn."""
    rounds: list[int | float | None]
    """The score of each of those rounds. Null while it is not known."""
    missed: list[int]
    """The rounds that they missed, from 1."""
    final: int | None
    """Their score in the final, once it is over."""
    tie_break: TieBreak | None
    """What puts them above the next entrant, who has the same score."""
    away: bool
    phone: bool


class NightSeat(WireObject):
    table: str
    token: str


class NightRole(WireObject):
    """What one token holds."""

    host: bool
    entrant: str | None
    seat: NightSeat | None
    """Null for someone who is at a real deck, or has no table this round."""


class NightState(NightRole):
    id: str
    version: int
    game: GameName
    name: str | None
    status: Status
    round: int
    """From 1, or 0 before the first. The final counts as one."""
    rounds: int
    final: bool
    decks: int
    in_final: bool
    round_over: bool
    """Every table of this round is scored."""
    time_called: bool
    tables: list[NightTable]
    earlier: list[list[NightTable]]
    """The tables of each earlier round."""
    bye: str | None
    notes: list[str]
    """Sentences that say why people who share a phone are at different tables."""
    standings: list[NightStanding]
    """Best first."""
    champion: str | None
    organiser: str | None
    """The entrant to whom the job was handed."""


class NightRoles(WireObject):
    night: NightState
    roles: list[NightRole]
    """For each of the tokens."""


class GroupNight(WireObject):
    id: str
    game: GameName
    name: str | None
    status: Status
    created_at: float
    entrants: int
    champion: str | None
    """Their name."""


class GameInProgress(WireObject):
    table: str
    game: GameName
    names: list[str]


class GroupActivity(WireObject):
    nights: list[GroupNight]
    """Newest first."""
    games: list[GameInProgress]
    """Those in which at least two members play."""
