"""The rules of COWBELL. Play, search, simulation and learning all run on this one class.

Labels such as T1 are the rule numbers of docs/rules-cowbell.md.
"""

import cython

from cowcards.cowbell._core import layout

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count, nth
    from cowcards.cowbell._core.layout import (
        ALL_CARDS,
        BEEF,
        BEEF_DRAWN,
        BEEF_IT_UPS,
        BELL,
        BELL_CARD,
        CALL,
        CALLS,
        COMBO_SIZE,
        COVER,
        COWS,
        DONE,
        DONT_HAVE_A_COWS,
        DRAW,
        DREW,
        FIRST_CALL,
        FOUND_NO_BELL,
        FROM_PILE,
        HAND_SIZE,
        HANDS_PASSED,
        MAGNETS,
        MILK,
        MILK_ITS,
        MILK_PENALTY,
        NO_CARD,
        NO_COMBO,
        NO_SCENE,
        OPENING_CALL,
        OVER,
        PLAYED,
        PLAYED_DRAWN,
        RNG_MIX_1,
        RNG_MIX_2,
        RNG_STEP,
        TIPPIN_CW,
        TIPPINS,
        TOOK_BELL,
        TURN,
        WILDS,
        WORD,
    )

# Cython fills a C array by assignment, but not by import.
IN_SCENE = layout.IN_SCENE
SAME_FACE = layout.SAME_FACE
SCENE_COWS = layout.SCENE_COWS


class State:
    """A whole game, hidden cards included. It checks nothing: `play` must be given a legal move.

    The deck is a set, and a draw takes one of its cards at random, so shuffling costs nothing.
    A game that needs a fixed order says which cards come next with `stack`.
    """

    def __init__(
        self,
        players: int,
        free_draw: bool,
        stack_milk: bool,
        play_penalty_wilds: bool,
        milk_follows: bool,
        magnet_goes_out: bool,
        beef_passes_on: bool,
    ) -> None:
        self.players = players
        self.free_draw = free_draw
        self.stack_milk = stack_milk
        self.play_penalty_wilds = play_penalty_wilds
        self.milk_follows = milk_follows
        self.magnet_goes_out = magnet_goes_out
        self.beef_passes_on = beef_passes_on
        self.hands = [0] * 4
        self.deck = self.buried = self.rng = 0
        self.stacked = [0] * 64
        self.stacked_count = 0
        self.journaling = False
        self.journal = [0] * 32
        self.journal_length = 0
        self._clear()

    # Legal moves

    def legal(self) -> int:
        """The moves of the seat to act."""
        if self.phase >= CALL:
            return self._calls()
        cards = self.playable(self.hands[self.turn])
        if self.phase == MILK:  # K2
            return cards | bit(DRAW)
        if self.phase >= BEEF:  # B3, B4
            if cards and self.phase == BEEF and self.combo == 0:
                return cards
            return cards | bit(DONE)
        if not self.deck | self.buried:  # T4, M3
            return cards if cards else bit(DONE)
        if not cards or (self.free_draw and self.top != NO_CARD):  # T2
            return cards | bit(DRAW)
        return cards

    def playable(self, hand: int) -> int:
        """The cards that the seat to act could lay if it held `hand`."""
        cards = hand & self.fitting()
        # This is arithmetic, as a processor would often guess a branch wrongly. The negative of
        # any set of cows has all the higher bits, where the wilds are.
        cards &= ~(DONT_HAVE_A_COWS & -(hand & SCENE_COWS[self.scene]))  # D1
        others = hand & ~BELL
        if not self.magnet_goes_out and not others & (others - 1):  # W2
            cards &= ~MAGNETS
        return cards * (hand & (hand - 1) != 0)  # W1

    def fitting(self) -> int:
        """The cards that go on the pile now, whatever else their holder has."""
        scene = IN_SCENE[self.scene]
        if self.phase == TURN:  # T1, B5
            return scene | SAME_FACE[self.top] | WILDS
        if self.phase == MILK:  # K1
            return MILK_ITS if self.stack_milk else 0
        if not self.milk_follows:
            scene &= ~MILK_ITS
        if self.phase == COVER:  # M2
            return scene | MAGNETS | WILDS
        return scene | SAME_FACE[self.top]  # B1

    def _calls(self) -> int:
        if self.phase == OVER:
            return 0
        if bit(self.top) & DONT_HAVE_A_COWS:  # D2
            return CALLS & ~bit(FIRST_CALL + self.scene)
        return CALLS  # P2

    # Dealing and making moves

    def deal(self, dealer: int) -> None:
        """Start a new game (S1)."""
        self._clear()
        self.turn = dealer
        for _ in range(HAND_SIZE * self.players):
            self.turn = self.next_seat()
            self.hands[self.turn] |= bit(self._take())
        self.turn = self.next_seat()
        self._open(self._take())

    def _open(self, card: int) -> None:
        """The opening card acts on the first player (S2)."""
        if card == BELL_CARD:
            self.hands[self.turn] |= BELL
            self.bell_shown = True
            self._note(TOOK_BELL, FROM_PILE)
            return
        self.top = card
        face = bit(card)
        if not face & WILDS:
            self.scene = card // 12
        if face & MILK_ITS:
            self.phase = MILK
            self.penalty = MILK_PENALTY
        elif face & MAGNETS:
            self._fetch_bell()
            self.phase = COVER
        elif face & (DONT_HAVE_A_COWS | TIPPINS):
            if face & TIPPINS:
                self._pass_hands(face == TIPPIN_CW)
            self.phase = OPENING_CALL

    def play(self, move: int) -> None:
        if move < DRAW:
            self._note(PLAYED, move)
            self._lay(move)
        elif move == DRAW:
            if self.phase == MILK:
                self._pay_penalty()
            else:
                self._draw()
        elif move == DONE:
            self._end_turn()
        else:
            self.scene = move - FIRST_CALL
            if self.phase == OPENING_CALL:
                self.phase = TURN
            else:
                self._end_turn()

    def play_at_random(self, most: int) -> int:
        """Play on as `random` does, for up to `most` moves, and return how many were made.

        It is here, and not with the baselines, so that the compiler can inline the rules.
        """
        moves = 0
        while self.phase != OVER and moves < most:
            legal = self.legal()
            if legal & ALL_CARDS:
                self._lay(self.any_of(legal & ALL_CARDS))
            elif legal & CALLS:
                self.play(self.any_of(legal))
            else:
                self.random_bits()  # a forced move still uses a random number
                if legal == bit(DONE):
                    self._end_turn()
                elif self.phase == MILK:
                    self._pay_penalty()
                else:
                    self._draw()
            moves += 1
        return moves

    def _lay(self, card: int) -> None:
        face = bit(card)
        beneath = bit(self.top)
        self.hands[self.turn] &= ~face
        self._put_on_pile(card)
        if self.hands[self.turn] == BELL:
            self._go_out()
        elif face & WILDS:
            self._wild(face)
        else:
            self.scene = card // 12
            if beneath & BEEF_IT_UPS and self.phase == TURN and self.beef_passes_on:  # B5
                self.combo = 0
            self.combo += self.combo != NO_COMBO
            if face & COWS:
                if 0 < self.combo < COMBO_SIZE:  # B2
                    self.phase = BEEF
                else:
                    self._end_turn()
            elif face & MAGNETS:
                self._fetch_bell()
                self.phase = COVER  # M2
            else:  # K1
                self._end_turn()
                self.phase = MILK
                self.penalty += MILK_PENALTY

    def _wild(self, face: int) -> None:
        if face & BEEF_IT_UPS:  # B1
            self.scene = NO_SCENE
            self.phase = BEEF
            self.combo = 0
            return
        if face & TIPPINS:
            self._pass_hands(face == TIPPIN_CW)
        self.phase = CALL  # D2, P2
        self.combo = NO_COMBO

    def _draw(self) -> None:
        card = self._draw_one()
        if bit(card) & (BEEF_IT_UPS | TIPPINS):
            self._lay_drawn(card)

    def _pay_penalty(self) -> None:
        """Draw the Milk It penalty (K2), and play the first wild in it that plays itself (K3)."""
        wild = NO_CARD
        for _ in range(self.penalty):
            if self.deck | self.buried:
                card = self._draw_one()
                if wild == NO_CARD and bit(card) & (BEEF_IT_UPS | TIPPINS):
                    wild = card
        self.penalty = 0
        if wild != NO_CARD and self.play_penalty_wilds:
            self._lay_drawn(wild)
        else:
            self._end_turn()

    def _draw_one(self) -> int:
        if not self.deck:  # T4
            self.deck = self.buried
            self.buried = 0
        card = self._take()
        self.hands[self.turn] |= bit(card)
        self._note(DREW, card)
        return card

    def _lay_drawn(self, wild: int) -> None:
        """A drawn Beef It Up or Cow Tippin' plays itself (T3)."""
        self._note(PLAYED_DRAWN, wild)
        self._lay(wild)
        if self.phase == BEEF:
            self.phase = BEEF_DRAWN

    def _fetch_bell(self) -> None:
        """Takes the COWBELL (M1). The journal is the same if it is in the deck or already held."""
        for seat in range(self.players):
            if seat != self.turn and self.hands[seat] & BELL:
                self.hands[seat] &= ~BELL
                self.hands[self.turn] |= BELL
                self.bell_shown = True
                self._note(TOOK_BELL, seat)
                return
        self._note(FOUND_NO_BELL, 0)

    def _pass_hands(self, clockwise: bool) -> None:
        """Move every hand one seat (P1)."""
        self.clockwise = clockwise
        hand = self.hands[self.players - 1 if clockwise else 0]
        for step in range(self.players):
            seat = step if clockwise else self.players - 1 - step
            hand, self.hands[seat] = self.hands[seat], hand
        self._note(HANDS_PASSED, clockwise)

    def _go_out(self) -> None:
        """The COWBELL follows the last card, and the game ends (W2)."""
        self.hands[self.turn] = 0
        self._put_on_pile(BELL_CARD)
        self.phase = OVER
        self.scene = NO_SCENE
        self.penalty = 0
        self.combo = NO_COMBO

    def _end_turn(self) -> None:
        self.turn = self.next_seat()
        self.phase = TURN
        self.combo = NO_COMBO

    def next_seat(self) -> int:
        seat = self.turn + 1 + (self.players - 2) * (not self.clockwise)
        return seat - self.players if seat >= self.players else seat

    # The cards on the table

    def _clear(self) -> None:
        for seat in range(4):
            self.hands[seat] = 0
        self.deck = ALL_CARDS
        self.buried = 0  # the pile, less its top card
        self.top = NO_CARD
        self.scene = NO_SCENE
        self.bell_shown = False  # once it has moved in the open, everyone can follow it
        self.turn = 0
        self.clockwise = True
        self.phase = TURN
        self.penalty = 0
        self.combo = NO_COMBO

    def _put_on_pile(self, card: int) -> None:
        self.buried |= bit(self.top) & ALL_CARDS
        self.top = card

    def _take(self) -> int:
        if self.stacked_count:
            self.stacked_count -= 1
            card = self.stacked[self.stacked_count]
        else:
            card = self.any_of(self.deck)
        self.deck &= ~bit(card)
        return card

    def stack(self, cards: list[int]) -> None:
        """Fix the order of the coming draws, which may run on into a reshuffle."""
        self.stacked = cards[::-1] + [0] * (64 - len(cards))
        self.stacked_count = len(cards)

    def copy(self) -> "State":
        """The same position with the same cards stacked, and no journal."""
        twin = State(
            self.players,
            self.free_draw,
            self.stack_milk,
            self.play_penalty_wilds,
            self.milk_follows,
            self.magnet_goes_out,
            self.beef_passes_on,
        )
        twin.copy_from(self)
        twin.stacked_count = self.stacked_count
        for index in range(self.stacked_count):
            twin.stacked[index] = self.stacked[index]
        return twin

    def copy_from(self, other: "State") -> None:
        """Take on the position of a game with the same players and rules, but not its `rng`."""
        for seat in range(4):
            self.hands[seat] = other.hands[seat]
        self.deck = other.deck
        self.buried = other.buried
        self.top = other.top
        self.scene = other.scene
        self.bell_shown = other.bell_shown
        self.turn = other.turn
        self.clockwise = other.clockwise
        self.phase = other.phase
        self.penalty = other.penalty
        self.combo = other.combo

    # Random numbers

    def random_bits(self) -> int:
        """64 random bits."""
        self.rng = (self.rng + RNG_STEP) & WORD
        mixed = ((self.rng ^ self.rng >> 30) * RNG_MIX_1) & WORD
        mixed = ((mixed ^ mixed >> 27) * RNG_MIX_2) & WORD
        return mixed ^ mixed >> 31

    def any_of(self, members: int) -> int:
        """An even pick from a set that is not empty."""
        return nth(members, (self.random_bits() >> 32) * count(members) >> 32)

    # The journal, from which an `ObservedGame` learns what a move did

    def _note(self, what: int, detail: int) -> None:
        if self.journaling and self.journal_length < 32:
            self.journal[self.journal_length] = what << 8 | detail
            self.journal_length += 1
