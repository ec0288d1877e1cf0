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
    """This device's label in the player's list of devices, such as "Safari on iPhone"."""

    def __post_init__(self) -> None:
        self.label = tidy_name(self.label) if self.label else None


class PlayerEdit(Request):
    """Changes the player's name or face. A field that is left out stays as it is."""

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
    """The name, with its spacing tidied."""
    alike: list[int]
    """The indexes in `among` of the names that look like this name."""


class NamesToErase(Request):
    names: Names


class Merge(Request):
    token: Secret
    """The token of the other player in the merge."""
    keep_name: Flag = True
    """If false, the more recently set name and face are kept. That suits two copies of one player,
    which a restored backup can leave."""


class Adoption(Request):
    """Transfers what a guest's token holds to the player."""

    kind: Literal["pad", "daily", "challenges"]
    token: Secret
    pad: Secret = ""


class Loaded(WireObject):
    added: int
    """How many of the file's facts were new."""
    games: int
    """How many of the new facts were game results."""


class RedeemLink(FromDevice):
    secret: Secret


class Recover(FromDevice):
    phrase: Annotated[str, Limits(max_length=500)]
    """The recovery phrase. Only its letters matter."""


class JournalRequest(Request):
    token: Secret
    cursor: ShortText | None = None
    """The last answer's cursor, or empty for the whole journal. If null, no facts are exchanged."""
    facts: Annotated[list[Any], Limits(max_length=500)] = field(default_factory=list)
    """The facts that the device's own runtime made, or that the server has lost."""


class DeviceTokens(Request):
    tokens: Annotated[list[Secret], Limits(max_length=50)] = field(default_factory=list)
    """Players' tokens to keep in the browser's cookies."""
    journals: Annotated[list[JournalRequest], Limits(max_length=50)] = field(default_factory=list)


class PlayerSeatRequest(Request):
    table: Secret
    token: Secret | None = None
    """The token of a guest's seat, which then becomes this player's seat."""


class ReportedResult(Request):
    id: str
    """The result's id, which counts only once. For a game at a table, it is `{table}/{number}`."""
    game: GameName
    won: Flag
    level: str | None = None
    """The strongest opponent's level, if all the opponents were bots."""
    guesses: GuessCounts = field(default_factory=list)
    """The player's guess count in each round. It is also added to a known result that lacks it."""
    ended_at: Whole | None = None

    def __post_init__(self) -> None:
        check_tags(self.id, self.level)
        games.named(self.game)


class Report(Request):
    results: Annotated[list[ReportedResult], Limits(max_length=100)]


class Reported(WireObject):
    counted: int
    """How many of the reported results were new."""


class Person(WireObject):
    id: str
    name: str | None
    face: str | None


class PlayerAccess(Person):
    token: str
    """This device's token for the player."""


class GameRecord(WireObject):
    played: int
    won: int
    rating: float
    """The player's rating, which is 1000 until `rated` is more than 0."""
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
    """A number that grows whenever the player's journal grows."""


class JournalNews(WireObject):
    status: Literal["ok", "left", "shut_out", "deleted", "unknown"]
    """The token's status. `unknown` means only that this database has never seen the token."""
    player: PlayerSummary | None
    device: str | None
    facts: list[Fact]
    """The facts since `cursor`, and the server's copy of any sent fact that it already had."""
    cursor: str | None
    more: bool
    restarted: bool
    """Whether `facts` start afresh because the cursor was not this journal's, as after a restore.
    """
    refused: list[int]
    """The indexes of the sent facts that are permanently refused."""
    postponed: bool
    """Whether the sent facts exceeded a limit, so that none was accepted this time."""


class DevicePlayers(WireObject):
    players: list[PlayerAccess]
    """The players in the request's cookies and tokens, oldest first."""
    journals: list[JournalNews]


class Device(WireObject):
    id: str
    label: str | None
    created_at: float
    active_at: float
    """When the device was last active, to within an hour."""
    yours: bool


class Devices(WireObject):
    devices: list[Device]


class PlayerLink(Link):
    """Adds one more device to a player. Its link is `/me#link={secret}`."""

    secret: str
    expires: float


class Phrase(WireObject):
    phrase: str
    """The recovery phrase. It can't be shown again."""


class PlayerResult(WireObject):
    id: str
    game: GameName
    won: bool
    level: str | None
    guesses: list[int]
    ended_at: float | None
    reported: bool
    """True if a device reported the game, and false if a table on this server counted it."""
    aided: bool
    """Whether the player took a hint or had a stand-in."""
    rating: float | None
    """The player's rating after this game. Null if the game was unrated."""


class PlayerResults(WireObject):
    results: list[PlayerResult]
    serial: int
    """The value to send as `since` to get later results."""
    more: bool
