"""Players: who they are, their devices, and their results."""

from dataclasses import field
from typing import Annotated, Any, Literal

from cowcards._runtime import games
from cowcards._runtime.names import check_tags, tidy_name
from cowcards._runtime.wire.answers import Link
from cowcards._runtime.wire.facts import Fact, GuessCounts, ShortText, Whole
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire_types import Flag, Limits, Named, Request, Secret, WireObject

Names = Annotated[list[ShortText | None], Limits(max_length=200)]


class FromDevice(Request):
    label: str | None = None
    """What the list of the player's devices calls this one, such as "Safari on iPhone"."""

    def __post_init__(self) -> None:
        self.label = tidy_name(self.label) if self.label else None


class PlayerEdit(Request):
    """Changes what is given, and leaves the rest."""

    name: str | None = None
    face: str | None = None
    """The id of one of the page's drawings."""

    def __post_init__(self) -> None:
        self.name = None if self.name is None else tidy_name(self.name)
        check_tags(self.face)


class NewPlayer(PlayerEdit, FromDevice):
    def __post_init__(self) -> None:
        PlayerEdit.__post_init__(self)
        FromDevice.__post_init__(self)


class NameRequest(Named):
    among: Names = field(default_factory=list)


class CheckedName(WireObject):
    name: str
    """With its spacing tidied."""
    alike: list[int]
    """The places in `among` of the names that a reader would take for this one."""


class NamesToErase(Request):
    names: Names


class Merge(Request):
    token: Secret
    """Another player's."""
    keep_name: Flag = True
    """If false, the later of the two names stands, and of the faces. That suits two copies of one
    player, as a restored backup can leave."""


class Adoption(Request):
    """What a guest's token holds, which is to be the player's."""

    kind: Literal["pad", "daily", "challenges"]
    token: Secret
    pad: Secret = ""


class Loaded(WireObject):
    added: int
    """How many of the file's facts were new."""
    games: int
    """How many of those were games."""


class RedeemLink(FromDevice):
    secret: Secret


class Recover(FromDevice):
    phrase: Annotated[str, Limits(max_length=500)]
    """Only its letters matter."""


class JournalRequest(Request):
    token: Secret
    cursor: ShortText | None = None
    """The last answer's, or empty for the whole journal. If null, no facts go either way."""
    facts: Annotated[list[Any], Limits(max_length=500)] = field(default_factory=list)
    """Those that the device's own runtime made, or that the server has lost."""


class DeviceTokens(Request):
    tokens: Annotated[list[Secret], Limits(max_length=50)] = field(default_factory=list)
    """Players' tokens to keep in the browser's cookies."""
    journals: Annotated[list[JournalRequest], Limits(max_length=50)] = field(default_factory=list)


class PlayerSeatRequest(Request):
    table: Secret
    token: Secret | None = None
    """That of a seat with no player, which becomes this player's."""


class ReportedResult(Request):
    id: str
    """For a game at a table, `{table}/{number}`. Each id counts once."""
    game: GameName
    won: Flag
    level: str | None = None
    """The strongest rival, if all of them were bots."""
    guesses: GuessCounts = field(default_factory=list)
    """The player's guesses in each round. They are also added to a known result that has none."""
    ended_at: Whole | None = None

    def __post_init__(self) -> None:
        check_tags(self.id, self.level)
        games.named(self.game)


class Report(Request):
    results: Annotated[list[ReportedResult], Limits(max_length=100)]


class Reported(WireObject):
    counted: int
    """How many of them were new."""


class Person(WireObject):
    id: str
    name: str | None
    face: str | None


class PlayerAccess(Person):
    token: str
    """This device's own."""


class GameRecord(WireObject):
    played: int
    won: int
    rating: float
    """1000 until `rated` is more than 0."""
    rated: int


class GroupName(WireObject):
    id: str
    name: str


class PlayerSummary(Person):
    games: dict[str, GameRecord]
    groups: list[GroupName]
    has_phrase: bool


class PlayerState(PlayerSummary):
    profile: dict[str, int | str]
    """Values that an earlier release kept for the player."""
    serial: int
    """It grows whenever their journal does."""


class JournalNews(WireObject):
    status: Literal["ok", "left", "shut_out", "deleted", "unknown"]
    """`unknown` is a token that this database has never seen, which says nothing of its player."""
    player: PlayerSummary | None
    device: str | None
    facts: list[Fact]
    """Those since `cursor`, and the server's own copy of any that it was sent and had already."""
    cursor: str | None
    more: bool
    restarted: bool
    """The cursor was not this journal's, as after a restored backup, so `facts` start afresh."""
    refused: list[int]
    """The places of the sent facts that can never be taken."""
    postponed: bool
    """The sent facts were past a limit, so none was taken."""


class DevicePlayers(WireObject):
    players: list[PlayerAccess]
    """Those of the request's cookies and tokens, oldest first."""
    journals: list[JournalNews]


class Device(WireObject):
    id: str
    label: str | None
    created_at: float
    active_at: float
    """To within an hour."""
    yours: bool


class Devices(WireObject):
    devices: list[Device]


class PlayerLink(Link):
    """Brings a player to one more device. Its link is `/me#link={secret}`."""

    secret: str
    expires: float


class Phrase(WireObject):
    phrase: str
    """It can't be shown again."""


class PlayerResult(WireObject):
    id: str
    game: GameName
    won: bool
    level: str | None
    guesses: list[int]
    ended_at: float | None
    reported: bool
    """A device reported it. Otherwise a table on this server counted it."""
    aided: bool
    """The table saw a hint or a stand-in."""
    rating: float | None
    """The player's rating after this game. Null if the game was unrated."""


class PlayerResults(WireObject):
    results: list[PlayerResult]
    serial: int
    """The `since` with which to ask for what follows."""
    more: bool
