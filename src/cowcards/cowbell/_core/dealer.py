"""Deals a rival's unknown cards, favouring those that such a player tends to be left with."""

from collections.abc import MutableSequence, Sequence

import cython

from cowcards.cowbell._core.bot_layout import (
    COULD_BE_BELL,
    COULD_FOLLOW,
    KINDS_OF_RIVAL,
    SHED,
    SIGN,
    TRAITS,
)
from cowcards.cowbell._core.layout import BELL_CARD, WILDS

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, lowest
    from cowcards.cowbell._core.memory import Memory, kind_of
    from cowcards.cowbell._core.state import State


class Dealer:
    """`odds` has `TRAITS` numbers for each kind of rival. A card has three traits."""

    def __init__(self, memory: "Memory", odds: Sequence[int]) -> None:
        if len(odds) != KINDS_OF_RIVAL * TRAITS:
            raise ValueError("These odds are for other traits.")
        self.memory = memory
        self.odds = odds
        self.holders = [0] * 64
        self.could_be = [0] * 64
        self.unknown = [0] * 4
        self.traits = [0] * 3
        self.weights = [0] * 1536
        self.clear()

    def clear(self) -> None:
        self.hidden = self.weighed = self.in_hands = 0
        for seat in range(4):
            self.unknown[seat] = 0

    def hide(self, seat: int, could_be: int) -> None:
        """Gives `seat` one unknown card out of `could_be`. Add the smallest sets first."""
        self.holders[self.hidden] = seat
        self.could_be[self.hidden] = could_be
        self.hidden += 1
        self.unknown[seat] += 1

    def deal(self, state: "State", seat: int, kind: int) -> None:
        """Move `seat`'s unknown cards from the deck to its hand."""
        row = (seat * KINDS_OF_RIVAL + kind) * 64
        if self.unknown[seat] and not self.weighed & bit(row >> 6):
            self._weigh(seat, kind, row)
        for index in range(self.hidden):
            if self.holders[index] == seat:
                cards = state.deck & self.could_be[index]
                if not cards:  # earlier picks have left none, which is rare
                    cards = state.deck
                if cards & self.in_hands:
                    cards &= self.in_hands
                card = bit(self._pick(cards, row, state.random_bits() >> 32))
                state.deck = state.deck & ~card
                state.hands[seat] = state.hands[seat] | card

    def tally(self, seat: int, kind: int, cards: int, counts: MutableSequence[int]) -> None:
        """Count the traits of `cards` in `seat`'s hand, laid out as `odds` are."""
        while cards:
            self._read(seat, lowest(cards))
            cards &= cards - 1
            for index in range(3):
                counts[kind * TRAITS + self.traits[index]] += 1

    def _pick(self, cards: int, row: int, luck: int) -> int:
        total, left = 0, cards
        while left:
            total += self.weights[row + lowest(left)]
            left &= left - 1
        total = luck * total >> 32
        while total >= self.weights[row + lowest(cards)]:
            total -= self.weights[row + lowest(cards)]
            cards &= cards - 1
        return lowest(cards)

    def _weigh(self, seat: int, kind: int, row: int) -> None:
        self.weighed |= bit(row >> 6)
        for card in range(BELL_CARD + 1):
            self._read(seat, card)
            score = 96
            for index in range(3):
                score += self.odds[kind * TRAITS + self.traits[index]]
            score = min(max(score, 0), 200)
            self.weights[row + card] = 16 + (score & 15) << (score >> 4)

    def _read(self, seat: int, card: int) -> None:
        unknown = self.unknown[seat]
        sort = 6 if card == BELL_CARD else min(kind_of(card, True), 5)
        shed = min(max(self.memory.note(seat, SHED), 0) // 2, 4)
        self.traits[0] = (sort * 6 + min(unknown, 6) - 1) * 5 + shed
        self.traits[1] = 210 + (sort * 3 + self.memory.bell_place(seat)) * 2 + (unknown > 3)
        if card == BELL_CARD:  # it is never played, so every card that came to the hand counts
            came = max(self.memory.note(seat, COULD_BE_BELL), 0)
            self.traits[2] = 252 + (came * 2 // unknown if came < 4 * unknown else 8)
            self.traits[2] += min(came // (4 * unknown), 3)
        elif bit(card) & WILDS:
            self.traits[2] = 264 + (sort - 3) * 10 + min(unknown - 1, 9)
        else:
            sign = self.memory.note(seat, SIGN + card // 12)
            few = self.memory.note(seat, COULD_FOLLOW + card // 12) < unknown
            self.traits[2] = 294 + (sort * 5 + sign) * 2 + few
