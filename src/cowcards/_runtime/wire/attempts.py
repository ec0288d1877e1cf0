"""One person's guesses at one hidden row."""

from typing import Annotated

from cowcards._runtime.games.chickens_wire import Clue
from cowcards._runtime.wire_types import Limits, WireObject
from cowcards.chickens import RoundReview
from cowcards.chickens.internal import LIMITS

MOST_GUESSES = LIMITS["guesses"][1]

TypedRow = Annotated[str, Limits(max_length=100)]
TypedRows = Annotated[list[TypedRow], Limits(max_length=MOST_GUESSES)]


class BoardSize(WireObject):
    places: int
    suits: int
    guesses: int
    repeats: bool


class AttemptState(WireObject):
    board: BoardSize
    rows: list[Clue]
    review: RoundReview | None
    """The review, which includes the hidden row. Null until the puzzle is over."""
    solver: list[Clue] | None
    """The solver's own guesses at this row, once the puzzle is over."""
