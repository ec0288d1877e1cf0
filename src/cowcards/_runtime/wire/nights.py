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
TieBreak = TypeAliasType(
    "TieBreak", Literal["missed", "wins", "latest", "rivals", "lot", "guesses", "led"]
)


class NewNight(Request):
    game: GameName
    rounds: RoundCount
    """The number of rounds, not counting the final."""
    final: Flag = True
    name: str | None = None
    rules: RuleChoices = field(default_factory=dict)
    """The rule options, as for a table.
    Cows & Chickens always has `equal_rounds`, and by default a `target` of 2."""
    clock: ClockSeconds | None = None
    decks: DeckCount = 0
    """How many tables play with real cards. Entrants with no phone add more if they need them."""

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name) if self.name else None


class NewEntrant(Sitter):
    """Someone who joins the night.
    If sent with an entrant's token, they share that entrant's phone."""

    phone: Flag = True
    """False for someone who plays only at real decks."""


class NextRound(Request):
    """Seats and deals the next round or the final. Organiser only."""

    type: Literal["next"]


class StopPlay(Request):
    """Scores the round's unfinished games as they stand.
    `end` also ends the night. Organiser only."""

    type: Literal["time", "end"]


class PlanNight(Request):
    """Changes the options that are given, for the rounds still to come. Organiser only."""

    type: Literal["configure"]
    rounds: RoundCount | None = None
    final: Flag | None = None
    decks: DeckCount | None = None


class Attendance(Request):
    """Leaves the night or returns to it. A bot finishes the game of an entrant who leaves.

    The organiser may send it for anyone.
    """

    type: Literal["leave", "return"]
    entrant: Secret | None = None
    """The entrant's id, or null for yourself."""


class SetPhone(Request):
    """Chooses a phone or real decks, from the next round. The organiser may send it for anyone."""

    type: Literal["phone"]
    entrant: Secret
    phone: Flag


class PassNight(Request):
    """Makes an entrant the organiser, in place of the current one. Organiser only."""

    type: Literal["pass_host"]
    entrant: Secret


class UseDeck(Request):
    """Stops a table's game in this round, to play with real cards instead. Organiser only."""

    type: Literal["deck"]
    table: Secret


class ScoreTable(Request):
    """Enters a table's result directly, when its pad can't give it.

    The organiser may send it, and so may someone at a real-deck table.
    """

    type: Literal["score"]
    table: Secret
    scores: Annotated[list[Tally], Limits(max_length=MOST_SEATS)]
    """Each seat's score: the cow chips in hand, or the points of the match."""
    winner: SeatNumber | None = None
    """The winning seat, which breaks a tie between the best scores."""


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
    """Each seat's score. Null until the game is scored."""
    winners: list[int]
    progress: list[int] | None
    """Each seat's cards in hand, or points so far, while the table is in play."""
    turn: int | None


class NightStanding(WireObject):
    entrant: str
    name: str
    face: str | None
    score: int | float
    """The total before the final: cow chips, or 1 for each match won and a half for each drawn."""
    rounds: list[int | float | None]
    """The score of each round before the final. A score is null until it is known."""
    missed: list[int]
    """The numbers of the rounds that the entrant missed, counting from 1."""
    final: int | None
    """The entrant's score in the final, once the final is over."""
    tie_break: TieBreak | None
    """The tie-break that puts this entrant above the next, if their scores are equal.
    For finalists, those are their scores in the final."""
    away: bool
    phone: bool
    has_device: bool
    """False for someone who was entered by name alone, until a pass moves them to a phone."""


class NightSeat(WireObject):
    table: str
    token: str


class NightRole(WireObject):
    """One token's roles at a night."""

    host: bool
    entrant: str | None
    seat: NightSeat | None
    """Null for someone who is at a real deck, or has no table this round."""


class NightState(NightRole):
    id: str
    version: int
    game: GameName
    name: str | None
    created_at: float
    status: Status
    round: int
    """The current round, from 1, or 0 before the first round. The final counts as a round."""
    rounds: int
    final: bool
    decks: int
    in_final: bool
    round_over: bool
    """Whether every table of this round is scored."""
    time_called: bool
    tables: list[NightTable]
    earlier: list[list[NightTable]]
    """The tables of each earlier round."""
    bye: str | None
    notes: list[str]
    """Sentences that say why people who share a phone are at different tables."""
    standings: list[NightStanding]
    """The standings, best first."""
    champion: str | None
    organiser: str | None
    """The organiser's entrant id, if they have joined the night."""


class NightRoles(WireObject):
    night: NightState
    roles: list[NightRole]
    """The role of each token in the request."""


class GroupNight(WireObject):
    id: str
    game: GameName
    name: str | None
    status: Status
    created_at: float
    entrants: int
    champion: str | None
    """The champion's name."""


class GameInProgress(WireObject):
    table: str
    game: GameName
    names: list[str]


class GroupActivity(WireObject):
    nights: list[GroupNight]
    """The group's nights, newest first."""
    games: list[GameInProgress]
    """The games in progress in which at least two members play."""
