"""What a seat sees happen. A field that the seat could not see is None."""

from dataclasses import dataclass
from typing import Any, ClassVar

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
    """A card was played in `phase`.
    `drawn` is true for a drawn wild that played itself (T3, K3)."""

    type: ClassVar = "played"
    seat: int
    card: Card
    phase: Phase
    drawn: bool


@dataclass(frozen=True, slots=True)
class Drew:
    """A seat drew one card, or in the `milk` phase as much of the penalty as the deck had."""

    type: ClassVar = "drew"
    seat: int
    count: int
    cards: Cards | None
    phase: Phase


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The pile's `count` cards, all but the top one, were shuffled under the rest of the deck."""

    type: ClassVar = "reshuffled"
    count: int


@dataclass(frozen=True, slots=True)
class TookBell:
    """`seat` took the COWBELL from `giver`. With no `giver`, the COWBELL was the opening card."""

    type: ClassVar = "took-bell"
    seat: int
    giver: int | None


@dataclass(frozen=True, slots=True)
class FoundNoBell:
    """A magnet took nothing: the COWBELL is in the deck, or `seat` has it already.

    `held` is true only if everyone had seen the COWBELL go to `seat`, so it gives no secret away.
    """

    type: ClassVar = "found-no-bell"
    seat: int
    held: bool = False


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
    """The game is over, so everyone shows the `hands` that their `chips` are counted from."""

    type: ClassVar = "won"
    seat: int
    chips: tuple[int, ...]
    hands: tuple[Cards, ...] | None = None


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


def as_json(value: Any) -> Any:
    """A field as JSON's own types."""
    if isinstance(value, tuple):
        return [as_json(item) for item in value]
    return str(value) if isinstance(value, str) else value


def event_fields(event: Event) -> dict[str, Any]:
    """Like `event_to_dict`, but quicker, as it leaves tuples and cards unconverted."""
    data: dict[str, Any] = {"type": event.type}
    for name in event.__slots__:
        data[name] = getattr(event, name)
    if isinstance(event, Won):
        data["card_chips"] = {str(card): card.chips for hand in event.hands or () for card in hand}
    return data


def event_to_dict(event: Event) -> dict[str, Any]:
    return {name: as_json(value) for name, value in event_fields(event).items()}
