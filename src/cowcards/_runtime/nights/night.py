"""A night's state, built from its log. Only `entries.apply` changes it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cowcards._runtime import tokens
from cowcards._runtime.games.interface import RuleValues


class Grant(NamedTuple):
    """How a token was issued.
    A player's token ends when its device is revoked: see `access.holds`."""

    device: str | None = None
    revocations: int = 0
    by_pass: bool = False


@dataclass(eq=False)
class Role:
    """Who may act as one entrant, or as the organiser."""

    player: str | None = None
    grants: dict[str, Grant] = field(default_factory=dict)
    """The grants, keyed by token digest."""


@dataclass(eq=False)
class Entrant:
    id: str
    name: str
    face: str | None
    role: Role
    edits: int
    """The player's `Owner.edits` when this entrant's name was last updated."""
    household: str
    """An id that is equal for all entrants who share one phone."""
    phone: bool
    has_device: bool
    away: bool = False
    erased: bool = False
    pass_secret: str | None = None
    pass_expires: float = 0


class Score(NamedTuple):
    """One game's result, by seat."""

    scores: list[int]
    winners: list[int]


@dataclass(eq=False)
class Sitting:
    """One table in one round."""

    key: str
    """The ids of the sitting's table and scorepad are derived from this key."""
    entrants: list[str]
    deck: bool
    dealt: bool
    """Whether the game began on phones. If so it has a table, even after moving to a real deck."""
    reported: Score | None = None
    """The score that the table or scorepad last reported."""
    score: Score | None = None
    """The score that counts: `reported`, unless someone has since entered scores by hand."""
    walked_off: list[str] = field(default_factory=list)

    @property
    def table_id(self) -> str:
        return tokens.public_id(self.key)

    @property
    def pad_id(self) -> str:
        return tokens.public_id("pad", self.key)

    @property
    def id(self) -> str:
        return self.pad_id if self.deck else self.table_id


@dataclass(eq=False)
class Round:
    sittings: list[Sitting]
    bye: str | None
    is_final: bool
    time_called: bool = False

    @property
    def over(self) -> bool:
        return all(sitting.score for sitting in self.sittings)

    def sitting_of(self, entrant: str) -> Sitting | None:
        return next((each for each in self.sittings if entrant in each.entrants), None)


@dataclass(eq=False)
class Night:
    id: str
    game: str
    name: str | None
    rules: RuleValues
    clock: int | None
    length: int
    """How many rounds come before the final."""
    has_final: bool
    decks: int
    code: str | None
    group: str | None
    created_at: float
    host: Role
    log: list[dict[str, Any]]
    entrants: dict[str, Entrant] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    receipts: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The entry that each request made, by idempotency key."""
    ended: bool = False

    @property
    def current(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def final(self) -> Round | None:
        return self.current if self.current and self.current.is_final else None

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        if self.ended:
            return "finished"
        if self.current is None:
            return "waiting"
        is_last = self.final or (not self.has_final and len(self.rounds) >= self.length)
        return "finished" if is_last and self.current.over else "playing"

    @property
    def sittings(self) -> list[Sitting]:
        return [sitting for each in self.rounds for sitting in each.sittings]

    @property
    def listed(self) -> list[Entrant]:
        """Everyone but those who left before they had a seat or a bye."""
        placed = {entrant for sitting in self.sittings for entrant in sitting.entrants}
        placed |= {each.bye for each in self.rounds if each.bye}
        return [each for each in self.entrants.values() if not each.away or each.id in placed]

    @property
    def organiser(self) -> Entrant | None:
        """The entrant who runs the night: they were handed the job, or their player created it."""
        for each in self.entrants.values():
            if each.role is self.host or (
                self.host.player and each.role.player == self.host.player
            ):
                return each
        return None

    def awaits(self, sitting: Sitting) -> bool:
        """Whether the sitting is in this round, and has no score yet."""
        return sitting in self.rounds[-1].sittings and sitting.score is None

    def absent_from(self, sitting: Sitting) -> list[str]:
        return [entrant for entrant in sitting.entrants if self.entrants[entrant].away]

    @property
    def players(self) -> set[str]:
        roles = [self.host, *(each.role for each in self.entrants.values())]
        return {role.player for role in roles if role.player}
