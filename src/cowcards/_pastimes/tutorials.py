"""Short staged hands, played on the real engines. Their scripts are in tutorials.toml."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from cowcards import chickens, cowbell
from cowcards._errors import IllegalMoveError, MalformedMoveError
from cowcards._tables.refusals import InvalidError, NotFoundError

ANY_GUESS = "guess"


@dataclass(frozen=True, slots=True)
class Moment:
    """Where a lesson stands. The learner has seat 0."""

    title: str
    view: cowbell.View | chickens.View
    say: str
    move: str | None
    """The move to make next, if only one will do."""
    done: bool


@cache
def lessons(game: str) -> list[dict[str, Any]]:
    text = (files(__package__) / "tutorials.toml").read_text(encoding="utf-8")
    found: list[dict[str, Any]] = tomllib.loads(text)[game]
    return found


def follow(game: str, number: int, moves: Sequence[str]) -> Moment:
    """Lesson `number`, from 1, after the learner's `moves` and the scripted replies."""
    if number > len(lessons(game)):
        raise NotFoundError(f"This tutorial has {len(lessons(game))} lessons.")
    lesson = lessons(game)[number - 1]
    play = _cowbell(lesson) if game == "cowbell" else _chickens(lesson)
    steps = list(lesson["steps"])
    for move in moves:
        if not steps:
            raise InvalidError("This lesson is over. Go on to the next.")
        try:
            play.play(move)
        except (IllegalMoveError, MalformedMoveError) as error:
            raise InvalidError(str(error)) from None
        wanted = steps[0]["move"]
        if wanted not in (str(play.moves[-1]), ANY_GUESS):
            raise InvalidError("That's allowed, but follow the lesson for now.")
        if isinstance(play, chickens.Match) and play.rounds:
            return Moment(lesson["title"], play.view(0), _ending(lesson, play), None, done=True)
        if wanted != ANY_GUESS:
            for reply in steps.pop(0).get("replies", ()):
                play.play(reply)
    if not steps:
        return Moment(lesson["title"], play.view(0), lesson["end"], None, done=True)
    wanted = None if steps[0]["move"] == ANY_GUESS else steps[0]["move"]
    return Moment(lesson["title"], play.view(0), steps[0]["say"], wanted, done=False)


def _ending(lesson: dict[str, Any], match: chickens.Match) -> str:
    return str(lesson["end"] if match.rounds[0].found else lesson["missed"])


def _chickens(lesson: dict[str, Any]) -> chickens.Match:
    match = chickens.Match(first_setter=1)
    match.play(chickens.Set(lesson["hidden"]))
    return match


def _cowbell(lesson: dict[str, Any]) -> cowbell.Game:
    hands = [hand.split() for hand in lesson["hands"]]
    top, deck = cowbell.Card(lesson["top"]), lesson.get("deck", "").split()
    rest = Counter(cowbell.DECK) - Counter([top, *deck, *hands[0], *hands[1]])
    position = {"hands": hands, "deck": [*deck, *rest.elements()], "pile": [top]}
    usual = {"direction": "cw", "phase": "turn", "penalty": 0, "combo": None}
    opening = lesson.get("opening", ())
    game = cowbell.Game.from_position(
        position | usual | {"scene": top.scene, "turn": 1 if opening else 0}, seed=0
    )
    for move in opening:
        game.play(move)
    return game
