"""The cards, and the words for the state of play. All are strings: their notation."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NoReturn

from cowcards._fields import quoted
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


CHARACTERS = {
    "cowabunga": "Cowabunga",
    "brown-cow": "Brown Cow",
    "cash-cow": "Cash Cow",
    "cat-cow": "Cat Cow",
    "holy-cow": "Holy Cow",
    "cow-poke": "Cow Poke",
    "mad-cow": "Mad Cow",
    "sea-cow": "Sea Cow",
    "moon-cow": "Moon Cow",
}
_COW_CHIPS, _ACTION_CHIPS, _WILD_CHIPS = CHIP_VALUES
_CHIPS = {
    Kind.COW: _COW_CHIPS,
    Kind.MAGNET: _ACTION_CHIPS,
    Kind.MILK_IT: _ACTION_CHIPS,
    Kind.COWBELL: 0,
}


class Card(str):
    """A card, such as `Card("holy-cow-barn")`. It equals its name, and has no other identity."""

    kind: Kind
    scene: Scene | None
    character: str | None
    """Which of the nine cows it is, such as `holy-cow`."""
    caption: str
    """What a player calls it, less its scene: `Holy Cow`."""
    chips: int

    def __new__(cls, name: str) -> "Card":
        try:
            return _BY_NAME[name]
        except (KeyError, TypeError):
            raise ValueError(f"{quoted(name)} is not a COWBELL card.") from None

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card can't be changed.")

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    @property
    def wild(self) -> bool:
        return self.chips == _WILD_CHIPS

    @property
    def label(self) -> str:
        """The card in a sentence: `Holy Cow (barn)`."""
        return f"{self.caption} ({self.scene})" if self.scene else self.caption


def _card(name: str, caption: str, kind: Kind, scene: Scene | None = None) -> Card:
    card = str.__new__(Card, f"{name}-{scene}" if scene else name)
    vars(card).update(
        kind=kind,
        scene=scene,
        character=name if kind is Kind.COW else None,
        caption=caption,
        chips=_CHIPS.get(kind, _WILD_CHIPS),
    )
    return card


def _scene_cards(scene: Scene) -> list[Card]:
    return [
        *(_card(name, caption, Kind.COW, scene) for name, caption in CHARACTERS.items()),
        *[_card("magnet", "Horseshoe Magnet", Kind.MAGNET, scene)] * 2,
        _card("milk-it", "Milk It", Kind.MILK_IT, scene),
    ]


DECK: tuple[Card, ...] = (
    *(card for scene in Scene for card in _scene_cards(scene)),
    *[_card("dont-have-a-cow", "Don't Have a Cow", Kind.DONT_HAVE_A_COW)] * 3,
    *[_card("beef-it-up", "Beef It Up", Kind.BEEF_IT_UP)] * 3,
    _card("tippin-cw", "Cow Tippin' left", Kind.TIPPIN),
    _card("tippin-ccw", "Cow Tippin' right", Kind.TIPPIN),
    _card("cowbell", "COWBELL", Kind.COWBELL),
)
"""All 57 cards, in the order that hands are sorted in and that the core numbers them."""

_BY_NAME = {str(card): card for card in DECK}
COWBELL = Card("cowbell")


def chips_in(hand: Iterable[Card]) -> int:
    """The cow chips that a hand is worth (C1)."""
    return sum(card.chips for card in hand)
