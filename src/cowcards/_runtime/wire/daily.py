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
    """Your time zone, in minutes ahead of UTC.
    By default, the zone that you last sent, or else UTC."""
    day: date | None = None
    """Any day that has begun somewhere on Earth. By default, the next day for you to play."""


class DailyGuess(Request):
    day: date
    number: Annotated[int, Limits(strict=True, ge=1, le=MOST_GUESSES)]
    row: TypedRow
    size: Size = "usual"
    zone: Zone | None = None
    late: Flag = False
    """Without this, a guess that is too late to count is refused."""


class DailyTally(WireObject):
    """Totals for the rows that were played on time."""

    best_streak: int
    found_in: list[int]
    """How many rows were found in one guess, in two guesses, and so on."""
    missed: int


class Daily(AttemptState):
    size: Size
    day: str
    today: str
    """Today's date in your time zone."""
    player: str
    """Your id in a link to this day's result. The id gives access to no other day."""
    streak: int
    streak_then: int
    """Your streak at the end of this row's day."""
    tally: DailyTally
    late: bool
    """Whether the row is late, and so counts for neither the streak nor the tally."""
    offline: bool
    """Whether a browser dealt the row, so that it is not the server's row."""
    on_device: bool
    """Whether this answer is from a browser's own runtime."""
    owed: bool
    """Whether the row's day is over, but the row can still be played to keep the streak."""


class DayResult(WireObject):
    size: Size
    day: str
    ending: Ending
    """A day is `excused` if it was lost to travel. Such a day neither ends a streak nor adds to it.
    """
    guesses: int
    late: bool
    offline: bool


class BegunDay(WireObject):
    size: Size
    day: str


class DailyHistory(WireObject):
    zone: int | None
    first_day: str
    """The earliest day that can be played."""
    days: list[DayResult]
    begun: list[BegunDay]
    """The rows that have guesses and are not over."""
