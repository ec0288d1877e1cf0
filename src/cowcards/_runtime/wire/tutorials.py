"""Lessons."""

from typing import Annotated

from cowcards._runtime.wire.games import View
from cowcards._runtime.wire_types import Limits, Request, WireObject


class LessonRequest(Request):
    number: Annotated[int, Limits(strict=True, ge=1)]
    moves: Annotated[list[Annotated[str, Limits(max_length=100)]], Limits(max_length=20)]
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
