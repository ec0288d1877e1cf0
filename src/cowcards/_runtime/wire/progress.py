"""Reviews of a player's own games, and their mistakes as exercises."""

from typing import Annotated

from cowcards._runtime.wire.facts import Whole
from cowcards._runtime.wire.games import GameName, View
from cowcards._runtime.wire_types import Limits, Request, WireObject

ResultId = Annotated[str, Limits(max_length=200, pattern="^[A-Za-z0-9/:._-]+$")]


class OwnGame(Request):
    result: ResultId
    """The game's id, which is the `result` of one of the player's facts."""


class Reviewed(WireObject):
    done: bool
    """Whether the journal has the game's `review` fact. Until it has, ask again."""


class Exercise(WireObject):
    result: str
    step: int
    round: int
    """How many times this exercise has been set before."""
    game: GameName
    names: list[str]
    bots: list[str | None]
    view: View
    """What the player saw at that moment."""


class Exercises(WireObject):
    next: Exercise | None
    due: int
    """How many exercises are due, including `next`."""
    later: int
    """How many missed exercises will come back after a wait."""


class ExerciseAnswer(Request):
    result: ResultId
    step: Whole
    round: Whole
    move: Annotated[str, Limits(max_length=100)] | None = None
    """The move to try. Null asks for the better move, which counts as a miss."""


class ExerciseVerdict(WireObject):
    solved: bool
    text: str
    better: str | None
    """The better move, if it was asked for."""
