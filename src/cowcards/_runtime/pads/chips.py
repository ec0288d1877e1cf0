"""Which cow chips a real COWBELL hand can be worth."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cowcards import cowbell


class Cards(NamedTuple):
    """A hand, counted by worth. `actions` are magnets and Milk Its."""

    cows: int
    actions: int
    wilds: int

    @property
    def chips(self) -> int:
        return sum(count * worth for count, worth in zip(self, WORTH, strict=True))


_COPIES = Counter(card.chips for card in cowbell.DECK if card.chips)
WORTH = tuple(sorted(_COPIES))
DECK = Cards(*(_COPIES[worth] for worth in WORTH))


def hands_worth(chips: int) -> Iterator[Cards]:
    for actions, wilds in product(range(DECK.actions + 1), range(DECK.wilds + 1)):
        cows, odd = divmod(chips - Cards(0, actions, wilds).chips, WORTH[0])
        if not odd and 0 <= cows <= DECK.cows:
            yield Cards(cows, actions, wilds)


def fit_one_deck(choices: Sequence[Sequence[Cards]]) -> bool:
    """Whether a hand from each choice leaves at least the winner's last card over."""
    # The chips so far are fixed, so there is one count of cows for each count of the others.
    used = {Cards(0, 0, 0)}
    for hands in choices:
        sums = {Cards(*map(int.__add__, so_far, hand)) for so_far in used for hand in hands}
        used = {cards for cards in sums if all(map(int.__le__, cards, DECK))}
    return bool(used - {DECK})
