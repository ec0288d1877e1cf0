"""Groups of players."""

from typing import Annotated

from cowcards._runtime.names import tidy_name
from cowcards._runtime.wire.answers import Link
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire.players import GroupName, Person
from cowcards._runtime.wire_types import Flag, Limits, Named, Request, Secret, WireObject
from cowcards._text import say


class GroupNaming(Named):
    """A group's name, for making it or renaming it."""

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise ValueError(say("account-group-name-blank"))
        super().__post_init__()


class GroupEdit(Request):
    """Changes the fields that are given."""

    name: str | None = None
    approval: Flag | None = None
    """Whether an owner must approve each newcomer."""

    def __post_init__(self) -> None:
        if self.name is not None:
            self.name = GroupNaming(name=self.name).name


class MemberEdit(Request):
    """Changes the fields that are given."""

    name: str | None = None
    """The member's name in this group alone. An empty one brings back their own name."""
    owner: Flag | None = None

    def __post_init__(self) -> None:
        self.name = self.name and tidy_name(self.name)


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

    By default, the pad's current names are matched to the members' names.
    """


class GroupLink(Link):
    """An invitation to a group. Its link is `/g/{id}#invite={invite}`."""

    invite: str


class GroupMade(GroupLink):
    id: str


class GroupPreview(GroupName):
    members: int
    approval: bool
    """Whether an owner must approve each newcomer."""
    namesake: str | None
    """The name of a member that looks like the name in the request, if any."""


class Joined(GroupName):
    waiting: bool
    """Whether you are not yet a member, as an owner must approve you."""


class Member(Person):
    """`name` is the one that an owner gave them in this group, or else their `own_name`."""

    own_name: str | None


class Standing(WireObject):
    player: str
    played: int
    won: int
    rating: float
    """The player's overall rating, from all their rated games and not only this group's."""


class Invitation(WireObject):
    group: GroupName
    by: Person
    table: str
    game: GameName
    created_at: float
    seated: bool
    """Whether you already have a seat at the table."""


class Invitations(WireObject):
    invitations: list[Invitation]


class GroupState(GroupName):
    owner: str
    """The first owner, whom no other owner can remove."""
    owners: list[str]
    approval: bool
    requests: list[Person]
    """The newcomers who wait for approval. It is empty unless you are an owner."""
    members: list[Member]
    standings: dict[str, list[Standing]]
    """Every member's standing in each game. Those who have played come first, by rating."""
    month: str
    """The month of `month_standings`, such as `2027-01`, in the requested time zone."""
    month_standings: dict[str, list[Standing]]
    """The standings for `month` alone, ordered by wins."""
    invitations: list[Invitation]


class Rivalry(WireObject):
    player: str
    played: int
    won: int
    lost: int
    """The number of games that this rival won. A third player won any that are not won or lost."""


class HeadToHead(WireObject):
    player: str
    rivals: dict[str, list[Rivalry]]
    """For each game, the members whom this member has played."""


class GroupSeat(WireObject):
    player: str | None
    """The player's id, or null if they are not a member."""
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
    """The id of the scorepad on which the game was entered, if any."""
    may_withdraw: bool
    """Whether you may withdraw the game, because you entered its scorepad or own the group."""
    has_replay: bool


class GroupGames(WireObject):
    games: list[GroupGame]
    """The games, newest first."""
    more: bool


class MemberDaily(WireObject):
    player: str
    guesses: int
    found: bool
    diary: str
    """An id for `/api/daily/{size}/{day}/{diary}`,
    which has the member's guesses for this day only."""
    late: bool


class GroupDaily(WireObject):
    day: str
    results: list[MemberDaily] | None
    """The members' results, best first. Null until you have finished the day's row yourself."""
    other_row: list[str]
    """The members who finished a different row that day, as offline, and so are not compared."""


class PadEntered(WireObject):
    players: list[str | None]
    games: int
    followed: bool
    """Whether the pad's new games count. False once its writer has left; earlier games still count.
    """
    may_withdraw: bool
