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
from cowcards._runtime.refusals import InvalidError, NotFoundError
from cowcards._text import say

ANY_ROW = ("guess", "set")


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
    steps, step, ending = lesson["steps"], 0, None
    for move in moves:
        if ending:
            raise InvalidError("This lesson is over. Go on to the next.")
        try:
            play.play(move)
        except (IllegalMoveError, MalformedMoveError) as error:
            raise InvalidError(str(error)) from None
        if steps[step]["move"] not in ANY_ROW:
            if steps[step]["move"] != str(play.moves[-1]):
                raise InvalidError(say("lesson-off-script"))
            for reply in steps[step].get("replies", ()):
                play.play(reply)
            step += 1
        if isinstance(play, chickens.Match):
            _let_daisy_guess(play)
            if play.phase != "guess":
                ending = "end" if play.rounds[-1].found else "missed"
        elif step == len(steps):
            ending = "end"

    name, part = lesson["name"], ending or f"step-{step + 1}"
    wanted = None if ending or steps[step]["move"] in ANY_ROW else steps[step]["move"]
    title, words = say(f"lesson-{name}-title"), say(f"lesson-{name}-{part}")
    return Moment(title, play.view(0), words, wanted, done=ending is not None)


def _let_daisy_guess(match: chickens.Match) -> None:
    while match.phase == "guess" and match.turn == 1:
        match.play(chickens.Guess(chickens.best_guess(match.view(1).rows)))


def _chickens(lesson: dict[str, Any]) -> chickens.Match:
    opening = lesson.get("opening", ())
    match = chickens.Match(first_setter=1 if opening else 0)
    for row in chickens.ROWS[: lesson.get("rounds", 0)]:
        match.play(chickens.Set(row))
        match.play(chickens.Guess(row))
    for move in opening:
        match.play(move)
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
