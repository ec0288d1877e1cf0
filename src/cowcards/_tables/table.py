"""A table's state: what its log adds up to. Only `entries.apply` changes it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from cowcards._tables.commands import Level, Pace
from cowcards._tables.games import Kind, Play
from cowcards._tables.refusals import WrongTokenError

_NOTICES_KEPT = 10


@dataclass(frozen=True, slots=True)
class Settings:
    rules: dict[str, bool | str]
    games: int
    clock: int | None
    hints: bool
    first: int | None
    pace: Pace
    wait_for_host: bool


@dataclass(slots=True)
class Access:
    """The digests of the tokens that hold a role, and of the keys that may ask for another."""

    tokens: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Seat:
    """A bot's seat has a `level`, a person's has a `name`, and an open one has neither."""

    level: Level | None = None
    name: str | None = None
    bot_name: str = ""
    stand_in: Level | None = None
    ready: bool = False
    titles: int = 0
    access: Access = field(default_factory=Access)
    carry: tuple[str, float] | None = None
    """The digest and the expiry of a pass that carries this seat to another device."""

    @property
    def open(self) -> bool:
        return self.level is None and self.name is None

    @property
    def bot(self) -> Level | None:
        """The bot that plays here, for good or for now."""
        return self.level or self.stand_in


@dataclass(slots=True)
class Claim:
    seat: int
    name: str
    at: float
    access: Access = field(default_factory=Access)


@dataclass(frozen=True, slots=True)
class Result:
    number: int
    winner: int
    scores: list[int]
    practice: bool
    version: int
    match: int
    names: list[str]
    credited: list[int]
    """The seats whose present occupants played the whole game themselves."""


@dataclass(frozen=True, slots=True)
class FormerName:
    """What a seat was called for the first `events` of this game's history."""

    events: int
    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Actor:
    """What a token amounts to. With nothing set, a spectator."""

    seat: int | None = None
    host: bool = False
    claim: int | None = None


SPECTATOR = Actor()


@dataclass(slots=True, eq=False)
class Table:
    id: str
    kind: Kind
    settings: Settings
    seats: list[Seat]
    code: str | None
    version: int = 1
    updated: float = 0
    framed: int = 1
    """The last version that was more than an ordinary move."""
    host: Access = field(default_factory=Access)
    host_seat: Seat | None = None
    host_left: bool = False
    """The host gave up their seat with nobody to take the role, so the next to sit has it."""
    claims: dict[int, Claim] = field(default_factory=dict)
    receipts: dict[str, str] = field(default_factory=dict)
    """For each idempotency key used here, a digest of the request that it came with."""
    notices: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=_NOTICES_KEPT))

    match: int = 1
    game_number: int = 0
    results: list[Result] = field(default_factory=list)
    earlier_results: list[Result] = field(default_factory=list)
    """Those of the matches before this one."""
    champions: list[int] = field(default_factory=list)
    first: int | None = None
    """Who went first in the latest game."""
    paused: bool = False
    paused_at: float = 0
    ended: bool = False
    practice: bool = False
    """The latest game was taken up from a replay."""

    play: Play | None = None
    moved: int = 0
    """The version of the last deal or move. A move made on an older one is stale."""
    history_lengths: dict[int, int] = field(default_factory=dict)
    """The length of this game's history at each version since its deal."""
    uncredited: set[int] = field(default_factory=set)
    """The seats that a bot or another person has played in this game."""
    former_names: list[FormerName] = field(default_factory=list)
    waiting_since: float = 0
    turn_began: float = 0
    timed_out: bool = False
    drawing: bool = False

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        if self.ended or self.champions:
            return "finished"
        return "waiting" if self.play is None else "playing"

    @property
    def game_over(self) -> bool:
        return self.play is not None and self.play.winner is not None

    @property
    def between_games(self) -> bool:
        return self.game_over and self.status == "playing"

    @property
    def turn(self) -> int | None:
        """The seat that may move now."""
        if self.play is None or self.paused or self.ended or self.game_over:
            return None
        return self.play.turn

    @property
    def deadline(self) -> float | None:
        if self.settings.clock is None or self.paused or self.timed_out:
            return None
        turn = self.turn
        if self.between_games or (turn is not None and not self.seats[turn].bot):
            return self.turn_began + self.settings.clock
        return None

    @property
    def hosted(self) -> bool:
        return self.host_seat is not None or (bool(self.host.tokens) and not self.host_left)

    @property
    def several_people(self) -> bool:
        return sum(seat.level is None for seat in self.seats) > 1

    @property
    def hints_allowed(self) -> bool:
        return self.settings.hints or not self.several_people

    def totals(self) -> list[int]:
        return self.play.totals() if self.play else [0] * len(self.seats)

    def names(self) -> list[str]:
        return [seat.name or seat.bot_name or f"Seat {n}" for n, seat in enumerate(self.seats, 1)]

    def story(self, events: Sequence[Any], start: int, seat: int | None) -> list[str]:
        """The history from `start` in sentences, each with the names that the seats had then."""
        lines: list[str] = []
        for index, until in enumerate([*(f.events for f in self.former_names), len(events)]):
            names, you = self.names(), seat
            for former in reversed(self.former_names[index:]):
                names[former.seat] = former.name
                you = None if former.seat == you else you
            lines += self.kind.tell(events[start + len(lines) : until], names, you)
        return lines

    def holder(self, token: str | None) -> Actor | None:
        """Who holds the token with this digest: a spectator if there is none, None if nobody."""
        if token is None:
            return SPECTATOR
        for number, seat in enumerate(self.seats):
            if token in seat.access.tokens:
                return Actor(number, seat is self.host_seat)
        if token in self.host.tokens:
            return Actor(host=True)
        for number, claim in self.claims.items():
            if token in claim.access.tokens:
                return Actor(claim=number)
        return None

    def actor(self, token: str | None) -> Actor:
        actor = self.holder(token)
        if actor is None:
            raise WrongTokenError(
                "You have no seat at this table now. Join again, or ask the host for your seat."
            )
        return actor
