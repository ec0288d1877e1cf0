"""The daily row."""

from datetime import date
from typing import Annotated

from cowcards._runtime.games.chickens_wire import Clue
from cowcards._runtime.wire_types import Limits, Request, WireObject
from cowcards.chickens import RoundReview


class DailyGuess(Request):
    day: date
    number: Annotated[int, Limits(strict=True, ge=1, le=7)]
    row: Annotated[str, Limits(max_length=100)]


class Daily(WireObject):
    day: str
    today: str
    """Later than `day` for a puzzle that ran past midnight, in UTC."""
    player: str
    """Names this player in a link to their result."""
    rows: list[Clue]
    review: RoundReview | None
    """With the hidden row, once the puzzle is over."""
    streak: int
