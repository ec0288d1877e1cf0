"""The answers to requests. Times are seconds since 1970, by the host's clock."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType

from cowcards._runtime.wire.commands import Pace
from cowcards._runtime.wire.games import GameName, Level, View
from cowcards._runtime.wire_types import Message, Option, WireObject

Status = TypeAliasType("Status", Literal["waiting", "playing", "finished"])


class Problem(WireObject):
    detail: str
    """A sentence that a player can act on."""


class Created(WireObject):
    id: str
    host_token: str


class Seated(WireObject):
    seat: int
    token: str


class Seat(WireObject):
    kind: Literal["human", "bot", "open"]
    name: str
    level: Level | None
    """The bot's level, or null if this is not a bot's seat."""
    stand_in: Level | None
    """The bot that is playing for a person, or for an open seat."""
    present: bool
    """Whether the seat's person is connected now. A bot is always present."""
    host: bool
    ready: bool
    """Whether the seat has asked for the next game, or for a rematch."""
    face: NotRequired[str]
    program: NotRequired[bool]
    """True if whoever took the seat declared that a program plays it."""
    helped: NotRequired[bool]
    """True if the seat has the helping hand."""


class You(WireObject):
    seat: int | None
    host: bool
    claim: int | None
    """The number of your claim to a lost seat, until the claim is answered."""


class Roles(WireObject):
    roles: list[You | None]
    """The role of each token at this table, or null for a token that has none."""
    shared: bool
    """Whether several people have played here on this device, which must then cover each hand."""


class Settings(WireObject):
    rules: dict[str, bool | int | str]
    """Every rule option, except those that `ChickensRules` leaves out."""
    games: int
    clock: int | None
    hints: bool
    undo: bool | None
    first: int | None
    pace: Pace
    wait_for_host: bool


class Result(WireObject):
    """A finished COWBELL game or Cows & Chickens match."""

    number: int
    """The game's number, from 1 and continuing through rematches. Use it to ask for the replay."""
    winner: int
    scores: list[int]
    """Each seat's score: this game's cow chips, this match's points, or solo play's guesses."""
    practice: bool
    """Whether the game was resumed from the middle of a replay, or was solo play."""
    match: int
    names: list[str]
    """Each seat's name when the game ended."""
    credited: list[int]
    """The seats whose current occupants played the whole game themselves."""


class Results(WireObject):
    results: list[Result]


class Standings(WireObject):
    match: int
    """The match's number, which starts at 1 and grows with each rematch."""
    results: list[Result]
    """The series' finished games, except those that had ended by the version that you have."""
    totals: list[int]
    champions: list[int]
    """The seats that won the series. Empty until the series is over."""
    titles: list[int]
    """How many series each seat has won at this table."""


class Stakes(WireObject):
    rated: bool
    """Whether a rated game is being played, and is not yet decided."""
    bound: list[int]
    """The seats that would resign by leaving. If there are any, a host who ends the table resigns.
    """
    calling_off: list[int]
    """The seats in `bound` that have asked to call the game off."""
    resigned: NotRequired[list[int]]
    """The seats that have resigned this game, if any. They lose it, however play goes on."""
    awarded: NotRequired[list[int]]
    """With `resigned`, the seats whose players have been given the win."""


class Notice(WireObject):
    version: int
    text: str
    message: Message


class Claim(WireObject):
    id: int
    seat: int
    name: str
    answerers: list[int]
    """The seats that may answer the claim now.
    The host's token may too, unless only `seat` is listed."""


class Seal(WireObject):
    """A commitment to a game's shuffles or to a hidden row, and its opening once play is over."""

    commitment: str
    opening: str | None
    """The text whose SHA-256 is the commitment."""


class Timing(WireObject):
    deadline: float | None
    """When the turn clock runs out."""
    timed_out: bool
    """Whether the clock ran out, so that a bot is finishing this turn."""
    drawing: bool
    """Whether the table is drawing cards for you until you have a play."""
    undo_seat: int | None
    """The seat that can take a move back now."""
    overdue_at: float | None
    """In a rated game, when the others may end this pause, or give this turn to a bot."""


class Progress(Timing):
    """The part of a table's state that every move changes."""

    version: int
    status: Status
    view: View | None
    history_from: int
    """`view.history` starts at this index: keep that many events of yours, and append it."""
    log: list[str]
    """A sentence for each event of `view.history`."""
    now: float


class Details(WireObject):
    """The part of a table's state that an ordinary move does not change."""

    id: str
    game: GameName
    game_number: int
    """Counts the games dealt at this table. When it changes, the history starts afresh."""
    night: str | None
    """The id of the game night that this table is part of."""
    you: You
    seats: list[Seat]
    spectators: int
    settings: Settings
    between_games: bool
    """Whether the view shows a finished game. The series goes on once everyone is `ready`."""
    paused: bool
    ended: bool
    """Whether the host ended the table early, or its game was called off."""
    hints_allowed: bool
    undo_allowed: bool
    undone: int
    """The version at which a move was last taken back, or 0."""
    standings: Standings
    stakes: Stakes
    notices: list[Notice]
    """The latest announcements, oldest first."""
    claims: list[Claim]
    """The claims to lost seats that have not been answered."""
    seals: list[Seal]
    """The seal of this game, or the seals of this match's last two rows."""


class TableState(Progress, Details):
    pass


class QrCode(WireObject):
    """A QR code, for `<svg viewBox="0 0 size size"><path d=path/></svg>`.

    Draw it dark on light. The margin is included.
    """

    size: int
    path: str


class Link(WireObject):
    url: str | None
    """The link's address. Null while no other device can reach this server."""
    qr: QrCode | None
    can_open_wifi: bool
    """Whether this browser is on the server's machine, and may open the server to the home network.
    """


class Invite(Link):
    code: str | None
    """A short code to read aloud. A table for one person loses its code at the deal."""


class SeatPass(Link):
    """Gives a seat to one more device. Its link is `/t/{id}#pass={secret}`."""

    secret: str
    expires: float


class Found(WireObject):
    id: str
    night: NotRequired[bool]
    """True if the id is a game night's, and not a table's."""


class ClaimMade(WireObject):
    claim: int
    token: str
    """A spectator's token, which holds the seat once the claim is allowed."""


class Hint(WireObject):
    version: int
    move: str
    reason: str
    options: list[Option]
    """The best few moves, beginning with `move`. Empty for a game with no winning chances to show.
    """
    assumed: str
    """The assumption behind the options' chances, in words."""


class Summary(WireObject):
    id: str
    game: GameName
    status: Status
    names: list[str]
    levels: list[Level | None]
    seat: int | None
    your_turn: bool
    seconds_left: float | None
    """The seconds left on the running turn clock, whoever's turn it is."""
    paused: bool
    ended: bool
    games: int
    solo: bool
    """Whether the bot only hides rows, and so is no opponent."""
    open_seats: NotRequired[list[int]]
    quick_rules: NotRequired[dict[str, bool | int | str]]
    """The table's rules. Present only
    for one person's single game against plain bots, with no lobby."""
    standings: Standings
    updated: float


class Summaries(WireObject):
    tables: list[Summary]
    gone: list[str]
    """The requested table ids that this server does not know."""


class Privacy(WireObject):
    expire_days: float | None
    """After how many days of disuse things are deleted. Null if they never are."""
    contact: str | None
    """How to reach whoever runs this server, as plain text."""


class Network(WireObject):
    url: str | None
    """Where other devices reach this server, if they can."""
    can_open_wifi: bool
    wifi_open: bool
