"""The bots' neural network, which rates a move by the cards, the memory and each rival's kind.

It sees only what the seat to act knows. Scenes and characters are interchangeable, so its
features count cards and never name them. After changing them, run scripts/train.py.
"""

from collections.abc import Sequence

import cython

from cowcards.cowbell._core import bot_layout, layout
from cowcards.cowbell._core.bot_layout import (
    COULD_BE_BELL,
    COULD_BE_MAGNET,
    COULD_BE_WILD,
    COULD_FOLLOW,
    EXPERT,
    INPUTS,
    KINDS_OF_RIVAL,
    MOST_FEATURES,
    NARROW,
    NOTES_A_HAND,
    SHED,
    SIGN,
    WIDE,
)
from cowcards.cowbell._core.layout import (
    ALL_CARDS,
    BEEF_IT_UPS,
    BELL,
    COWS,
    DONT_HAVE_A_COWS,
    DRAW,
    FIRST_CALL,
    LATER_COPIES,
    MAGNETS,
    MILK_ITS,
    NO_SCENE,
    TIPPIN_CW,
    TIPPINS,
    TURN,
    WILDS,
)

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count, lowest
    from cowcards.cowbell._core.layers import log_odds
    from cowcards.cowbell._core.memory import Memory, kind_of
    from cowcards.cowbell._core.state import State

CHANCES = bot_layout.CHANCES
IN_SCENE = layout.IN_SCENE
SAME_FACE = layout.SAME_FACE
WON = 4096  # the rating of a move that goes out


class Network:
    """Rates moves in `state`, whose `memory` and `kinds` of player its owner keeps up to date.

    After `read`, the first `length` of `active` are the inputs that are on.
    """

    def __init__(self, weights: Sequence[int], state: "State", memory: "Memory") -> None:
        if len(weights) != (INPUTS + NARROW) * WIDE + 2 * NARROW + 1:
            raise ValueError("These weights are for a network of another shape.")
        self.weights = weights
        self.state = state
        self.memory = memory
        self.kinds = [EXPERT for _ in range(4)]
        self.active = [0 for _ in range(MOST_FEATURES)]
        self.length = self.offset = self.rating = 0
        self.top = self.scene = self.unseen = self.bell_places = 0

    def rate(self, seen: int, move: int) -> int:
        """The log odds that the seat to act wins after `move`. It knows where `seen` cards are."""
        if move < DRAW and self.state.hands[self.state.turn] == BELL | bit(move):
            return WON
        self.read(seen, move)
        weights = cython.address(self.weights[0]) if cython.compiled else self.weights
        return log_odds(weights, INPUTS, WIDE, NARROW, self.active, self.length)

    def choose(self, seen: int, moves: int) -> int:
        """The best of `moves`, whose rating is left in `rating`."""
        best = -1
        moves = distinct(moves)
        while moves:
            move = lowest(moves)
            moves &= moves - 1
            rating = self.rate(seen, move)
            if best < 0 or rating > self.rating:
                best, self.rating = move, rating
        return best

    def read(self, seen: int, move: int) -> None:
        """Describe the table as `move` would leave it, as far as that is known beforehand."""
        players, turn, face = self.state.players, self.state.turn, bit(move)
        seen |= self.state.hands[turn]
        self.length = self.offset = 0
        self._read_move(move)
        self._read_unseen(seen)

        clockwise, passed = self.state.clockwise, 0
        if face & TIPPINS:
            clockwise = face == TIPPIN_CW
            passed = players - 1 if clockwise else 1
        fetched = seen & BELL if face & MAGNETS else 0
        own = 0
        # The seat itself, the next player, the one before and the one across.
        for place in range(players):
            steps = place if place < 2 else players + 1 - place
            seat = _wrapped(turn + (steps if clockwise else players - steps), players)
            source = _wrapped(seat + passed, players)
            hand = self.state.hands[source] & ~(face | fetched)
            known, unknown = hand & seen, count(hand & ~seen)
            if place == 0:
                own = known | fetched
                self._read_hand(own, unknown)
                self._read_ending(own, unknown)
                continue
            if place == 1:
                self._read_hand(known, unknown)
                self._read_prospects(own, known, unknown, source * NOTES_A_HAND)
            else:
                self._read_size(known, unknown)
            self._note(self.kinds[seat], KINDS_OF_RIVAL)
            self._read_notes(unknown, source * NOTES_A_HAND)

    def _read_move(self, move: int) -> None:
        self.top, self.scene = self.state.top, self.state.scene
        if move >= FIRST_CALL:
            self.scene = move - FIRST_CALL
        elif move < DRAW:
            self.top = move
            self.scene = NO_SCENE if bit(move) & WILDS else move // 12
        kind = kind_of(move, self.state.clockwise)
        combo = self.state.combo + 1
        on_beef = self.state.phase == TURN and bit(self.state.top) & BEEF_IT_UPS != 0
        if on_beef and self.state.beef_passes_on:
            combo = 1
        self._note(kind * 7 + self.state.phase, 70)
        self._note(kind * 4 + min(combo, 3), 40)
        self._note_any(self.state.penalty // 2, 4)
        self._note_any(self.state.players - 2, 2)

    def _read_unseen(self, seen: int) -> None:
        unseen = self.unseen = ALL_CARDS & ~(seen | self.state.buried | bit(self.state.top))
        deck = count(self.state.deck)
        self._note(deck // 3 + 14 * self.memory.reshuffled, 32)
        self._note(2 if self.state.bell_shown else count(unseen & BELL), 3)
        self._note(count(unseen & MAGNETS), 9)
        self._note(count(unseen & MILK_ITS), 5)
        self._note(count(unseen & BEEF_IT_UPS) * 3 + count(unseen & TIPPINS), 12)
        self._note(count(unseen & DONT_HAVE_A_COWS), 4)
        self._note_any(count(unseen & IN_SCENE[self.scene] & MAGNETS), 3)
        self._note_any(count(unseen & SAME_FACE[self.top]), 3)
        self.bell_places = 0
        if unseen & BELL:
            self.bell_places = 1 if self.memory.reshuffled else 1 + deck
            for seat in range(self.state.players):
                if self.state.hands[seat] & ~seen:
                    self.bell_places += self.memory.notes[seat * NOTES_A_HAND + COULD_BE_BELL]

    def _read_size(self, known: int, unknown: int) -> None:
        self._note(min(count(known) + unknown, 15) + 16 * count(known & BELL), 32)
        self._note_any(count(known & ~BELL), 6)
        self._note_any(count(known & MAGNETS), 6)

    def _read_hand(self, known: int, unknown: int) -> None:
        self._read_size(known, unknown)
        self._note_any(unknown, 7)
        self._note_any(count(known & MILK_ITS), 3)
        self._note_any(count(known & BEEF_IT_UPS) * 3 + count(known & TIPPINS), 11)
        self._note_any(count(known & DONT_HAVE_A_COWS), 3)
        self._note_any(count(known & SAME_FACE[self.top] & ~IN_SCENE[self.scene]), 2)
        self._note_any(count(known & COWS) - count(_characters(known)), 5)
        for scene in range(4):
            cards = known & IN_SCENE[scene]
            shape = min(count(cards & COWS), 4) * 6 + count(cards & MAGNETS) * 2
            self._add_any(shape + count(cards & MILK_ITS) + 30 * (scene == self.scene))
        self.offset += 59

    def _read_ending(self, own: int, unknown: int) -> None:
        """How near the seat's own hand is to going out, and how easily its cows find a match."""
        singles = min(count(own & ~(BELL | MAGNETS | BEEF_IT_UPS)) + unknown, 6)
        chains = min(count(own & BEEF_IT_UPS), 2) * 4 + min(count(own & MAGNETS), 3)
        self._note((singles * 12 + chains) * 2 + count(own & BELL), 168)
        faces = _characters(own)
        self._note_any(count(self.unseen & (faces | faces << 12 | faces << 24 | faces << 36)), 12)

    def _read_prospects(self, own: int, known: int, unknown: int, at: int) -> None:
        """Who can follow in each scene, and whether the next player can follow now."""
        for scene in range(4):
            cards = IN_SCENE[scene]
            mine = min(count(own & cards & ~MAGNETS), 2) * 2 + (own & cards & MAGNETS != 0)
            theirs = 3 if known & cards else min(self._could(at + COULD_FOLLOW + scene, unknown), 2)
            left = min(count(self.unseen & cards) // 3, 3)
            self._add(((mine * 4 + theirs) * 4 + left) * 2 + (scene == self.scene))
        self.offset += 192
        fitting = IN_SCENE[self.scene] | SAME_FACE[self.top] | WILDS
        if self.scene != NO_SCENE and not known & fitting:
            share = 16 * count(self.unseen & fitting) // (count(self.unseen) + 1)
            could = min(self._could(at + COULD_FOLLOW + self.scene, unknown), 5)
            self._add(could * 8 + min(max(share - 1, 0), 7))
        self.offset += 48
        for scene in range(4):
            sign = self.memory.notes[at + SIGN + scene] if unknown else 0
            held = 2 if scene == self.scene else own & IN_SCENE[scene] != 0
            if sign:
                self._add((sign - 1) * 3 + held)
        self.offset += 12

    def _read_notes(self, unknown: int, at: int) -> None:
        """What a rival's unknown cards could be."""
        self._note_any(self._could(at + COULD_BE_WILD, unknown), 5)
        self._note_any(unknown - self._could(at + COULD_BE_MAGNET, unknown), 5)
        self._note_any(self.memory.notes[at + SHED] if unknown else 0, 9)
        places = self.memory.notes[at + COULD_BE_BELL] if unknown and self.bell_places else 0
        self._note_any(1 + 12 * places // self.bell_places if places > 0 else 0, 12)

    def _could(self, index: int, unknown: int) -> int:
        return min(max(self.memory.notes[index], 0), unknown)

    def _note(self, value: int, choices: int) -> None:
        """Turns on one of `choices` features. The last also stands for any larger value."""
        self._add(min(value, choices - 1))
        self.offset += choices

    def _note_any(self, value: int, choices: int) -> None:
        """As `_note`, but 0 turns nothing on, which saves adding a row of weights."""
        self._add_any(min(value, choices))
        self.offset += choices

    def _add(self, value: int) -> None:
        self.active[self.length] = self.offset + value
        self.length += 1

    def _add_any(self, value: int) -> None:
        self.active[self.length] = self.offset + value - 1
        self.length += value > 0


def chance(rating: int) -> int:
    """A rating as a chance of winning, out of `CERTAIN`."""
    return CHANCES[min(max((rating >> 2) + 512, 0), 1023)]


def distinct(moves: int) -> int:
    """`moves`, with only the first copy of each card."""
    return moves & ~(LATER_COPIES & (moves << 1 | (moves << 1 & LATER_COPIES) << 1))


def _characters(cards: int) -> int:
    cows = cards & COWS
    return (cows | cows >> 12 | cows >> 24 | cows >> 36) & IN_SCENE[0]


def _wrapped(seat: int, players: int) -> int:
    return seat - players if seat >= players else seat
