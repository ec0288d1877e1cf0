"""A game with its cards in order, and with notes of what each viewer has seen of it.

This is the only code that puts hidden cards into a history or a view. The viewers are the seats,
and then the spectators. layout.py gives the form of a note.
"""

from collections.abc import Iterable
from typing import Any

import cython

from cowcards.cowbell._core import layout
from cowcards.cowbell._core.layout import (
    BELL,
    BELL_CARD,
    CALLED,
    DEALT,
    DONE,
    DRAW,
    DREW,
    FIRST_CALL,
    FOUND_NO_BELL,
    GROUP,
    HAND_SIZE,
    HANDS_PASSED,
    LONGEST_GAME,
    LONGEST_NOTE,
    NO_CARD,
    NO_COMBO,
    NO_SEAT,
    NOTE,
    OVER,
    PLAYED,
    PLAYED_DRAWN,
    RESHUFFLED,
    STOPPED,
    TOOK_BELL,
    TURN,
    WON,
)

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count, lowest
    from cowcards.cowbell._core.state import State

# Cython fills a C array by assignment, but not by import.
FIRST_COPY = layout.FIRST_COPY

# These skip a frozen dataclass's slow __init__.
_new, _set = object.__new__, object.__setattr__


class Names:
    """The public objects that the core's numbers stand for."""

    def __init__(self, cards: Any, moves: Any, scenes: Any, phases: Any, directions: Any) -> None:
        self.cards = cards
        self.moves = moves
        self.scenes = scenes
        self.phases = phases
        self.directions = directions

    def cards_in(self, numbers: Iterable[int]) -> tuple[Any, ...]:
        return tuple([self.cards[number] for number in numbers])

    def cards_of(self, members: int) -> tuple[Any, ...]:
        cards = [None] * count(members)
        for index in range(len(cards)):
            cards[index] = self.cards[lowest(members)]
            members &= members - 1
        return tuple(cards)

    def moves_in(self, numbers: Iterable[int]) -> tuple[Any, ...]:
        return tuple([self.moves[number] for number in numbers])

    def describe(self, state: "State", fields: dict[str, Any]) -> None:
        """Add the fields, apart from the pile, that a position and a view share."""
        fields["scene"] = self.scenes[state.scene]
        fields["turn"] = state.turn
        fields["direction"] = self.directions[state.clockwise]
        fields["phase"] = self.phases[state.phase]
        fields["penalty"] = state.penalty
        fields["combo"] = None if state.combo == NO_COMBO else state.combo


class Notes:
    """One viewer's notes so far. `read` caches the decoded events, and the bytes they cover."""

    def __init__(self, data: bytes, read: tuple[tuple[Any, ...], int]) -> None:
        self.data = data
        self.read = read


_NO_NOTES = Notes(b"", ((), 0))


class ObservedGame:
    """Begin it with `deal` or `place`. `bell[viewer]` is who was seen to get the COWBELL."""

    def __init__(self, state: "State") -> None:
        self.state = state
        state.journaling = True
        self.viewers = state.players + 1
        self.pile = bytearray()
        self.pile_shown: tuple[Any, ...] = ()  # the start of the pile, as the last view had it
        self.moves = bytearray()
        self.events = 0
        self.notes = [bytearray(LONGEST_NOTE) for _ in range(self.viewers)]
        self.lengths = [0, 0, 0, 0, 0]
        self.last_given = [_NO_NOTES] * self.viewers
        self.bell = [NO_SEAT] * 5

    def copy(self) -> "ObservedGame":
        twin = ObservedGame(self.state.copy())
        twin.pile, twin.moves, twin.events = self.pile[:], self.moves[:], self.events
        twin.pile_shown = self.pile_shown
        for viewer in range(self.viewers):
            twin.notes[viewer] = self.notes[viewer][:]
            twin.lengths[viewer] = self.lengths[viewer]
            twin.last_given[viewer] = self.last_given[viewer]
            twin.bell[viewer] = self.bell[viewer]
        return twin

    # Beginning

    def deal(self, deck: list[int], dealer: int) -> None:
        state = self.state
        state.stack(deck)
        state.deal(dealer)
        # The state's hands won't do here, as the opening card may have changed them already.
        dealt = HAND_SIZE * state.players
        hands = [0] * state.players
        for index in range(dealt):
            hands[(dealer + 1 + index) % state.players] |= bit(deck[index])
        self.pile.append(deck[dealt])
        self._note_start(dealer, hands)
        if state.top == NO_CARD:
            self.pile.clear()
        self._note_effects(state.turn, TURN)

    def place(self, hands: list[int], deck: list[int], pile: list[int]) -> None:
        """Puts the cards into a state whose other fields are already set."""
        state = self.state
        for seat in range(state.players):
            state.hands[seat] = hands[seat]
        state.stack(deck)
        state.deck = _set_of(deck)
        state.top = pile[len(pile) - 1] if pile else NO_CARD
        state.buried = _set_of(pile) & ~bit(state.top)
        self.pile.extend(pile)
        self._note_start(NO_SEAT, hands)

    def show_bell(self, seat: int) -> None:
        """Let everyone know that `seat` has the COWBELL, or with `NO_SEAT` that nobody has."""
        self.state.bell_shown = seat != NO_SEAT
        for viewer in range(self.viewers):
            self.bell[viewer] = seat

    def recall(self, viewer: int, history: tuple[Any, ...], bell: int) -> None:
        """Replaces a viewer's notes with a history that led to this position."""
        self.lengths[viewer] = 0
        self.last_given[viewer] = Notes(b"", (history, 0))
        self.bell[viewer] = bell

    # Playing

    def legal_moves(self, moves: tuple[Any, ...]) -> list[Any]:
        """Lists each legal move once, however many copies of its card are held."""
        found = []
        legal = self.state.legal()
        previous = NO_CARD
        while legal:
            move = FIRST_COPY[lowest(legal)]
            if move != previous:
                found.append(moves[move])
            previous = move
            legal &= legal - 1
        return found

    def must_reshuffle(self) -> bool:
        """Whether a draw would outrun the deck while the pile has cards to spare (T4)."""
        return self.state.stacked_count < max(1, self.state.penalty) and len(self.pile) > 1

    def reshuffle(self, order: list[int]) -> None:
        """Put the pile, less its top card, under the deck. A draw must follow."""
        self.state.stack(self.deck() + order)
        del self.pile[: len(order)]
        self.pile_shown = ()
        self._note(RESHUFFLED, NO_SEAT, TURN, len(order))

    def deck(self) -> list[int]:
        """Top card first."""
        return [self.state.stacked[at] for at in range(self.state.stacked_count - 1, -1, -1)]

    def play(self, move: object, moves: tuple[Any, ...]) -> bool:
        """Make `move` if it is one of the objects in `moves`, is legal and needs no reshuffle."""
        legal = self.state.legal()
        while legal and moves[lowest(legal)] is not move:
            legal &= legal - 1
        if not legal or (lowest(legal) == DRAW and self.must_reshuffle()):
            return False
        self._make(lowest(legal))
        return True

    def playout(self, seed: int) -> int:
        """The winner, if `random` took every seat of a copy."""
        state = self.state.copy()
        state.rng = seed
        while state.phase != OVER:
            state.play_at_random(LONGEST_GAME)
        return state.turn

    def _make(self, move: int) -> None:
        state = self.state
        seat, phase = state.turn, state.phase
        state.play(move)
        self.moves.append(move)
        if move == DRAW:
            self._note_draw(seat, phase)
        elif move == DONE:
            self._note(STOPPED, seat, phase, 0)
        elif move >= FIRST_CALL:
            self._note(CALLED, seat, phase, move - FIRST_CALL)
        self._note_effects(seat, phase)
        if state.phase == OVER:
            self._note_win(seat)

    # Views

    def viewer_for(self, seat: Any) -> int:
        """The viewer's number for a seat or for None, and -1 for anything else."""
        if seat is None:
            return self.state.players
        return seat if type(seat) is int and 0 <= seat < self.state.players else -1

    def view(
        self, seat: Any, rules: object, names: "Names", cls: Any, blank: dict[str, Any]
    ) -> Any:
        """Builds a view that has no reference to the game. None if there is no such seat."""
        state, viewer = self.state, self.viewer_for(seat)
        if viewer < 0:
            return None
        fields = blank.copy()
        names.describe(state, fields)
        if viewer < state.players:
            fields["seat"] = seat
            fields["hand"] = names.cards_of(state.hands[viewer])
        if state.phase == OVER:
            fields["winner"] = state.turn
            fields["chips"] = self.chips(names)
        elif viewer == state.turn:
            fields["legal"] = tuple(self.legal_moves(names.moves))
        while len(self.pile_shown) < len(self.pile):
            self.pile_shown += (names.cards[self.pile[len(self.pile_shown)]],)
        fields["rules"] = rules
        fields["hand_sizes"] = self._hand_sizes()
        fields["pile"] = self.pile_shown
        fields["deck_size"] = state.stacked_count
        if self.bell[viewer] != NO_SEAT:
            fields["bell_seen"] = self.bell[viewer]
        if self.bell[state.players] != NO_SEAT:
            fields["bell"] = self.bell[state.players]
        fields["_notes"] = self._notes_of(viewer)
        view = _new(cls)
        _set(view, "__dict__", fields)
        return view

    def chips(self, names: "Names") -> tuple[int, ...]:
        totals = [0] * self.state.players
        for seat in range(self.state.players):
            for card in names.cards_of(self.state.hands[seat]):
                totals[seat] += card.chips
        return tuple(totals)

    def _hand_sizes(self) -> tuple[int, ...]:
        sizes: tuple[int, ...] = (count(self.state.hands[0]), count(self.state.hands[1]))
        for seat in range(2, self.state.players):
            sizes += (count(self.state.hands[seat]),)
        return sizes

    def _notes_of(self, viewer: int) -> "Notes":
        written, last = self.notes[viewer], self.last_given[viewer]
        notes = Notes.__new__(Notes)
        notes.data = bytes(written[: self.lengths[viewer]])
        notes.read = last.read
        self.last_given[viewer] = notes
        return notes

    # Taking notes

    def _note_start(self, dealer: int, hands: list[int]) -> None:
        self._note(DEALT, dealer, TURN, self.state.scene)
        for viewer in range(self.viewers):
            for hand in hands:
                self._write(viewer, count(hand))
            self._write(viewer, GROUP)
            for card in self.pile:
                self._write(viewer, FIRST_COPY[card])
        for viewer in range(self.state.players):
            self._give(viewer, hands[viewer])

    def _note_draw(self, seat: int, phase: int) -> None:
        """The journal begins with the cards that were drawn."""
        drawn = 0
        while drawn < self.state.journal_length and self.state.journal[drawn] >> 8 == DREW:
            drawn += 1
        self._note(DREW, seat, phase, drawn)
        self._write(seat, GROUP)
        for index in range(drawn):
            card = self.state.journal[index] & 255
            self._write(seat, FIRST_COPY[card])
            if card == BELL_CARD:
                self.bell[seat] = seat

    def _note_effects(self, seat: int, phase: int) -> None:
        state = self.state
        for index in range(state.journal_length):
            what, detail = state.journal[index] >> 8, state.journal[index] & 255
            if what in (PLAYED, PLAYED_DRAWN):
                self.pile.append(detail)
                self._note(what, seat, phase, FIRST_COPY[detail])
            elif what == TOOK_BELL:
                self._note(what, seat, phase, detail)
                self.show_bell(seat)
            elif what == FOUND_NO_BELL:
                self._note(what, seat, phase, self.bell[state.players] == seat)
            elif what == HANDS_PASSED:
                self._note(what, seat, phase, detail)
                self._note_pass()
        state.journal_length = 0

    def _note_pass(self) -> None:
        state = self.state
        step = 1 if state.clockwise else state.players - 1
        for viewer in range(self.viewers):
            if self.bell[viewer] != NO_SEAT:
                self.bell[viewer] = (self.bell[viewer] + step) % state.players
        for viewer in range(state.players):
            self._show(viewer, state.hands[(viewer + step) % state.players])
            self._give(viewer, state.hands[viewer])

    def _note_win(self, seat: int) -> None:
        self.pile.append(BELL_CARD)
        self.show_bell(NO_SEAT)
        self._note(WON, seat, OVER, 0)
        for viewer in range(self.viewers):
            for holder in range(self.state.players):
                self._show(viewer, self.state.hands[holder])

    def _note(self, kind: int, seat: int, phase: int, detail: int) -> None:
        """Begin a note for every viewer, with what is public, and make room for the rest."""
        self.events += 1
        for viewer in range(self.viewers):
            notes, at = self.notes[viewer], self.lengths[viewer]
            if len(notes) - at < LONGEST_NOTE:
                notes += bytes(3 * len(notes))
            notes[at] = NOTE
            notes[at + 1] = kind
            notes[at + 2] = seat
            notes[at + 3] = phase
            notes[at + 4] = detail
            self.lengths[viewer] = at + 5

    def _give(self, seat: int, hand: int) -> None:
        self._show(seat, hand)
        if hand & BELL:
            self.bell[seat] = seat

    def _show(self, viewer: int, cards: int) -> None:
        """Notes all copies of a card alike, as one copy's number could reveal the other's place."""
        self._write(viewer, GROUP)
        while cards:
            self._write(viewer, FIRST_COPY[lowest(cards)])
            cards &= cards - 1

    def _write(self, viewer: int, byte: int) -> None:
        notes = self.notes[viewer]
        notes[self.lengths[viewer]] = byte
        self.lengths[viewer] += 1


def _set_of(cards: list[int]) -> int:
    members = 0
    for card in cards:
        members |= bit(card)
    return members
