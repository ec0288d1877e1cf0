"""Deals the cards that a seat hasn't seen, consistently with all that it has seen.

Each place in a hand or the deck is a slot, which is the set of cards that could be in it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from cowcards._errors import DataError
from cowcards._text import say
from cowcards.cowbell import _events
from cowcards.cowbell._bots.inference import Holding, holdings, holdings_without_memory
from cowcards.cowbell._cards import Card, Phase, chips_in
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.layout import ALL_CARDS, BELL, CHIP_CLASSES, CHIP_VALUES
from cowcards.cowbell._core.state import State
from cowcards.cowbell._masks import (
    CARD_MASKS,
    DIRECTIONS,
    PHASES,
    SCENES,
    mask_of,
    members,
    new_state,
    numbers_for,
)
from cowcards.cowbell._position import Position
from cowcards.cowbell._view import View

_NUMBERS = range(layout.CARD_COUNT)


class _Worlds(NamedTuple):
    """What all deals that fit a view share. `slots` has the unknown cards, narrowest first."""

    table: State
    pile: list[int]
    known: list[int]
    slots: list[int]
    owners: list[int]
    """For each slot, its seat. The deck comes after the last seat."""


def sample_world(view: View, seed: int) -> Position:
    """Samples a deal that fits a checked view.
    The set-up is cached, as a search asks many times."""
    if (worlds := vars(view).get("_worlds")) is None:
        worlds = vars(view)["_worlds"] = _worlds_of(view)
    state = worlds.table.copy()
    state.rng = seed
    places = [*worlds.known, 0]
    for card, slot in _match(worlds.slots, state).items():
        places[worlds.owners[slot]] |= 1 << card
    *hands, left = places
    deck = []
    while left:
        deck.append(card := state.any_of(left))
        left ^= 1 << card
    return Position(view.rules, state, hands, deck, worlds.pile)


def _match(slots: list[int], chance: State) -> dict[int, int]:
    """The slot for each card, at random. It leaves a slot empty only if no deal fills them all."""
    slot_of: dict[int, int] = {}
    free, untried = ALL_CARDS, 0

    def fill(slot: int) -> bool:
        nonlocal free, untried
        if cards := slots[slot] & free:
            slot_of[card := chance.any_of(cards)] = slot
            free ^= 1 << card
            return True
        # Take a card from a slot that can be given another.
        while cards := slots[slot] & untried:
            untried ^= 1 << (card := chance.any_of(cards))
            if fill(slot_of[card]):
                slot_of[card] = slot
                return True
        return False

    for slot in range(len(slots)):
        untried = ALL_CARDS
        fill(slot)
    return slot_of


def _worlds_of(view: View) -> _Worlds:
    table = table_of(view)
    for hands in _possible_hands(view):
        cards = [*view.pile, *(card for hand in hands for card in hand.known)]
        if tuple(map(len, hands)) != view.hand_sizes or -1 in (numbered := numbers_for(cards)):
            continue
        numbers, unseen = iter(numbered), ALL_CARDS & ~mask_of(numbered)
        pile = list(islice(numbers, len(view.pile)))
        known = [mask_of(islice(numbers, len(hand.known))) for hand in hands]
        places = [*(hand.unknown for hand in hands), [_deck_slot(view, unseen)] * view.deck_size]
        owned = [
            (slot & unseen & ~_bell_barred(view, owner), owner)
            for owner, slots in enumerate(places)
            for slot in slots
        ]
        owned.sort(key=lambda pair: pair[0].bit_count())
        slots = [slot for slot, _ in owned]
        if len(_match(slots, table)) == len(slots):
            return _Worlds(table, pile, known, slots, [owner for _, owner in owned])
    if view.chips is not None:
        raise DataError("chips", say("damage-view-chips"))
    raise DataError("history", say("damage-view-history"))


def table_of(view: View) -> State:
    state = new_state(len(view.hand_sizes), view.rules)
    state.scene, state.phase = SCENES.index(view.scene), PHASES.index(view.phase)
    state.turn, state.clockwise = view.turn, bool(DIRECTIONS.index(view.direction))
    state.penalty = view.penalty
    state.combo = layout.NO_COMBO if view.combo is None else view.combo
    return state


def _possible_hands(view: View) -> Iterator[list[Holding]]:
    """Yields what is known of the hands. Only chips shown without cards allow several answers."""
    last = view.history[-1] if view.history else None
    if view.phase is not Phase.OVER:
        hands = holdings(view)
        if isinstance(last, _events.Drew) and last.cards is None and last.count:
            _rule_out_drawn_wilds(view, last, hands[last.seat].unknown)
        yield hands
    elif isinstance(last, _events.Won) and last.hands is not None:
        hands = [Holding(list(hand)) for hand in last.hands]
        if view.seat is None or sorted(last.hands[view.seat]) == sorted(view.hand):
            yield hands
    elif view.chips is None:
        yield holdings_without_memory(view)
    else:
        yield from map(list, product(*map(_worth, holdings_without_memory(view), view.chips)))


def _rule_out_drawn_wilds(view: View, drew: _events.Drew, slots: list[int]) -> None:
    """A history that ends with a draw shows that no wild played itself (T3, K3)."""
    if drew.phase is not Phase.MILK or view.rules.play_penalty_wilds:
        wilds = layout.BEEF_IT_UPS | layout.TIPPINS
        slots[-drew.count :] = [slot & ~wilds for slot in slots[-drew.count :]]


def _worth(hand: Holding, chips: int) -> Iterator[Holding]:
    """Each mix of cows, actions and wilds that makes a hand worth `chips` (C1)."""
    size, owed = len(hand.unknown), chips - chips_in(hand.known)
    for actions, wilds in product(range(size + 1), repeat=2):
        counts = (size - actions - wilds, actions, wilds)
        if counts[0] >= 0 and sum(map(int.__mul__, counts, CHIP_VALUES)) == owed:
            mix = zip(CHIP_CLASSES, counts, strict=True)
            yield Holding(hand.known, [cards for cards, count in mix for _ in range(count)])


def _bell_barred(view: View, owner: int) -> int:
    """The COWBELL, if it was seen to go elsewhere or would be a hand's only card (W2)."""
    alone = view.hand_sizes[owner : owner + 1] == (1,)
    return BELL if alone or {view.bell, view.bell_seen} - {None, owner} else 0


def _deck_slot(view: View, unseen: int) -> int:
    """After a reshuffle, the deck has only cards that were in the pile and weren't seen drawn."""
    if not view.history or not isinstance(dealt := view.history[0], _events.Dealt):
        return unseen
    pile, size = list(dealt.pile), layout.CARD_COUNT - len(dealt.pile) - sum(dealt.hand_sizes)
    deck: Counter[Card] | None = None
    left_over = from_old_deck = 0
    for event in view.history:
        match event:
            case _events.TookBell(giver=None):
                pile.clear()
            case _events.Reshuffled(count):
                deck, pile = Counter(pile[:-1]), pile[-1:]
                left_over, size = size, size + count
            case _events.Drew(count=count, cards=cards):
                from_old_deck, left_over, size = left_over, 0, size - count
                if deck and cards:
                    deck.subtract(cards[from_old_deck:])
            case _events.Played(seat, card, drawn=drawn):
                pile.append(card)
                if deck and drawn and seat != view.seat and not from_old_deck:
                    deck[card] -= 1
    if deck is None:
        return unseen
    copies = (members(CARD_MASKS[card] & unseen, _NUMBERS)[:n] for card, n in (+deck).items())
    return sum(map(mask_of, copies))
