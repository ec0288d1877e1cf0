"""Challenges: a row hidden for friends."""

from cowcards._runtime.games.chickens_wire import Clue
from cowcards._runtime.names import tidy_name
from cowcards._runtime.wire.attempts import AttemptState, TypedRow, TypedRows
from cowcards._runtime.wire_types import Count, Flag, Request, WireObject


class Signed(Request):
    name: str | None = None
    """Your name, as the others will see it. A player who has a name uses that name instead."""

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
    """All your guesses so far, with the new guess last."""


class ChallengeResult(WireObject):
    name: str | None
    yours: bool
    rows: list[Clue]
    over: bool
    found: bool


class Challenge(AttemptState):
    id: str
    """An id that begins with `in-` contains the scrambled row, and opens with no server."""
    maker: str | None
    """The name of the person who hid the row."""
    yours: bool
    hidden: str | None
    """The hidden row. Only the maker and those who have finished see it."""
    results: list[ChallengeResult] | None
    """Everyone's results, best first, for those who see `hidden`. Null from a browser's runtime."""
