"""What everyone at the table has seen of each hand, in a few counts that are quick to update."""

import cython

from cowcards.cowbell._core.bot_layout import (
    CALLED,
    COULD_BE_BELL,
    COULD_BE_MAGNET,
    COULD_BE_WILD,
    COULD_FOLLOW,
    ENTERED,
    FOLLOWED,
    LEFT,
    NO_SIGN,
    NOTES_A_HAND,
    SHED,
    SHOWED_BELL,
    SIGN,
    SIZE,
)
from cowcards.cowbell._core.layout import (
    BEEF_IT_UPS,
    COVER,
    DONT_HAVE_A_COWS,
    DRAW,
    FIRST_CALL,
    MAGNETS,
    MILK,
    MILK_ITS,
    NO_SCENE,
    TIPPIN_CW,
    TIPPINS,
    TURN,
    WILDS,
)

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count


class Memory:
    """`notes` has `NOTES_A_HAND` for each seat. They guide a network, and need not be exact.

    A `COULD_` note counts the cards that came to the hand since it was last shown to have none.
    """

    def __init__(self, players: int, free_draw: bool) -> None:
        self.players = players
        self.free_draw = free_draw
        self.notes = [0] * 64
        self.begin(NO_SCENE)

    def begin(self, scene: int) -> None:
        for index in range(64):
            self.notes[index] = 0
        self.scene = scene
        self.reshuffled = self.forced = False

    def copy_from(self, other: "Memory") -> None:
        for index in range(64):
            self.notes[index] = other.notes[index]
        self.scene = other.scene
        self.reshuffled = other.reshuffled
        self.forced = other.forced

    def note(self, seat: int, which: int) -> int:
        return self.notes[seat * NOTES_A_HAND + which]

    def bell_place(self, seat: int) -> int:
        """1 if `seat` was seen to get the COWBELL, 2 if another was, and otherwise 0."""
        for other in range(self.players):
            if self.note(other, SHOWED_BELL):
                return 1 if other == seat else 2
        return 0

    def habit(self, seat: int, move: int, phase: int) -> int:
        """Classifies a move and its situation as one of `HABITS`, or -1 if it is forced."""
        size = self.note(seat, SIZE)
        if self.forced or size < 2:
            return -1
        smallest, lacking = 64, False
        for other in range(self.players):
            if other != seat:
                smallest = min(smallest, self.note(other, SIZE))
                if move >= FIRST_CALL and not self.note(other, COULD_FOLLOW + move - FIRST_CALL):
                    lacking = True
        moment = min(phase, 3)
        if (
            phase == TURN
            and self.scene != NO_SCENE
            and self.note(seat, SIGN + self.scene) == CALLED
        ):
            moment = 4
        if move >= FIRST_CALL:
            moment, sort = 5, min(max(self.note(seat, COULD_FOLLOW + move - FIRST_CALL), 0), 3)
            sort += 4 * lacking
        elif move >= DRAW:
            sort = kind_of(move, True)
        else:
            sort = min(kind_of(move, True), 5)
            if sort == 0 and move // 12 != self.scene:
                sort = 6
        size = size - 2 if size < 5 else 3 + (size > 6)
        return (((moment * 5 + size) * 3 + self.bell_place(seat)) * 2 + (smallest < 3)) * 9 + sort

    def dealt(self, seat: int, cards: int) -> None:
        self._receive(seat * NOTES_A_HAND, cards)
        self.notes[seat * NOTES_A_HAND + COULD_BE_WILD] = cards

    def drew(self, seat: int, cards: int, phase: int) -> None:
        at = seat * NOTES_A_HAND
        # With no play in the hand, the next card that it plays is the last one drawn.
        self.forced = phase != MILK and not self.free_draw and self.notes[at + SIZE] > 1
        if self.forced and self.scene != NO_SCENE:
            self.notes[at + COULD_FOLLOW + self.scene] = self.notes[at + COULD_BE_WILD] = 0
            self.notes[at + SIGN + self.scene] = NO_SIGN
            if phase == COVER:
                self.notes[at + COULD_BE_MAGNET] = 0
        self.notes[at + SHED] = max(self.notes[at + SHED] - cards, 0)
        self._receive(at, cards)

    def played(self, seat: int, card: int, phase: int, drawn: bool) -> None:
        """Notes a played card. `drawn` marks a wild that played itself when it was drawn."""
        at = seat * NOTES_A_HAND
        face = bit(card)
        if drawn or self.forced:
            self._receive(at, -1)
        else:
            self._chose(at, card, phase)
        self.forced = False
        if face & DONT_HAVE_A_COWS and self.scene != NO_SCENE:  # D1
            self.notes[at + COULD_FOLLOW + self.scene] = 0
        if face & BEEF_IT_UPS:
            self.scene = NO_SCENE
        elif not face & WILDS:
            self.scene = card // 12
        if self.notes[at + SIZE] == 1:  # W2
            self.notes[at + COULD_BE_BELL] = 0

    def _chose(self, at: int, card: int, phase: int) -> None:
        face = bit(card)
        self.notes[at + SIZE] -= 1
        self.notes[at + SHED] += 1
        if phase == TURN and self.scene != NO_SCENE:
            self.notes[at + SIGN + self.scene] = LEFT
        if face & WILDS:
            self._use_up(at + COULD_BE_WILD, not face & DONT_HAVE_A_COWS)
            return
        self._use_up(at + COULD_FOLLOW + card // 12, True)
        self._use_up(at + COULD_BE_MAGNET, face & MAGNETS != 0)
        self.notes[at + SIGN + card // 12] = FOLLOWED if card // 12 == self.scene else ENTERED

    def called(self, seat: int, scene: int) -> None:
        self.scene = scene
        self.notes[seat * NOTES_A_HAND + SIGN + scene] = CALLED

    def stopped(self) -> None:
        self.forced = False

    def sought_bell(self, seat: int) -> None:
        """After a magnet, no other hand has the COWBELL."""
        for other in range(self.players):
            if other != seat:
                self.notes[other * NOTES_A_HAND + COULD_BE_BELL] = 0

    def took_bell(self, seat: int, giver: int) -> None:
        """`giver` is -1 for the pile."""
        if giver >= 0:
            self.notes[giver * NOTES_A_HAND + SIZE] -= 1
            self.notes[giver * NOTES_A_HAND + SHOWED_BELL] = 0
        self.notes[seat * NOTES_A_HAND + SIZE] += 1
        self.notes[seat * NOTES_A_HAND + SHOWED_BELL] = 1

    def passed(self, clockwise: bool) -> None:
        for which in range(NOTES_A_HAND):
            held = self.note(self.players - 1 if clockwise else 0, which)
            for step in range(self.players):
                at = (step if clockwise else self.players - 1 - step) * NOTES_A_HAND + which
                held, self.notes[at] = self.notes[at], held

    def _receive(self, at: int, cards: int) -> None:
        self.notes[at + SIZE] += cards
        for scene in range(4):
            self.notes[at + COULD_FOLLOW + scene] += cards
        self.notes[at + COULD_BE_MAGNET] += cards
        if not self.reshuffled:  # the COWBELL is never on the pile
            self.notes[at + COULD_BE_BELL] += cards

    def _use_up(self, index: int, used: bool) -> None:
        if used and self.notes[index] > 0:
            self.notes[index] -= 1


def kind_of(move: int, clockwise: bool) -> int:
    """One of ten kinds of move."""
    face = bit(move)
    if move >= DRAW:
        return 7 + min(move - DRAW, 2)
    if face & TIPPINS:
        return 5 + ((face == TIPPIN_CW) == clockwise)
    if face & (BEEF_IT_UPS | DONT_HAVE_A_COWS):
        return 3 + count(face & BEEF_IT_UPS)
    return count(face & MAGNETS) + 2 * count(face & MILK_ITS)
