"""The daily row."""

from datetime import date
from typing import Annotated, Literal

from cowcards._runtime.wire.attempts import MOST_GUESSES, AttemptState, TypedRow
from cowcards._runtime.wire_types import Flag, Limits, Request, WireObject

WESTMOST, EASTMOST = -12 * 60, 14 * 60

Size = Literal["usual", "bigger"]
Zone = Annotated[int, Limits(strict=True, ge=WESTMOST, le=EASTMOST)]
Ending = Literal["found", "missed", "excused"]


class DailyRequest(Request):
    size: Size = "usual"
    zone: Zone | None = None
    """Minutes ahead of UTC. By default the one that you last gave, or else UTC."""
    day: date | None = None
    """Any day that has begun somewhere on Earth. By default, the one to play next."""


class DailyGuess(Request):
    day: date
    number: Annotated[int, Limits(strict=True, ge=1, le=MOST_GUESSES)]
    row: TypedRow
    size: Size = "usual"
    zone: Zone | None = None
    late: Flag = False
    """Without this, a guess that is too late to count is refused."""


class DailyTally(WireObject):
    """Of the rows that were played on time."""

    best_streak: int
    found_in: list[int]
    """How many were found in one guess, in two, and so on."""
    missed: int


class Daily(AttemptState):
    size: Size
    day: str
    today: str
    """In your zone."""
    player: str
    """Names you in a link to this day's result. It shows no other day."""
    streak: int
    streak_then: int
    """The streak as this row's day left it."""
    tally: DailyTally
    late: bool
    """It doesn't count for the streak or the tally."""
    offline: bool
    """The row was dealt by a browser, and is not the server's."""
    on_device: bool
    """This answer is from a browser's own runtime."""
    owed: bool
    """Its day is over, but the streak is waiting for it."""


class DayResult(WireObject):
    size: Size
    day: str
    ending: Ending
    """A day is `excused` if travel took it away. It neither ends a streak nor adds to it."""
    guesses: int
    late: bool
    offline: bool


class BegunDay(WireObject):
    size: Size
    day: str


class DailyHistory(WireObject):
    zone: int | None
    first_day: str
    """The earliest that can be played."""
    days: list[DayResult]
    begun: list[BegunDay]
    """The rows that have guesses and are not over."""
