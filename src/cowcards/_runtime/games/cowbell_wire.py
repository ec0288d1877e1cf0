"""COWBELL, as `cowbell.View.to_dict` gives it. A card is its notation."""

from typing import Literal

from typing_extensions import TypeAliasType

from cowcards._runtime.wire.base import Message, WireObject

Scene = TypeAliasType("Scene", Literal["barn", "fence", "field", "sky"])
Direction = TypeAliasType("Direction", Literal["cw", "ccw"])
Phase = TypeAliasType(
    "Phase", Literal["turn", "milk", "cover", "beef", "beef-drawn", "call", "opening-call", "over"]
)


class Dealt(WireObject):
    type: Literal["dealt"]
    dealer: int | None
    hand_sizes: list[int]
    hand: list[str] | None
    pile: list[str]
    scene: Scene | None


class Played(WireObject):
    type: Literal["played"]
    seat: int
    card: str
    phase: Phase
    drawn: bool


class Drew(WireObject):
    type: Literal["drew"]
    seat: int
    count: int
    cards: list[str] | None
    phase: Phase


class Reshuffled(WireObject):
    type: Literal["reshuffled"]
    count: int


class TookBell(WireObject):
    type: Literal["took-bell"]
    seat: int
    giver: int | None


class FoundNoBell(WireObject):
    type: Literal["found-no-bell"]
    seat: int
    held: bool
    """Whether everyone had seen the COWBELL go to this seat."""


class HandsPassed(WireObject):
    type: Literal["hands-passed"]
    direction: Direction
    gave: list[str] | None
    got: list[str] | None


class Called(WireObject):
    type: Literal["called"]
    seat: int
    scene: Scene


class Stopped(WireObject):
    type: Literal["stopped"]
    seat: int
    phase: Phase


class Won(WireObject):
    type: Literal["won"]
    seat: int
    chips: list[int]
    hands: list[list[str]]
    """The cards left, by seat."""
    card_chips: dict[str, int]
    """What each of those cards is worth."""


CowbellEvent = TypeAliasType(
    "CowbellEvent",
    Dealt
    | Played
    | Drew
    | Reshuffled
    | TookBell
    | FoundNoBell
    | HandsPassed
    | Called
    | Stopped
    | Won,
)


class CowbellView(WireObject):
    seat: int | None
    turn: int
    winner: int | None
    legal: list[str]
    reasons: dict[str, str]
    advice: Message | None
    """What this seat may do now. Null off turn."""
    effects: dict[str, Message]
    """By move, what a playable card would do. A cow that simply ends the turn is left out."""
    hand: list[str]
    hand_sizes: list[int]
    top: str | None
    pile: list[str]
    deck_size: int
    scene: Scene | None
    direction: Direction
    phase: Phase
    penalty: int
    combo: int | None
    rules: dict[str, bool]
    bell: int | None
    """The seat that everyone has seen the COWBELL go to."""
    bell_seen: int | None
    """The seat that this seat has seen it go to."""
    chips: list[int] | None
    history: list[CowbellEvent]
    history_length: int
    series: None
    """At a table, `standings` tells of the series."""


class Decision(WireObject):
    step: int
    """The step before the move."""
    seat: int
    move: str
    better: str
    lost: float
    margin: float
    mistake: bool
    text: str


class CowbellReview(WireObject):
    chances: list[list[float]]
    """By step, then by seat."""
    bell: list[int | None]
    """By step: who held the COWBELL, or null while it was in the deck."""
    decisions: list[Decision]
