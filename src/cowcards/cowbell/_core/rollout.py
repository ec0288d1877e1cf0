"""A game in which each seat plays as one kind of player, on only what it has seen."""

from collections.abc import Sequence

import cython

from cowcards.cowbell._core import bot_layout
from cowcards.cowbell._core.bot_layout import CERTAIN, GREEDY, HARD, MEDIUM, RANDOM
from cowcards.cowbell._core.layout import (
    ALL_CARDS,
    BELL,
    DONE,
    DRAW,
    FIRST_CALL,
    LONGEST_GAME,
    MAGNETS,
    MILK,
    OVER,
    TIPPINS,
)

if not cython.compiled:
    from cowcards.cowbell._core.baselines import greedy_options, random_options
    from cowcards.cowbell._core.bits import bit, count, lowest
    from cowcards.cowbell._core.memory import Memory
    from cowcards.cowbell._core.network import Network, chance, distinct
    from cowcards.cowbell._core.state import State

SLIPS = bot_layout.SLIPS


class Rollout:
    """`network.kinds` says how each seat plays. `hard` and `expert` play without their search.

    `seen[seat]` is the cards, in any hand, whose place the seat knows.
    """

    def __init__(self, state: "State", weights: Sequence[int]) -> None:
        self.state = state
        self.memory = Memory(state.players, state.free_draw)
        self.network = Network(weights, state, self.memory)
        self.forgetful = Network(weights, state, Memory(state.players, state.free_draw))
        self.forgetful.kinds = [MEDIUM for _ in range(4)]
        self.seen = [0 for _ in range(4)]
        self.draw_seeds = [0 for _ in range(4)]

    def begin(self) -> None:
        """Start from `state`, with each seat knowing only its own hand and what is public."""
        self._reset(self.memory)
        for seat in range(4):
            self.seen[seat] = self.state.hands[seat] | BELL * self.state.bell_shown
        self.reseed(self.state.random_bits())

    def copy_from(self, other: "Rollout") -> None:
        self.state.copy_from(other.state)
        self.memory.copy_from(other.memory)
        for seat in range(4):
            self.seen[seat] = other.seen[seat]
            self.network.kinds[seat] = other.network.kinds[seat]

    def reseed(self, seed: int) -> None:
        self.state.rng = seed
        for seat in range(self.state.players):
            self.draw_seeds[seat] = self.state.random_bits()

    # Choosing moves

    def options(self) -> int:
        """The legal moves, less a draw by choice under `free_draw`."""
        legal = self.state.legal()
        return legal & ~bit(DRAW) if legal & ALL_CARDS and not self.state.penalty else legal

    def choose(self, moves: int) -> int:
        """The move of the seat to act."""
        turn = self.state.turn
        kind = self.network.kinds[turn]
        if not moves & (moves - 1):
            return lowest(moves)
        if kind == GREEDY:
            return self.state.any_of(greedy_options(moves, self.state.hands[turn]))
        if kind == RANDOM:
            return self.state.any_of(random_options(moves))
        may_slip = SLIPS[kind] > 0 and moves & ALL_CARDS != 0 and self.state.phase != MILK
        if may_slip and self.state.any_of(0xFFFFFFFF) < SLIPS[kind]:
            return self.state.any_of(distinct(moves) & ALL_CARDS)
        if kind >= HARD:
            return self.network.choose(self.seen[turn], moves)
        self._reset(self.forgetful.memory)
        return self.forgetful.choose(BELL * self.state.bell_shown, moves)

    def rate_without_memory(self, move: int) -> int:
        """A move's rating by `easy` and `medium`, who go only by what is on the table."""
        self._reset(self.forgetful.memory)
        return self.forgetful.rate(BELL * self.state.bell_shown, move)

    def _reset(self, memory: "Memory") -> None:
        memory.begin(self.state.scene)
        for seat in range(self.state.players):
            memory.dealt(seat, count(self.state.hands[seat]))

    # Making moves

    def play(self, move: int) -> None:
        seat, phase, top = self.state.turn, self.state.phase, self.state.top
        buried, undealt = self.state.buried, count(self.state.deck | self.state.buried)
        giver = self.bell_holder() if bit(move) & MAGNETS else -1
        if move == DRAW and not self.state.stacked_count:
            self._stack_draws(seat)
        self.state.play(move)
        reshuffled = buried & ~self.state.buried != 0
        self._look(ALL_CARDS & ~buried if reshuffled and self.state.players == 2 else 0)
        if move >= FIRST_CALL:
            self.memory.called(seat, move - FIRST_CALL)
        elif move == DONE:
            self.memory.stopped()
        elif move == DRAW:
            laid = self.state.top != top
            if reshuffled:
                self.memory.reshuffled = True
            self.memory.drew(
                seat, undealt + laid - count(self.state.deck | self.state.buried), phase
            )
            if laid:
                self._note_card(seat, self.state.top, phase, True)
        else:
            self._note_card(seat, move, phase, False)
            if bit(move) & MAGNETS:
                self.memory.sought_bell(seat)
                if giver >= 0 and giver != seat:
                    self.memory.took_bell(seat, giver)

    def _stack_draws(self, seat: int) -> None:
        """Picks a draw's cards from the seat's own sequence of random card numbers.

        So two rollouts with one seed mostly give a seat the same cards, whoever else has drawn.
        """
        shared, deck = self.state.rng, self.state.deck
        self.state.stacked_count = min(max(self.state.penalty, 1), count(deck))
        for index in range(self.state.stacked_count):
            self.state.rng = self.draw_seeds[seat]
            names = self.draw_seeds[seat] = self.state.random_bits()
            tries = 10
            while tries and not deck & bit(names & 63):
                names >>= 6
                tries -= 1
            card = names & 63 if tries else self.state.any_of(deck)
            self.state.stacked[self.state.stacked_count - 1 - index] = card
            deck &= ~bit(card)
        self.state.rng = shared

    def _look(self, revealed: int) -> None:
        """Between two players, a reshuffle has `revealed` every card that was not in the pile."""
        revealed |= BELL * self.state.bell_shown
        for seat in range(self.state.players):
            followed = self.seen[seat] | self.state.hands[seat] | revealed
            self.seen[seat] = followed & ~bit(self.state.top) & ~self.state.buried

    def _note_card(self, seat: int, card: int, phase: int, drawn: bool) -> None:
        self.memory.played(seat, card, phase, drawn)
        if bit(card) & TIPPINS:
            self.memory.passed(self.state.clockwise)

    def bell_holder(self) -> int:
        """The seat that holds the COWBELL, or -1 if it is in the deck."""
        for seat in range(self.state.players):
            if self.state.hands[seat] & BELL:
                return seat
        return -1

    # Playing on

    def chance_after(self, seat: int, turns: int) -> int:
        """Play on, and give `seat`'s chance at its first choice once `turns` of its turns end.

        With 0, that is its very next choice. The network supposes that it then plays as `expert`.
        """
        mine = True
        for _ in range(LONGEST_GAME):
            if self.state.phase == OVER:
                return CERTAIN * (self.state.turn == seat)
            turns -= mine and self.state.turn != seat
            mine = self.state.turn == seat
            moves = self.options()
            if mine and turns <= 0 and moves & (moves - 1):
                self.network.choose(self.seen[seat], moves)
                return chance(self.network.rating)
            self.play(self.choose(moves))
        return CERTAIN // self.state.players

    def mean_chance(self, start: "Rollout", seat: int, turns: int, deals: int, seed: int) -> int:
        """The mean of `chance_after` from `start`'s position, over so many orders of its deck."""
        total = 0
        for deal in range(deals):
            self.copy_from(start)
            self.reseed(seed + deal)
            total += self.chance_after(seat, turns)
        return total // deals
