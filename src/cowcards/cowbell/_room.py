"""Turns the core's journal into events, and shows each seat only its own cards.

This is the one place where hidden cards meet a history.
"""

from collections.abc import Sequence
from copy import copy

from cowcards.cowbell._cards import COWBELL, DECK, Card, Direction, Phase, chips_in
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.state import State
from cowcards.cowbell._events import (
    Called,
    Cards,
    Dealt,
    Drew,
    Event,
    FoundNoBell,
    HandsPassed,
    Played,
    Reshuffled,
    Stopped,
    TookBell,
    Won,
)
from cowcards.cowbell._masks import SCENES, cards_of
from cowcards.cowbell._moves import Call, Done, Draw, Move
from cowcards.cowbell._witness import Witness, receiver

Journal = list[tuple[int, int]]


class Room:
    """A witness for each seat, and one for the spectators."""

    def __init__(self, players: int) -> None:
        self._seats = range(players)
        self.witnesses = {seat: Witness(seat, players) for seat in (*self._seats, None)}

    def __copy__(self) -> "Room":
        room = Room(len(self._seats))
        room.witnesses = {seat: copy(witness) for seat, witness in self.witnesses.items()}
        return room

    def see_deal(self, state: State, dealer: int, opening: Card) -> None:
        journal = state.read_journal()
        self._show_start(dealer, self._hands_before(state, journal), (opening,), state)
        self._show_effects(state, state.turn, Phase.TURN, journal)

    def see_position(self, state: State, pile: Sequence[Card]) -> None:
        self._show_start(None, state.hands, tuple(pile), state)

    def see_reshuffle(self, count: int) -> None:
        self._show(Reshuffled(count))

    def see_move(self, state: State, seat: int, phase: Phase, move: Move) -> list[Card]:
        """Show a move that the core has just made. Returns the cards that it put on the pile."""
        journal = state.read_journal()
        match move:
            case Draw():
                cards = tuple([DECK[card] for what, card in journal if what == layout.DREW])
                unseen = Drew(seat, len(cards), None, phase)
                for viewer, witness in self.witnesses.items():
                    witness.see(Drew(seat, len(cards), cards, phase) if viewer == seat else unseen)
            case Call(scene):
                self._show(Called(seat, scene))
            case Done():
                self._show(Stopped(seat, phase))
        laid = self._show_effects(state, seat, phase, journal)
        if state.phase == layout.OVER:
            hands = tuple(map(cards_of, state.hands[: state.players]))
            self._show(Won(seat, tuple(map(chips_in, hands)), hands))
            laid.append(COWBELL)
        return laid

    def _show(self, event: Event) -> None:
        for witness in self.witnesses.values():
            witness.see(event)

    def _show_start(self, dealer: int | None, hands: list[int], pile: Cards, state: State) -> None:
        sizes = tuple(hands[seat].bit_count() for seat in self._seats)
        for seat, witness in self.witnesses.items():
            hand = None if seat is None else cards_of(hands[seat])
            witness.see(Dealt(dealer, sizes, hand, pile, SCENES[state.scene]))

    def _show_effects(self, state: State, seat: int, phase: Phase, journal: Journal) -> list[Card]:
        laid = []
        for what, detail in journal:
            if what in (layout.PLAYED, layout.PLAYED_DRAWN):
                laid.append(DECK[detail])
                self._show(Played(seat, DECK[detail], phase, drawn=what == layout.PLAYED_DRAWN))
            elif what == layout.TOOK_BELL:
                self._show(TookBell(seat, None if detail == layout.FROM_PILE else detail))
            elif what == layout.FOUND_NO_BELL:
                self._show(FoundNoBell(seat, held=self.witnesses[None].bell == seat))
            elif what == layout.HANDS_PASSED:
                self._show_pass(state)
        return laid

    def _show_pass(self, state: State) -> None:
        direction = _direction(state)
        self.witnesses[None].see(HandsPassed(direction, None, None))
        for seat in self._seats:
            gave = state.hands[receiver(seat, direction, state.players)]
            event = HandsPassed(direction, cards_of(gave), cards_of(state.hands[seat]))
            self.witnesses[seat].see(event)

    def _hands_before(self, state: State, journal: Journal) -> list[int]:
        """The hands as dealt, before the opening card acted on them."""
        hands = list(state.hands)
        for what, giver in journal:
            if what == layout.HANDS_PASSED:
                return [hands[receiver(s, _direction(state), state.players)] for s in self._seats]
            if what == layout.TOOK_BELL:
                hands[state.turn] &= ~layout.BELL
                if giver != layout.FROM_PILE:
                    hands[giver] |= layout.BELL
        return hands


def _direction(state: State) -> Direction:
    return Direction.CW if state.clockwise else Direction.CCW
