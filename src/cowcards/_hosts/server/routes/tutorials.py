"""Learning by playing. The page keeps the learner's place, so nothing is stored."""

from fastapi import APIRouter, Response

from cowcards._hosts.server.callers import reply
from cowcards._runtime import games, tutorials
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire.pastimes import Lesson, LessonRequest

router = APIRouter(prefix="/api", tags=["Tutorials"])


@router.post("/tutorials/{game}", response_model=Lesson)
async def follow_lesson(game: GameName, body: LessonRequest) -> Response:
    """A lesson after the learner's moves. 422 for a move that leaves its script."""
    definition = games.named(game)
    now = tutorials.follow(game, body.number, body.moves)
    return reply(
        Lesson(
            title=now.title,
            lessons=len(tutorials.lessons(game)),
            view=now.view.to_dict(),
            log=[str(line) for line in definition.story(now.view.history, ["You", "Daisy"], 0)],
            say=now.say,
            move=now.move,
            done=now.done,
        )
    )
