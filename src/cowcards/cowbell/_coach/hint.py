"""The best move that a seat can find, and why the search preferred it."""

from dataclasses import dataclass

from cowcards._text import message, say
from cowcards.cowbell._coach.chances import Assessment, Option, percent
from cowcards.cowbell._coach.rivals import Rivals, assumption
from cowcards.cowbell._moves import Move, Play
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View
from cowcards.cowbell._view_fields import holds_last_card


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str
    options: tuple[Option, ...] = ()
    """The best few moves, beginning with `move`."""
    assumed: str = ""
    """The assumption behind the options' chances, in words."""


def hint(view: View, seed: Seed = 0, rollouts: int | None = None, rivals: Rivals = None) -> Hint:
    """Returns the best move that `evaluate` finds. The same view always gets the same hint."""
    found = Assessment(view, rivals, seed, rollouts)
    options = found.options()
    assumed = assumption(found.view.turn, found.levels)
    return Hint(options[0].move, _reason(found.view, options), options, assumed)


def _reason(view: View, options: tuple[Option, ...]) -> str:
    best, *others = options
    if isinstance(best.move, Play) and holds_last_card(view):
        return say("coach-wins")
    if not others:
        return say("coach-only-card") if isinstance(best.move, Play) else str(view.advice)
    chance, against = percent(best.chance), percent(others[0].chance)
    if not others[0].worse or chance == against:
        return say("coach-close", chance=chance)
    lead = message("coach-leads", chance=chance, against=against)
    facts = others[0].facts
    return say("coach-sentences", first=lead, second=facts[0]) if facts else str(lead)
