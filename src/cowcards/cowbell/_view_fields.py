"""The data of a view, which its reasons and advice are worked out from."""

from dataclasses import dataclass

from cowcards.cowbell._cards import COWBELL, Card, Direction, Phase, Scene
from cowcards.cowbell._events import Event
from cowcards.cowbell._moves import Move
from cowcards.cowbell._rules import Rules


@dataclass(frozen=True, slots=True)
class Standing:
    """How a series stands. `number` counts from 1, and `chips` has a row for each game ended."""

    number: int
    length: int
    chips: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    champions: tuple[int, ...]
    """Empty until the series is over."""


@dataclass(frozen=True, kw_only=True)
class ViewFields:
    seat: int | None
    rules: Rules
    turn: int
    winner: int | None
    legal: tuple[Move, ...]
    """This seat's moves; empty off turn."""
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile: tuple[Card, ...]
    deck_size: int
    scene: Scene | None
    direction: Direction
    phase: Phase
    penalty: int
    combo: int | None
    bell: int | None
    """The seat that is publicly known to hold the COWBELL."""
    bell_seen: int | None
    """The seat that this viewer knows to hold the COWBELL, from its own hand or one it passed on.
    """
    chips: tuple[int, ...] | None
    """Each seat's cow chips. None until the game is over, as they would reveal the hands."""
    history: tuple[Event, ...]
    series: Standing | None = None

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None


def holds_last_card(view: ViewFields) -> bool:
    """Whether the hand is the COWBELL and one other card, which wins if it is played (W2)."""
    return len(view.hand) == 2 and COWBELL in view.hand
