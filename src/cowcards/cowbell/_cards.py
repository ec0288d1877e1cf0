"""The cards, scenes, directions and phases. Each is a string: its notation."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NoReturn

from cowcards._fields import quoted
from cowcards._text import Message, message, say
from cowcards.cowbell._core.layout import CHIP_VALUES


class Scene(StrEnum):
    BARN = "barn"
    FENCE = "fence"
    FIELD = "field"
    SKY = "sky"


class Kind(StrEnum):
    COW = "cow"
    MAGNET = "magnet"
    MILK_IT = "milk-it"
    DONT_HAVE_A_COW = "dont-have-a-cow"
    BEEF_IT_UP = "beef-it-up"
    TIPPIN = "tippin"
    COWBELL = "cowbell"


class Direction(StrEnum):
    CW = "cw"
    CCW = "ccw"


class Phase(StrEnum):
    """What the seat to act is deciding."""

    TURN = "turn"
    MILK = "milk"
    COVER = "cover"
    BEEF = "beef"
    BEEF_DRAWN = "beef-drawn"
    CALL = "call"
    OPENING_CALL = "opening-call"
    OVER = "over"


CALLING_PHASES = (Phase.CALL, Phase.OPENING_CALL)
COMBO_PHASES = (Phase.BEEF, Phase.BEEF_DRAWN)
_CHARACTERS = "cowabunga brown-cow cash-cow cat-cow holy-cow cow-poke mad-cow sea-cow moon-cow"
_COW_CHIPS, _ACTION_CHIPS, _WILD_CHIPS = CHIP_VALUES
_CHIPS = {
    Kind.COW: _COW_CHIPS,
    Kind.MAGNET: _ACTION_CHIPS,
    Kind.MILK_IT: _ACTION_CHIPS,
    Kind.COWBELL: 0,
}


class Card(str):
    """A card, such as `Card("holy-cow-barn")`. Copies of a card are one object."""

    kind: Kind
    scene: Scene | None
    character: str | None
    """Which of the nine cows it is, such as `holy-cow`."""
    chips: int

    def __new__(cls, name: str) -> "Card":
        try:
            return _BY_NAME[name]
        except (KeyError, TypeError):
            raise ValueError(say("damage-card", found=quoted(name))) from None

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card can't be changed.")

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    @property
    def wild(self) -> bool:
        return self.chips == _WILD_CHIPS

    @property
    def caption(self) -> str:
        """The card's name without its scene: `Holy Cow`."""
        return str(caption_of(self))

    @property
    def label(self) -> str:
        """The card in a sentence: `Holy Cow (barn)`."""
        return str(label_of(self))


def _card(name: str, kind: Kind, scene: Scene | None = None) -> Card:
    card = str.__new__(Card, f"{name}-{scene}" if scene else name)
    vars(card).update(
        kind=kind,
        scene=scene,
        character=name if kind is Kind.COW else None,
        chips=_CHIPS.get(kind, _WILD_CHIPS),
    )
    return card


def _scene_cards(scene: Scene) -> list[Card]:
    return [
        *(_card(name, Kind.COW, scene) for name in _CHARACTERS.split()),
        *[_card("magnet", Kind.MAGNET, scene)] * 2,
        _card("milk-it", Kind.MILK_IT, scene),
    ]


DECK: tuple[Card, ...] = (
    *(card for scene in Scene for card in _scene_cards(scene)),
    *[_card("dont-have-a-cow", Kind.DONT_HAVE_A_COW)] * 3,
    *[_card("beef-it-up", Kind.BEEF_IT_UP)] * 3,
    _card("tippin-cw", Kind.TIPPIN),
    _card("tippin-ccw", Kind.TIPPIN),
    _card("cowbell", Kind.COWBELL),
)
"""All 57 cards, in the order that hands are sorted in and that the core numbers them."""

_BY_NAME = {str(card): card for card in DECK}
COWBELL = Card("cowbell")


def chips_in(hand: Iterable[Card]) -> int:
    """The cow chips that a hand is worth (C1)."""
    return sum(card.chips for card in hand)


@cache
def label_of(card: Card) -> Message:
    return message(f"card-{card}")


@cache
def caption_of(card: Card) -> Message:
    return message(f"card-{card.character or card.kind}") if card.scene else label_of(card)


def noun_for(card: Card) -> Message:
    """The card as something that a player draws or has."""
    return message("card-the-cowbell") if card is COWBELL else label_of(card)


def name_of(scene: Scene | None) -> Message:
    return message(f"card-scene-{scene or 'none'}")
