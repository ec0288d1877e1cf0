"""COWBELL, as `cowbell.View.to_dict` gives it. A card is its notation."""

from typing import Any, Literal, get_args

from cowcards import cowbell
from cowcards._runtime.wire_types import Message, Option, WireObject, named_union, wire_object

_WRITTEN_AS = {cowbell.Card: str, cowbell.Move: str}
# A win always shows the hands, and `card_chips` says what each card in them is worth.
_WON = wire_object(cowbell.Won, _WRITTEN_AS, hands=list[list[str]], card_chips=dict[str, int])
_EVENTS = [wire_object(e, _WRITTEN_AS) for e in get_args(cowbell.Event) if e is not cowbell.Won]
CowbellEvent: Any = named_union("CowbellEvent", [*_EVENTS, _WON])
Decision: Any = wire_object(cowbell.Decision, _WRITTEN_AS)
Moment: Any = wire_object(
    cowbell.Moment, _WRITTEN_AS, options=list[Option], verdict=Literal["mistake", "doubt", "best"]
)


class CowbellView(WireObject):
    seat: int | None
    turn: int
    winner: int | None
    legal: list[str]
    reasons: dict[str, str]
    advice: Message | None
    """A description of what this seat may do now. Null on another seat's turn."""
    effects: dict[str, Message]
    """What each playable card would do, by move. A cow that simply ends the turn is left out."""
    hand: list[str]
    hand_sizes: list[int]
    top: str | None
    pile: list[str]
    deck_size: int
    scene: cowbell.Scene | None
    direction: cowbell.Direction
    phase: cowbell.Phase
    penalty: int
    combo: int | None
    rules: dict[str, bool]
    bell: int | None
    """The seat that is publicly known to hold the COWBELL."""
    bell_seen: int | None
    """The seat that this viewer knows to hold the COWBELL."""
    chips: list[int] | None
    history: list[CowbellEvent]
    history_length: int
    series: None
    """Always null at a table, where `standings` describes the series."""


class CowbellReview(WireObject):
    chances: list[list[float]]
    """The chances of winning, indexed by step and then by seat."""
    bell: list[int | None]
    """The seat that held the COWBELL at each step, or null while it was in the deck."""
    decisions: list[Decision]
    accuracy: list[float | None]
    """For each seat, the share of the winning chance at stake in its choices that it kept.
    Null if no choice mattered."""
    weighed: list[list[float]]
    """For each seat: its accuracy, however little was at stake,
    and its weight in a many-game mean."""
    moments: list[Moment]
    """Up to three key moments for each seat, in order: its `decisions`,
    topped up with its best moves."""
