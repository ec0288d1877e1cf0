"""Challenges: a row hidden for friends."""

from cowcards._runtime.games.chickens_wire import Clue
from cowcards._runtime.names import tidy_name
from cowcards._runtime.wire.attempts import AttemptState, TypedRow, TypedRows
from cowcards._runtime.wire_types import Count, Flag, Request, WireObject


class Signed(Request):
    name: str | None = None
    """Yours, as the others will see it. A player who has a name goes by that."""

    def __post_init__(self) -> None:
        self.name = None if self.name is None else tidy_name(self.name)


class NewChallenge(Signed):
    row: TypedRow
    places: Count = 4
    suits: Count = 4
    guesses: Count = 7
    repeats: Flag = True


class ChallengeGuesses(Signed):
    guesses: TypedRows
    """All of yours so far, with the new one last."""


class ChallengeResult(WireObject):
    name: str | None
    yours: bool
    rows: list[Clue]
    over: bool
    found: bool


class Challenge(AttemptState):
    id: str
    """One that begins `in-` carries the row, scrambled, and opens with no server."""
    maker: str | None
    """Their name."""
    yours: bool
    hidden: str | None
    """For the maker, and for those who have finished."""
    results: list[ChallengeResult] | None
    """Likewise, best first. Null from a browser's own runtime, which hears of nobody else."""
