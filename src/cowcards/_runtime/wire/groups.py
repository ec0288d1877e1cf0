"""Groups of players."""

from typing import Annotated

from cowcards._runtime.names import tidy_name
from cowcards._runtime.wire.answers import Link
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire.players import GroupName, Person
from cowcards._runtime.wire_types import Limits, Named, Request, Secret, WireObject
from cowcards._text import say


class GroupNaming(Named):
    """A group's name, for making it or renaming it."""

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise ValueError(say("account-group-name-blank"))
        super().__post_init__()


class JoinGroup(Request):
    invite: Secret


class PreviewGroup(JoinGroup):
    name: str | None = None
    """The name under which someone is about to join."""

    def __post_init__(self) -> None:
        self.name = None if self.name is None else tidy_name(self.name)


class InviteGroup(Request):
    table: Secret


class EnterPad(Request):
    pad: Secret
    players: Annotated[list[Secret | None], Limits(max_length=4)] | None = None
    """For each name on the pad, a member's id, or null for a guest.

    By default, the members whose names are on it now.
    """


class GroupLink(Link):
    """Its link is `/g/{id}#invite={invite}`."""

    invite: str


class GroupMade(GroupLink):
    id: str


class GroupPreview(GroupName):
    members: int
    namesake: str | None
    """A member's name that looks like the one given."""


class Standing(WireObject):
    player: str
    played: int
    won: int
    rating: float
    """The player's own, from all their rated games."""


class Invitation(WireObject):
    group: GroupName
    by: Person
    table: str
    game: GameName
    created_at: float
    seated: bool
    """You have a seat there already."""


class Invitations(WireObject):
    invitations: list[Invitation]


class GroupState(GroupName):
    owner: str
    members: list[Person]
    standings: dict[str, list[Standing]]
    """For each game, every member. Those who have played come first, by rating."""
    month: str
    """Such as `2027-01`, in the zone that was asked for."""
    month_standings: dict[str, list[Standing]]
    """The same for `month`, by wins."""
    invitations: list[Invitation]


class Rivalry(WireObject):
    player: str
    played: int
    won: int
    lost: int
    """The games that this rival won. Someone else won the rest."""


class HeadToHead(WireObject):
    player: str
    rivals: dict[str, list[Rivalry]]
    """For each game, the members whom they have met."""


class GroupSeat(WireObject):
    player: str | None
    """Null unless they are a member."""
    name: str | None
    """Null for a player who has no name, or is not a member."""
    level: str | None
    score: int


class GroupGame(WireObject):
    id: str
    game: GameName
    seats: list[GroupSeat]
    winner: int
    ended_at: float
    rated: bool
    pad: str | None
    """The scorepad on which it was entered."""
    may_withdraw: bool
    """You entered that scorepad, or own the group."""
    has_replay: bool


class GroupGames(WireObject):
    games: list[GroupGame]
    """Newest first."""
    more: bool


class MemberDaily(WireObject):
    player: str
    guesses: int
    found: bool
    diary: str
    """`/api/daily/{size}/{day}/{diary}` has their guesses, for this day only."""
    late: bool


class GroupDaily(WireObject):
    day: str
    results: list[MemberDaily] | None
    """Best first. Null until you have finished the day's row yourself."""
    other_row: list[str]
    """The members who finished a different row that day, as offline, and so are not compared."""


class PadEntered(WireObject):
    players: list[str | None]
    games: int
    followed: bool
    """False once the pad's writer has left the group. Its games so far still count."""
    may_withdraw: bool
