"""Lessons."""

from typing import Annotated

from cowcards._runtime.wire.games import View
from cowcards._runtime.wire_types import Limits, Request, WireObject


class LessonRequest(Request):
    number: Annotated[int, Limits(strict=True, ge=1)]
    moves: Annotated[list[Annotated[str, Limits(max_length=100)]], Limits(max_length=20)]
    """The learner's moves so far."""


class Lesson(WireObject):
    title: str
    lessons: int
    """The number of lessons in the tutorial."""
    view: View
    log: list[str]
    say: str
    move: str | None
    """The move to make next, if the lesson accepts only one move."""
    done: bool
