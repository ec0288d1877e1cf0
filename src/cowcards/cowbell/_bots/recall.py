"""What a search infers from a history beyond proof: rivals' habits, and the network's memory."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from operator import add
from typing import Self

from cowcards.cowbell import _events
from cowcards.cowbell._bots.weights import weights_in
from cowcards.cowbell._cards import DECK, Card, Direction, Phase
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.bot_layout import KINDS_OF_RIVAL
from cowcards.cowbell._core.memory import Memory
from cowcards.cowbell._masks import CARD_MASKS, PHASES, SCENES
from cowcards.cowbell._view import View

_NUMBERS = {card: mask.bit_length() - 1 for card, mask in CARD_MASKS.items()}
_PHASE_NUMBERS = {phase: number for number, phase in enumerate(PHASES)}
_PRIOR = (3, 1, 1, 1, 3, 3)
"""How likely each kind of rival is, before it has made a move."""


class Recall:
    """Reads a history that `holdings` has accepted.
    With no history, `memory` has only the table."""

    def __init__(self, view: View, learns_habits: bool = True) -> None:
        self.memory = Memory(len(view.hand_sizes), view.rules.free_draw)
        self._seat, self._learns_habits, self._read = view.turn, learns_habits, 0
        self._habits = weights_in("rival_habits")
        self._evidence = [[0] * KINDS_OF_RIVAL for _ in view.hand_sizes]
        self._held: Counter[Card] = Counter()
        self._witness: int | None = None
        self._drawn_since: list[Card] = []
        self._begin(view.hand_sizes, view.pile, SCENES.index(view.scene))

    def follow(self, history: Sequence[_events.Event], until: int | None = None) -> Self:
        """Read the events that `history` has gained since the last call, up to index `until`."""
        if history and isinstance(history[0], _events.Dealt):
            for event in (events := history[self._read : until]):
                self._see(event)
            self._read += len(events)
        return self

    def held(self) -> Counter[Card]:
        """The cards that must be in some hand, as the last reshuffle left them out of the deck."""
        return +self._held

    def exposed(self, hand: Sequence[Card], rival: int) -> list[Card]:
        """The cards of the seat's `hand` that `rival` knows it to hold."""
        if rival != self._witness:
            return []
        return list((Counter(hand) - Counter(self._drawn_since)).elements())

    def shares(self, rival: int) -> list[int]:
        """The odds, out of 256, that `rival` is each kind. It assumes that at half of all
        tables, every rival is of the same kind."""
        others = [self._odds(seat) for seat in range(len(self._evidence)) if seat != self._seat]
        own = self._odds(rival)
        others.remove(own)
        apart = prod(sum(map(prod, zip(odds, _PRIOR, strict=True))) for odds in others)
        weights = [
            prior * own[kind] * (apart + prod(odds[kind] * sum(_PRIOR) for odds in others))
            for kind, prior in enumerate(_PRIOR)
        ]
        return [256 * weight // sum(weights) for weight in weights]

    def _odds(self, seat: int) -> list[int]:
        best = max(self._evidence[seat])
        scores = (max(score - best + 160, 0) for score in self._evidence[seat])
        return [16 + (score & 15) << (score >> 4) for score in scores]

    def _begin(self, sizes: Sequence[int], pile: Sequence[Card], scene: int) -> None:
        self.memory.begin(scene)
        for seat, size in enumerate(sizes):
            self.memory.dealt(seat, size)
        self._pile = list(pile)

    def _see(self, event: _events.Event) -> None:
        memory = self.memory
        match event:
            case _events.Played(seat, card, phase, drawn):
                if not drawn:
                    self._weigh(seat, _NUMBERS[card], phase)
                memory.played(seat, _NUMBERS[card], _PHASE_NUMBERS[phase], drawn)
                self._pile.append(card)
                if card in self._held:
                    self._held[card] -= 1
            case _events.Drew(seat, count, cards, phase):
                self._weigh(seat, layout.DRAW, phase)
                memory.drew(seat, count, _PHASE_NUMBERS[phase])
                self._drawn_since += cards or ()
            case _events.Called(seat, scene):
                self._weigh(seat, layout.FIRST_CALL + SCENES.index(scene), Phase.CALL)
                memory.called(seat, SCENES.index(scene))
            case _events.Stopped(seat, phase):
                self._weigh(seat, layout.DONE, phase)
                memory.stopped()
            case _events.FoundNoBell(seat):
                memory.sought_bell(seat)
            case _events.TookBell(seat, giver):
                memory.sought_bell(seat)
                memory.took_bell(seat, -1 if giver is None else giver)
                if giver is None:
                    self._pile.clear()
            case _events.HandsPassed(direction):
                clockwise = direction is Direction.CW
                memory.passed(clockwise)
                self._exposed((self._seat + (-1 if clockwise else 1)) % memory.players)
            case _events.Reshuffled():
                memory.reshuffled = True
                self._held, self._pile = Counter(DECK) - Counter(self._pile), self._pile[-1:]
                if memory.players == 2:
                    self._exposed(1 - self._seat)
            case _events.Dealt(_, sizes, _, pile, scene):
                self._begin(sizes, pile, SCENES.index(scene))

    def _exposed(self, rival: int) -> None:
        self._witness, self._drawn_since = rival, []

    def _weigh(self, seat: int, move: int, phase: Phase) -> None:
        if self._learns_habits and seat != self._seat:
            at = self.memory.habit(seat, move, _PHASE_NUMBERS[phase]) * KINDS_OF_RIVAL
            if at >= 0:
                odds = self._habits[at : at + KINDS_OF_RIVAL]
                self._evidence[seat] = list(map(add, self._evidence[seat], odds))
