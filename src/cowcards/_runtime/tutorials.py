"""Lessons: short prepared hands, played by the real rules. The learner has seat 0.

A game's tutorial is a script, `_text/en/lessons/GAME.toml`, and a module, `games/GAME_lessons.py`.
The module has `prepare(lesson)`, which returns the lesson's starting position, and `respond(game)`,
which makes any unscripted replies, and returns the name of the lesson's ending once it is reached.
"""

import tomllib
from functools import cache
from importlib import import_module
from importlib.resources import files

from cowcards import _text
from cowcards._errors import IllegalMoveError, MalformedMoveError
from cowcards._runtime import games
from cowcards._runtime.refusals import InvalidError, NotFoundError
from cowcards._runtime.wire.tutorials import Lesson, LessonRequest
from cowcards._text import message, say


@cache
def lessons(game: str) -> list[games.Json]:
    script = files(_text).joinpath("en", "lessons", f"{game}.toml")
    return tomllib.loads(script.read_text(encoding="utf-8"))["lessons"] if script.is_file() else []


def follow(game: str, request: LessonRequest) -> Lesson:
    """A lesson after the learner's moves and the replies to them."""
    definition, count = games.named(game), len(lessons(game))
    if request.number > count:
        raise NotFoundError(message("refusal-no-lesson", count=count))
    lesson = lessons(game)[request.number - 1]
    module = import_module(f"{games.__name__}.{game}_lessons")
    played, steps, step, ending = module.prepare(lesson), lesson["steps"], 0, None
    for move in request.moves:
        if ending:
            raise InvalidError(message("refusal-lesson-over"))
        try:
            played.play(move)
        except (IllegalMoveError, MalformedMoveError) as error:
            raise InvalidError(str(error)) from None
        if "move" in steps[step]:
            if steps[step]["move"] != str(played.moves[-1]):
                raise InvalidError(message("lesson-off-script"))
            for reply in steps[step].get("replies", ()):
                played.play(reply)
            step += 1
        ending = module.respond(played) or ("end" if step == len(steps) else None)

    name, part, view = lesson["name"], ending or f"step-{step + 1}", played.view(0)
    players = [say("runtime-learner"), say("runtime-teacher")]
    return {
        "title": say(f"lesson-{name}-title"),
        "lessons": count,
        "view": view.to_dict(),
        "log": [str(line) for line in definition.story(view.history, players, 0)],
        "say": say(f"lesson-{name}-{part}"),
        "move": None if ending else steps[step].get("move"),
        "done": ending is not None,
    }
