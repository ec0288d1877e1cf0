"""A table's state, built from its log. Only `entries.apply` changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from cowcards._runtime import names
from cowcards._runtime.games import GameDefinition, RunningGame
from cowcards._runtime.games.interface import Json, RuleValues
from cowcards._runtime.refusals import WrongTokenError
from cowcards._runtime.tables.stakes import Stakes
from cowcards._runtime.wire.commands import SLOW_CLOCK, Pace
from cowcards._text import Message, message


@dataclass(frozen=True)
class Settings:
    rules: RuleValues
    games: int
    clock: int | None
    hints: bool
    first: int | None
    pace: Pace
    wait_for_host: bool
    undo: bool | None = None


@dataclass(slots=True)
class Access:
    """The digests of a role's tokens, and of the idempotency keys that may get another token."""

    tokens: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Seat:
    """A bot's seat has a `level`, a person's has a `name`, and an open one has neither."""

    level: str | None = None
    name: str | None = None
    bot_name: str = ""
    stand_in: str | None = None
    ready: bool = False
    titles: int = 0
    access: Access = field(default_factory=Access)
    pass_secret: str | None = None
    """The digest of a pass, which gives this seat to one more device until `pass_expires`."""
    pass_expires: float = 0
    face: str | None = None
    program: bool = False
    """The seat was taken through the API, for someone's own bot."""
    player: str | None = None
    """The id of the player whose seat this is. No viewer is shown it."""
    devices: dict[str, str] = field(default_factory=dict)
    """The device id for each of the seat's tokens that was issued to the player."""
    released: list[str] = field(default_factory=list)
    """The player's devices that gave this seat up."""
    guarded: bool = False
    """Whether the player has revoked a device. If so, only they can answer a claim to this seat."""
    edits: int = 0
    revocations: int = 0
    """The player's `Owner.revocations` and `Owner.edits` when the seat was last updated."""
    named_for: str | None = None
    """The player whose name the seat has.
    In older logs a seat can lose its player but keep the name."""
    dismissed: bool = False
    """Whether the player removed the table from their list. Their next move or a deal restores it.
    """
    missed: int = 0
    """How many turns have run out since this person last moved."""
    helped: bool = False
    """Whether the seat has the helping hand, which points at a good move on each turn."""

    @property
    def open(self) -> bool:
        return self.level is None and self.name is None

    @property
    def bot(self) -> str | None:
        """The level of the seat's own bot or its stand-in, or None if there is neither."""
        return self.level or self.stand_in


@dataclass(slots=True)
class Claim:
    seat: int
    name: str
    at: float
    access: Access = field(default_factory=Access)


class Outcome(NamedTuple):
    number: int
    match: int
    winner: int
    scores: list[int]
    practice: bool
    rules: RuleValues
    names: list[str]
    credited: list[int]
    """The seats whose present occupants played the whole game themselves."""
    dealt: int
    ended: int
    """`dealt` and `ended` are the table's versions at the game's deal and at its last move."""


class Notice(NamedTuple):
    version: int
    key: str
    name: str

    @property
    def message(self) -> Message:
        return message(self.key, name=names.shown(self.name))


class FormerName(NamedTuple):
    """What a seat was called for the first `events` of this game's history."""

    events: int
    seat: int
    name: str


class PlayedMove(NamedTuple):
    """A move of this game that has not been taken back."""

    seat: int
    move: str
    chance: Json
    chosen: bool
    """Whether a person asked for the move. A bot's move or a repeated draw is not chosen."""
    clock_used: float
    """How many seconds of the turn had passed when the move was made."""


class Actor(NamedTuple):
    """The roles that a token holds. With nothing set, a spectator."""

    seat: int | None = None
    host: bool = False
    claim: int | None = None


SPECTATOR = Actor()
_seated = cache(Actor)


@dataclass(slots=True, eq=False)
class Table:
    id: str
    definition: GameDefinition
    settings: Settings
    seats: list[Seat]
    code: str | None
    version: int = 1
    updated: float = 0
    used: float = 0
    """The time of the last entry that was not `Change.upkeep`."""
    details_changed: int = 1
    """The last version that changed more than an ordinary move does: see `render.details`."""
    host: Access = field(default_factory=Access)
    host_seat: Seat | None = None
    night: str | None = None
    """The id of the game night that this table is part of."""
    host_left: bool = False
    """Whether the host left with nobody to take the role, so that the next to sit becomes host."""
    claims: dict[int, Claim] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)
    receipts: dict[str, str] = field(default_factory=dict)
    """For each idempotency key used here, a digest of the request that it came with."""
    move_receipts: dict[str, str] = field(default_factory=dict)
    earlier_move_receipts: dict[str, str] = field(default_factory=dict)
    """Move receipts are kept for this game and the last one. Older moves are refused as stale."""

    match: int = 1
    results: list[Outcome] = field(default_factory=list)
    """Every finished game, of this series and of those before a rematch."""
    series_start: int = 0
    """The index in `results` of this series' first game."""
    champions: list[int] = field(default_factory=list)
    aided_earlier: list[int] = field(default_factory=list)
    """The seats that took help in an earlier game of this series."""
    first: int | None = None
    """Who went first in the latest game."""
    paused: bool = False
    paused_at: float = 0
    ended: bool = False

    game: RunningGame | None = None
    game_number: int = 0
    practice: bool = False
    """Whether this game was resumed from a replay, or is solo play."""
    dealt: int = 0
    """The version of the last deal."""
    moved: int = 0
    """The version of the last deal, move or undo. A move sent for an older version is stale."""
    setup: Json = field(default_factory=dict)
    played: list[PlayedMove] = field(default_factory=list)
    """This game's moves. An undo builds the game again from `setup` and these moves."""
    final_moves: int = 0
    """How many of `played` can no longer be undone at a table of several people."""
    undone: int = 0
    """The version of the last undo."""
    history_lengths: list[int] = field(default_factory=list)
    """The length of this game's history at each version since its deal."""
    uncredited: list[int] = field(default_factory=list)
    """The seats that a bot or another person has played in this game."""
    former_names: list[FormerName] = field(default_factory=list)
    stakes: Stakes = field(default_factory=Stakes)
    had_players: bool = False
    names_of: dict[str, list[str]] = field(default_factory=dict)
    """Every name under which each player sat here, by player id, until the player is erased."""
    shared_tokens: list[str] = field(default_factory=list)
    """The tokens that one device held together after a deal, as in pass-and-play."""
    last_shared: list[str] = field(default_factory=list)
    """The tokens of the device that was last found to be shared."""
    waiting_since: float = 0
    turn_began: float = 0
    timed_out: bool = False
    repeating: bool = False
    """The table is making the game's `repeatable_move` for the seat to act."""
    skipping: bool = False
    """Bots hurry until a person has moved."""

    @property
    def slow(self) -> bool:
        """Whether turns are so long that people leave between them, and so absence is ignored."""
        return (self.settings.clock or 0) >= SLOW_CLOCK

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        if self.ended or self.champions:
            return "finished"
        return "waiting" if self.game is None else "playing"

    @property
    def has_room(self) -> bool:
        """Whether the table is in its lobby and has an open seat."""
        return self.status == "waiting" and any(seat.open for seat in self.seats)

    @property
    def game_over(self) -> bool:
        return self.game is not None and self.game.winner is not None

    @property
    def between_games(self) -> bool:
        return self.game_over and self.status == "playing"

    @property
    def turn(self) -> int | None:
        """The seat that may move now."""
        game = self.game
        if game is None or self.paused or self.ended or game.winner is not None:
            return None
        return game.turn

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
    def bots(self) -> list[str | None]:
        return [seat.bot for seat in self.seats]

    @property
    def hints_allowed(self) -> bool:
        return self.settings.hints or not self.several_people

    @property
    def undo_allowed(self) -> bool:
        if self.night:  # a night's tables share one set of standings
            return False
        if not self.several_people:
            return True
        if self.settings.undo is not None or not self.last_shared:
            return bool(self.settings.undo)
        on_device = set(self.last_shared)
        return all(seat.level or on_device.intersection(seat.access.tokens) for seat in self.seats)

    @property
    def series(self) -> list[Outcome]:
        return self.results[self.series_start :]

    @property
    def aided_in_series(self) -> list[int]:
        now = (number for number, stake in enumerate(self.stakes.seats) if stake.aided)
        return sorted({*self.aided_earlier, *now})

    def standing(self) -> tuple[list[int], list[int]]:
        """The series' totals, and its champions once it is over."""
        if self.game is None:
            return [0] * len(self.seats), []
        return self.game.standing([result.scores for result in self.series], self.settings.games)

    def stored_names(self) -> list[str]:
        """Returns the names with placeholders untranslated. `names.shown` translates them."""
        return [
            seat.name or seat.bot_name or f"{names.OPEN_SEAT} {number}"
            for number, seat in enumerate(self.seats, 1)
        ]

    def names(self) -> list[str]:
        return list(map(names.shown, self.stored_names()))

    def history_length_at(self, version: int | None) -> int:
        """How much of this game's history a viewer who was last shown `version` has."""
        index = (version or 0) - self.dealt
        return self.history_lengths[index] if 0 <= index < len(self.history_lengths) else 0

    def story(self, events: Sequence[Any], start: int, seat: int | None) -> list[Message]:
        """The history from `start`, each event told with the names that the seats had then."""
        if not self.former_names:
            return self.definition.story(events[start:], self.names(), seat)
        lines: list[Message] = []
        for index, until in enumerate([*(f.events for f in self.former_names), len(events)]):
            called, you = self.names(), seat
            for former in reversed(self.former_names[index:]):
                called[former.seat] = names.shown(former.name)
                you = None if former.seat == you else you
            lines += self.definition.story(events[start + len(lines) : until], called, you)
        return lines

    def holder(self, token: str | None) -> Actor | None:
        """The roles of a token digest: a spectator for no token, and None for an unknown one."""
        if token is None:
            return SPECTATOR
        for number, seat in enumerate(self.seats):
            if token in seat.access.tokens:
                return _seated(number, seat is self.host_seat)
        if token in self.host.tokens:
            return Actor(host=True)
        for number, claim in self.claims.items():
            if token in claim.access.tokens:
                return Actor(claim=number)
        return None

    def actor(self, token: str | None) -> Actor:
        actor = self.holder(token)
        if actor is None:
            raise WrongTokenError(message("refusal-no-seat"))
        return actor
