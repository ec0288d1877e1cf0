"""Learning by playing. The page keeps the learner's place, so nothing is stored."""

from typing import cast

from fastapi import APIRouter, Response

from cowcards._pastimes import tutorials
from cowcards._server.calls import reply
from cowcards._server.wire.pastimes import Lesson, LessonRequest
from cowcards._server.wire.views import View
from cowcards._tables.commands import GameName
from cowcards._tables.games import KINDS

router = APIRouter(prefix="/api", tags=["Tutorials"])


@router.post("/tutorials/{game}", response_model=Lesson)
async def follow_lesson(game: GameName, body: LessonRequest) -> Response:
    """A lesson after the learner's moves. 422 for a move that leaves its script."""
    now = tutorials.follow(game, body.number, body.moves)
    return reply(
        Lesson(
            title=now.title,
            lessons=len(tutorials.lessons(game)),
            view=cast(View, now.view.to_dict()),
            log=KINDS[game].tell(now.view.history, ["You", "Daisy"], 0),
            say=now.say,
            move=now.move,
            done=now.done,
        )
    )
