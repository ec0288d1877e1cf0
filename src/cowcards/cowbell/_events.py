"""What a seat sees happen. A field that the seat could not see is None."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, get_args

from cowcards.cowbell._cards import Card, Direction, Phase, Scene

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Dealt:
    """The first event. With no `dealer`, the game began from a position."""

    type: ClassVar = "dealt"
    dealer: int | None
    hand_sizes: tuple[int, ...]
    hand: Cards | None
    pile: Cards
    scene: Scene | None


@dataclass(frozen=True, slots=True)
class Played:
    """`phase` is the one that the move was made in. A `drawn` wild played itself (T3, K3)."""

    type: ClassVar = "played"
    seat: int
    card: Card
    phase: Phase
    drawn: bool


@dataclass(frozen=True, slots=True)
class Drew:
    """One card, or in the `milk` phase as much of the penalty as there was."""

    type: ClassVar = "drew"
    seat: int
    count: int
    cards: Cards | None
    phase: Phase


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The pile less its top card, `count` cards, went under what was left of the deck."""

    type: ClassVar = "reshuffled"
    count: int


@dataclass(frozen=True, slots=True)
class TookBell:
    """With no `giver`, the COWBELL was the opening card."""

    type: ClassVar = "took-bell"
    seat: int
    giver: int | None


@dataclass(frozen=True, slots=True)
class FoundNoBell:
    """Nobody answered a magnet: the COWBELL is in the deck, or `seat` has it already."""

    type: ClassVar = "found-no-bell"
    seat: int


@dataclass(frozen=True, slots=True)
class HandsPassed:
    """Every hand moved one seat. `gave` and `got` are the viewer's own."""

    type: ClassVar = "hands-passed"
    direction: Direction
    gave: Cards | None
    got: Cards | None


@dataclass(frozen=True, slots=True)
class Called:
    type: ClassVar = "called"
    seat: int
    scene: Scene


@dataclass(frozen=True, slots=True)
class Stopped:
    """`done`: the end of a combo, or a pass."""

    type: ClassVar = "stopped"
    seat: int
    phase: Phase


@dataclass(frozen=True, slots=True)
class Won:
    type: ClassVar = "won"
    seat: int
    chips: tuple[int, ...]


Event = (
    Dealt
    | Played
    | Drew
    | Reshuffled
    | TookBell
    | FoundNoBell
    | HandsPassed
    | Called
    | Stopped
    | Won
)

_BY_TYPE = {kind.type: kind for kind in get_args(Event)}
_FIELD_TYPES = {
    **dict.fromkeys(("card", "cards", "hand", "pile", "gave", "got", "top"), Card),
    "scene": Scene,
    "phase": Phase,
    "direction": Direction,
}


def plain(value: Any) -> Any:
    """A field as JSON's own types."""
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


def typed(name: str, value: Any) -> Any:
    """The reverse of `plain`."""
    if isinstance(value, list):
        return tuple(typed(name, item) for item in value)
    return _FIELD_TYPES[name](value) if isinstance(value, str) else value


def event_to_dict(event: Event) -> dict[str, Any]:
    return {"type": event.type} | {name: plain(getattr(event, name)) for name in event.__slots__}


def event_from_dict(data: Mapping[str, Any]) -> Event:
    kind = _BY_TYPE[data["type"]]
    event: Event = kind(*(typed(name, data[name]) for name in kind.__slots__))
    return event
