"""The four kinds of move, and their notation."""

from dataclasses import dataclass

from cowcards._errors import MalformedMoveError
from cowcards._fields import quoted
from cowcards._text import say
from cowcards._words import tidied
from cowcards.cowbell._cards import DECK, Card, Scene


@dataclass(frozen=True, slots=True)
class Play:
    """Lay one card."""

    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw one card, or take a whole Milk It penalty."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Call:
    """Name the scene after Don't Have a Cow or Cow Tippin'."""

    scene: Scene

    def __str__(self) -> str:
        return f"call {self.scene}"


@dataclass(frozen=True, slots=True)
class Done:
    """Stop a combo, or pass with no play and nothing to draw."""

    def __str__(self) -> str:
        return "done"


Move = Play | Draw | Call | Done

_PLAYS = {card: Play(card) for card in DECK}
MOVES: tuple[Move, ...] = (*(_PLAYS[card] for card in DECK), Draw(), Done(), *map(Call, Scene))
"""The moves, indexed by the core's move numbers. The copies of a card share one object."""

_BY_NOTATION = {str(move): move for move in MOVES}
_MOVE_OR_TEXT = str | Move


def parse_move(move: Move | str) -> Move:
    """The move that some notation means, in any letter case and spacing."""
    text = str(move) if isinstance(move, _MOVE_OR_TEXT) else ""
    # Try the exact text first, as programs send exact notation and tidying is slow.
    if found := _BY_NOTATION.get(text) or _BY_NOTATION.get(text := tidied(text).lower()):
        return found
    match text.split():
        case ["play" | "call" as verb, name]:
            raise MalformedMoveError(say(f"reason-malformed-{verb}", found=quoted(name)))
    raise MalformedMoveError(say("reason-malformed", found=quoted(move)))
