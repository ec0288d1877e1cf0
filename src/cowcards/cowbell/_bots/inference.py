"""What a seat's history proves about the other hands. It never guesses from a player's style."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from cowcards._errors import DataError
from cowcards._text import say
from cowcards.cowbell import _events
from cowcards.cowbell._cards import COWBELL, Card, Direction, Kind, Phase, Scene
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.layout import ALL_CARDS, BELL
from cowcards.cowbell._masks import CARD_MASKS, PHASES, SCENES, new_state, numbers_for
from cowcards.cowbell._view import View

_SELF_PLAYING = layout.BEEF_IT_UPS | layout.TIPPINS


@dataclass(slots=True)
class Holding:
    """A hand: the cards `known` to be in it, and for each other card, what it could be."""

    known: list[Card] = field(default_factory=list)
    unknown: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.known) + len(self.unknown)

    def rule_out(self, cards: int) -> None:
        self.unknown = [could_be & ~cards for could_be in self.unknown]

    def remove(self, card: Card) -> None:
        if card in self.known:
            self.known.remove(card)
            return
        fitting = [i for i, could_be in enumerate(self.unknown) if could_be & CARD_MASKS[card]]
        gone = min(fitting or range(len(self.unknown)), key=lambda i: self.unknown[i].bit_count())
        # The card could have been any of these, so each may now be whatever `gone` could be.
        for index in fitting:
            self.unknown[index] |= self.unknown[gone]
        del self.unknown[gone]


def holdings_without_memory(view: View) -> list[Holding]:
    """Returns every hand, by seat, as a seat with no memory of the history would see it."""
    hands = []
    for seat, size in enumerate(view.hand_sizes):
        known = list(view.hand) if seat == view.seat else [COWBELL] * (seat == view.bell)
        hands.append(Holding(known, [ALL_CARDS] * (size - len(known))))
    return hands


def holdings(view: View) -> list[Holding]:
    """Every hand, by seat, as far as the view's seat can know it.

    A history that lacks its start is ignored. A history that contradicts the view is refused.
    """
    if not view.history or not isinstance(view.history[0], _events.Dealt):
        return holdings_without_memory(view)
    # These are raised only by an event that takes a card from an empty hand or pile.
    with suppress(IndexError, ValueError):
        if _agree(view, hands := Deduction(view).follow(view.history).hands):
            return hands
    raise DataError("history", say("damage-view-history"))


def _agree(view: View, hands: list[Holding]) -> bool:
    if tuple(map(len, hands)) != view.hand_sizes:
        return False
    if view.seat is not None and sorted(hands[view.seat].known) != sorted(view.hand):
        return False
    placed = Counter([*view.pile, *(card for hand in hands for card in hand.known)])
    return all(count <= CARD_MASKS[card].bit_count() for card, count in placed.items())


class Deduction:
    """Follows a history, narrowing down what each hand holds."""

    def __init__(self, view: View) -> None:
        self.hands: list[Holding] = []
        self._read = 0
        self._seat = view.seat
        self._rules = view.rules
        self._table = new_state(len(view.hand_sizes), view.rules)
        self._pile: list[Card] = []
        self._scene: Scene | None = None
        self._deck = ALL_CARDS
        """The mask of cards that a card in the deck could be."""
        self._old_deck = 0
        """The mask for cards left from an old deck, on top of a reshuffled deck."""
        self._drawer, self._just_drawn = Holding(), 0

    def follow(self, history: Sequence[_events.Event]) -> Self:
        """Read the events that `history` has gained since the last call."""
        for event in history[self._read :]:
            self._see(event)
        self._read = len(history)
        return self

    def _see(self, event: _events.Event) -> None:
        if self._just_drawn and not (isinstance(event, _events.Played) and event.drawn):
            self._kept_draws()
        self._just_drawn = 0
        match event:
            case _events.Dealt():
                self._dealt(event)
            case _events.Played():
                self._played(event)
            case _events.Drew():
                self._drew(event)
            case _events.Reshuffled():
                self._reshuffled()
            case _events.TookBell(seat, giver):
                if giver is None:
                    self._pile.clear()
                else:
                    self.hands[giver].remove(COWBELL)
                self.hands[seat].known.append(COWBELL)
            case _events.FoundNoBell(seat):
                for other, hand in enumerate(self.hands):
                    hand.rule_out(BELL * (other != seat))
            case _events.HandsPassed(direction, got=got):
                step = -1 if direction is Direction.CW else 1
                self.hands = self.hands[step:] + self.hands[:step]
                if self._seat is not None and got is not None:
                    self.hands[self._seat] = Holding(list(got))
            case _events.Called(scene=scene):
                self._scene = scene
            case _events.Stopped(seat, phase):
                # A combo that has a card may stop by choice (B3), which proves nothing.
                bare = phase is Phase.BEEF and self._pile[-1].kind is Kind.BEEF_IT_UP
                if bare or phase in (Phase.TURN, Phase.COVER):
                    self._had_no_play(seat, phase)

    def _dealt(self, event: _events.Dealt) -> None:
        self.hands = [Holding(unknown=[ALL_CARDS] * size) for size in event.hand_sizes]
        if self._seat is not None and event.hand is not None:
            self.hands[self._seat] = Holding(list(event.hand))
        self._pile, self._scene = list(event.pile), event.scene
        for hand in self.hands:
            hand.rule_out(BELL * (len(hand) == 1))

    def _played(self, event: _events.Played) -> None:
        hand, card = self.hands[event.seat], event.card
        if card.kind is Kind.DONT_HAVE_A_COW and self._scene:  # D1
            hand.rule_out(layout.COWS & layout.IN_SCENE[SCENES.index(self._scene)])
        if event.drawn and event.seat != self._seat:
            hand.unknown = hand.unknown[:-1]  # the cards of one draw are interchangeable
        else:
            hand.remove(card)
        if len(hand) == 1:  # W2: had it been the COWBELL, the game would be over
            hand.rule_out(BELL)
        self._pile.append(card)
        if card.scene or card.kind is Kind.BEEF_IT_UP:
            self._scene = card.scene

    def _drew(self, event: _events.Drew) -> None:
        if event.phase is not Phase.MILK and not self._rules.free_draw:  # T2
            self._had_no_play(event.seat, event.phase)
        drawn, self._old_deck = [self._deck | self._old_deck] * event.count, 0
        hand = self.hands[event.seat]
        if event.cards is not None:
            hand.known += event.cards
            return
        hand.unknown += drawn
        if event.phase is not Phase.MILK or self._rules.play_penalty_wilds:
            self._drawer, self._just_drawn = hand, event.count

    def _kept_draws(self) -> None:
        """Rules out self-playing wilds (T3) among the cards just drawn, as none played itself."""
        for index in range(-self._just_drawn, 0):
            self._drawer.unknown[index] &= ~_SELF_PLAYING

    def _reshuffled(self) -> None:
        left = layout.CARD_COUNT - len(self._pile) - sum(map(len, self.hands))
        buried, self._pile = Counter(self._pile[:-1]), self._pile[-1:]
        all_copies = (card for card in buried if buried[card] == CARD_MASKS[card].bit_count())
        in_no_hand = sum(CARD_MASKS[card] for card in all_copies)
        for hand in self.hands:
            hand.rule_out(in_no_hand)
        self._old_deck = self._deck if left else 0
        self._deck = sum(CARD_MASKS[card] for card in buried)

    def _had_no_play(self, seat: int, phase: Phase) -> None:
        hand, table = self.hands[seat], self._table
        if len(hand) == 1:  # W1: a last card is barred, whether it fits or not
            return
        table.top = numbers_for(self._pile[-1:])[0] if self._pile else layout.NO_CARD
        table.scene, table.phase = SCENES.index(self._scene), PHASES.index(phase)
        barred = layout.MAGNETS * (len(hand) == 2 and not self._rules.magnet_goes_out)
        hand.rule_out(table.fitting() & ~barred)
