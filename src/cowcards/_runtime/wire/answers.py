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
    """A bot's level."""
    stand_in: Level | None
    """The bot that is playing for a person, or for an open seat."""
    present: bool
    """Connected now. Bots always are."""
    host: bool
    ready: bool
    """Has asked for the next game, or for a rematch."""
    face: NotRequired[str]
    program: NotRequired[bool]
    """Whoever took the seat said that a program plays it."""


class You(WireObject):
    seat: int | None
    host: bool
    claim: int | None
    """Your request for a lost seat, while the host has not answered it."""


class Roles(WireObject):
    roles: list[You | None]
    """For each token, what it holds at this table, if anything."""
    shared: bool
    """Several people have played here on this device, so it must cover each hand."""


class Settings(WireObject):
    rules: dict[str, bool | int | str]
    """Every option, less those that `ChickensRules` leaves out."""
    games: int
    clock: int | None
    hints: bool
    first: int | None
    pace: Pace
    wait_for_host: bool


class Result(WireObject):
    """A finished COWBELL game or Cows & Chickens match."""

    number: int
    """From 1, counting on through rematches. It names the game when asking for its replay."""
    winner: int
    scores: list[int]
    """By seat: the cow chips of this game, the points of this match, or solo play's guesses."""
    practice: bool
    """It was taken up from the middle of a replay, or was solo play."""
    match: int
    names: list[str]
    """By seat, as they were when it ended."""
    credited: list[int]
    """The seats whose present occupants played all of it themselves."""


class Results(WireObject):
    results: list[Result]


class Standings(WireObject):
    match: int
    """1, and one more for each rematch."""
    results: list[Result]
    """The finished games of this series, less those that ended by the version that you have."""
    totals: list[int]
    champions: list[int]
    """Empty until the series is over."""
    titles: list[int]
    """By seat: the series won at this table."""


class Stakes(WireObject):
    rated: bool
    """A rated game is being played, and is not yet decided."""
    bound: list[int]
    """The seats that would resign by leaving. While there are any, the host would by ending."""
    calling_off: list[int]
    """Those of them who have asked to call the game off."""


class Notice(WireObject):
    version: int
    text: str
    message: Message


class Claim(WireObject):
    id: int
    seat: int
    name: str
    answerers: list[int]
    """The seats that may answer it now. The host's own token may too, unless it is only `seat`."""


class Seal(WireObject):
    """A commitment to a game's shuffles or a hidden row, and what opens it once that is over."""

    commitment: str
    opening: str | None
    """The text whose SHA-256 is the commitment."""


class Timing(WireObject):
    deadline: float | None
    """When the turn clock runs out."""
    timed_out: bool
    """A bot is finishing this turn."""
    drawing: bool
    """The table is drawing for you until you have a play."""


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
    """The part of a table's state that an ordinary move leaves as it was."""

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
    """The view shows a finished game, and the series goes on once everyone is `ready`."""
    paused: bool
    ended: bool
    """The host ended the table early, or its game was called off."""
    hints_allowed: bool
    standings: Standings
    stakes: Stakes
    notices: list[Notice]
    """The latest announcements, oldest first."""
    claims: list[Claim]
    """Requests for lost seats that wait for the host."""
    seals: list[Seal]
    """This game's, or those of this match's last two rows."""


class TableState(Progress, Details):
    pass


class QrCode(WireObject):
    """For `<svg viewBox="0 0 size size"><path d=path/></svg>`, dark on light, margin included."""

    size: int
    path: str


class Link(WireObject):
    url: str | None
    """Null while no other device can reach this server."""
    qr: QrCode | None
    can_open_wifi: bool
    """This browser is on the server's own machine, and may open it to the home network."""


class Invite(Link):
    code: str | None
    """To read aloud. A table for one person loses it at the deal."""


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
    """Watches for now, and holds the seat once the host allows it."""


class Hint(WireObject):
    version: int
    move: str
    reason: str
    options: list[Option]
    """The best few moves, beginning with `move`. Empty in a game that has no chances to give."""
    assumed: str
    """What their chances take for granted."""


class Summary(WireObject):
    id: str
    game: GameName
    status: Status
    names: list[str]
    levels: list[Level | None]
    seat: int | None
    your_turn: bool
    seconds_left: float | None
    """On the clock that is running, whoever's it is."""
    paused: bool
    ended: bool
    games: int
    solo: bool
    """Whether the bot only hides rows, and so is no opponent."""
    quick_rules: NotRequired[dict[str, bool | int | str]]
    """Its rules, only if it is one game of one person against plain bots, begun with no lobby."""
    standings: Standings
    updated: float


class Summaries(WireObject):
    tables: list[Summary]
    gone: list[str]
    """Ids that this server does not know."""


class Network(WireObject):
    url: str | None
    """Where other devices reach this server, if they can."""
    can_open_wifi: bool
    wifi_open: bool
