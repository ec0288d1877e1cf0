"""Turns the core's journal into events, and shows each seat only its own cards.

This is the only code that puts hidden cards into a history.
"""

from cowcards.cowbell import _events
from cowcards.cowbell._cards import COWBELL, DECK, Card, Phase, chips_in
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.state import State
from cowcards.cowbell._events import Cards, Event
from cowcards.cowbell._masks import SCENES, cards_of, direction_of
from cowcards.cowbell._moves import Call, Done, Draw, Move

_Journal = list[tuple[int, int]]


class Histories:
    """By seat, with None for spectators: the `events` seen, and who was seen to get the `bell`."""

    def __init__(self, players: int) -> None:
        self._seats = range(players)
        self.events: dict[int | None, list[Event]] = {seat: [] for seat in (*self._seats, None)}
        self.bell: dict[int | None, int | None] = dict.fromkeys(self.events)

    def __copy__(self) -> "Histories":
        twin = Histories(len(self._seats))
        twin.events = {seat: events.copy() for seat, events in self.events.items()}
        twin.bell = self.bell.copy()
        return twin

    def add_start(self, state: State, dealer: int | None, hands: list[int], pile: Cards) -> None:
        """Add the hands and the pile as they began, and whatever an opening card then did."""
        sizes = tuple(hands[seat].bit_count() for seat in self._seats)
        for seat in self.events:
            hand = None if seat is None else cards_of(hands[seat])
            self._show(seat, _events.Dealt(dealer, sizes, hand, pile, SCENES[state.scene]), hand)
        self._add_effects(state, state.turn, Phase.TURN, state.read_journal())

    def add_reshuffle(self, count: int) -> None:
        self._show_all(_events.Reshuffled(count))

    def add_move(self, state: State, seat: int, phase: Phase, move: Move) -> list[Card]:
        """Add a move that the core has just made. Returns the cards that it put on the pile."""
        journal = state.read_journal()
        if isinstance(move, Draw):
            cards = tuple([DECK[card] for what, card in journal if what == layout.DREW])
            self._show(seat, _events.Drew(seat, len(cards), cards, phase), cards)
            self._show_all(_events.Drew(seat, len(cards), None, phase), but=self.events[seat])
        elif isinstance(move, Call):
            self._show_all(_events.Called(seat, move.scene))
        elif isinstance(move, Done):
            self._show_all(_events.Stopped(seat, phase))
        laid = self._add_effects(state, seat, phase, journal)
        if state.phase == layout.OVER:
            hands = tuple(map(cards_of, state.hands[: state.players]))
            self._show_all(_events.Won(seat, tuple(map(chips_in, hands)), hands))
            self.bell = dict.fromkeys(self.events)
            laid.append(COWBELL)
        return laid

    def _show(self, seat: int | None, event: Event, received: Cards | None) -> None:
        self.events[seat].append(event)
        if received and COWBELL in received:
            self.bell[seat] = seat

    def _show_all(self, event: Event, but: list[Event] | None = None) -> None:
        for events in self.events.values():
            if events is not but:
                events.append(event)

    def _add_effects(self, state: State, seat: int, phase: Phase, journal: _Journal) -> list[Card]:
        laid = []
        for what, detail in journal:
            if what in (layout.PLAYED, layout.PLAYED_DRAWN):
                laid.append(DECK[detail])
                self._show_all(
                    _events.Played(seat, DECK[detail], phase, what == layout.PLAYED_DRAWN)
                )
            elif what == layout.TOOK_BELL:
                self._show_all(
                    _events.TookBell(seat, None if detail == layout.FROM_PILE else detail)
                )
                self.bell = dict.fromkeys(self.events, seat)
            elif what == layout.FOUND_NO_BELL:
                self._show_all(_events.FoundNoBell(seat, held=self.bell[None] == seat))
            elif what == layout.HANDS_PASSED:
                self._add_pass(state)
        return laid

    def _add_pass(self, state: State) -> None:
        for seat, holder in self.bell.items():
            self.bell[seat] = None if holder is None else _receiver(state, holder)
        direction = direction_of(state)
        self._show(None, _events.HandsPassed(direction, None, None), None)
        for seat in self._seats:
            gave, got = cards_of(state.hands[_receiver(state, seat)]), cards_of(state.hands[seat])
            self._show(seat, _events.HandsPassed(direction, gave, got), got)


def _receiver(state: State, seat: int) -> int:
    """Who got `seat`'s hand when the hands passed."""
    return (seat + (1 if state.clockwise else -1)) % state.players
