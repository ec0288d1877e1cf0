"""Learning by playing. The page keeps the learner's place, so nothing is stored."""

from cowcards._runtime import tutorials
from cowcards._runtime.routes.router import Router
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire.tutorials import Lesson, LessonRequest

router = Router("Tutorials", "/api")


@router.post("/tutorials/{game}")
async def follow_lesson(game: GameName, body: LessonRequest) -> Lesson:
    """Returns a lesson with the learner's moves applied. 422 for a move that leaves its script."""
    return tutorials.follow(game, body)
