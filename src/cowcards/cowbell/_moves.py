"""The four kinds of move, and their notation."""

from dataclasses import dataclass

from cowcards._errors import MalformedMoveError
from cowcards._fields import quoted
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

MOVES: tuple[Move, ...] = (*map(Play, DECK), Draw(), Done(), *map(Call, Scene))
"""By the core's number for each, so a card with copies appears more than once."""

_BY_NOTATION = {str(move): move for move in MOVES}


def parse_move(move: Move | str) -> Move:
    """The move that some notation means, in any letter case and spacing."""
    words = tidied(str(move)).lower().split() if isinstance(move, str | Move) else []
    if found := _BY_NOTATION.get(" ".join(words)):
        return found
    match words:
        case ["play", name]:
            cause = f"{quoted(name)} is not a COWBELL card. Cards look like holy-cow-barn."
        case ["call", name]:
            cause = f"{quoted(name)} is not a scene. Call barn, fence, field or sky."
        case _:
            cause = f"{quoted(move)} is not a move. Use play CARD, draw, call SCENE or done."
    raise MalformedMoveError(cause)
