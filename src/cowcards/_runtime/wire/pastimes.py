"""Tutorials, scorepads and the daily row."""

from datetime import date
from typing import Annotated

from cowcards._runtime.games.chickens_wire import ChickensView, Clue, Round, RoundReview
from cowcards._runtime.pads.pad import GameEntry, NewPad, PadEdit
from cowcards._runtime.wire.base import Count, Limits, Request, WireObject
from cowcards._runtime.wire.games import View

MoveText = Annotated[str, Limits(max_length=100)]


class LessonRequest(Request):
    number: Annotated[int, Limits(strict=True, ge=1)]
    moves: Annotated[list[MoveText], Limits(max_length=20)]
    """The learner's, so far."""


class Lesson(WireObject):
    title: str
    lessons: int
    """How many the tutorial has."""
    view: View
    log: list[str]
    say: str
    move: str | None
    """The move to make next, if only one will do."""
    done: bool


class PadEditRequest(Request):
    version: Count
    edit: PadEdit


class PadMade(WireObject):
    id: str
    token: str
    """Lets its holder write on the pad. The id alone lets anyone follow it."""


class ChipScores(WireObject):
    games: list[GameEntry]
    chips: list[list[int]]
    totals: list[int]
    next_dealer: int
    champions: list[int]


class Refereed(WireObject):
    view: ChickensView
    """A spectator's: a hidden row reaches nobody until its round is over."""
    rounds: list[Round]


class Help(WireObject):
    clues: list[Clue]
    possible: list[str]
    best: str | None
    problem: str | None
    """Says so, when no row fits the answers."""
    suspects: list[int]
    """The indexes of the answers that could be the wrong one."""


class PadState(WireObject):
    id: str
    version: int
    setup: NewPad
    entries: int
    yours: bool
    can_undo: bool
    can_redo: bool
    cowbell: ChipScores | None
    referee: Refereed | None
    helper: Help | None


class DailyGuess(Request):
    day: date
    number: Annotated[int, Limits(strict=True, ge=1, le=7)]
    row: MoveText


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
