"""Learning by playing. The page keeps the learner's place, so nothing is stored."""

from fastapi import Response

from cowcards._hosts.server.callers import new_router, reply
from cowcards._runtime import tutorials
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire.tutorials import Lesson, LessonRequest

router = new_router("Tutorials", "/api")


@router.post("/tutorials/{game}", response_model=Lesson)
async def follow_lesson(game: GameName, body: LessonRequest) -> Response:
    """A lesson after the learner's moves. 422 for a move that leaves its script."""
    return reply(tutorials.follow(game, body))
