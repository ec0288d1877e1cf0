"""Tries the endings of a turn in deals that look the same to the seat that must choose."""

from collections.abc import MutableSequence, Sequence

import cython

from cowcards.cowbell._core import bot_layout
from cowcards.cowbell._core.bot_layout import (
    CARDS_HELD,
    FACTS,
    HOLDS,
    KINDS_OF_RIVAL,
    MOST_POSITIONS,
    NEXT_DRAWS,
    NO_DRAW,
    OUT_NOW,
    OUT_SOON,
    RIVAL_CARDS,
    RIVAL_OUT,
)
from cowcards.cowbell._core.layout import BELL, CARD_COUNT, COVER, DRAW, LONGEST_GAME, OVER

if not cython.compiled:
    from cowcards.cowbell._core.bits import count
    from cowcards.cowbell._core.dealer import Dealer
    from cowcards.cowbell._core.rollout import Rollout
    from cowcards.cowbell._core.turn import Turn

KEPT_CARDS = bot_layout.KEPT_CARDS


class Search:
    """`known` has only the cards whose place is known, and `dealer` deals the rest into `world`.

    `trial` plays each deal on. `shares` says, out of 256, how likely each seat is to be each kind.
    """

    def __init__(
        self, known: "Rollout", dealer: "Dealer", weights: Sequence[int], seed: int
    ) -> None:
        self.known = known
        self.dealer = dealer
        self.world = Rollout(known.state.copy(), weights)
        self.trial = Rollout(known.state.copy(), weights)
        self.scratch = Rollout(known.state.copy(), weights)
        self.world.state.rng = seed
        self.turn, self.rest_of_turn = Turn(), Turn()
        self.shares = [0] * 24
        if not cython.compiled:
            self.covers = [0] * (4 * MOST_POSITIONS)

    def explore(self) -> None:
        """Fill in `turn`. Any deal will do, as the seat can't tell them apart until an ending."""
        with cython.nogil:
            self.sample()
            self._pick_kinds(128)
            self.turn.explore(self.world, self.scratch)

    def sample(self) -> int:
        """Deal `world` afresh, and give the seed for what happens next in it."""
        players = self.known.state.players
        self.world.copy_from(self.known)
        self._pick_kinds(self.world.state.random_bits() & 255)
        seat = self.world.state.any_of((1 << players) - 1)
        for _ in range(players):
            seat = (seat + 1) % players
            self.dealer.deal(self.world.state, seat, self.world.network.kinds[seat])
            shown = self.world.state.hands[seat] | BELL * self.world.state.bell_shown
            self.world.seen[seat] = self.world.seen[seat] | shown
        return self.world.state.random_bits()

    def _pick_kinds(self, luck: int) -> None:
        """One number serves every seat, as the rivals at a table tend to be alike."""
        for seat in range(self.known.state.players):
            kind, left = 0, luck
            while kind < KINDS_OF_RIVAL - 1 and left >= self.shares[seat * KINDS_OF_RIVAL + kind]:
                left -= self.shares[seat * KINDS_OF_RIVAL + kind]
                kind += 1
            self.world.network.kinds[seat] = kind

    def compare(
        self,
        endings: Sequence[int],
        deals: int,
        turns: int,
        chances: MutableSequence[int],
        counts: MutableSequence[int],
    ) -> None:
        """Play on from each ending in each of `deals` deals, for two or more of the seat's `turns`.

        `chances` gets the chance of winning that each led to, and `counts` has `FACTS` for each
        ending. Within a deal every ending meets the same draws, so luck mostly cancels out.
        """
        seat, many = self.known.state.turn, len(endings)
        with cython.nogil:
            for deal in range(deals):
                seed = self.sample()
                for index in range(many):
                    self.trial.copy_from(self.world)
                    self.trial.reseed(seed)
                    self.turn.play_to(self.trial, endings[index])
                    if (
                        self.trial.state.phase == COVER
                        and self.turn.last_move(endings[index]) < DRAW
                    ):
                        self._cover(seat, endings[index])
                    self._watch(seat, counts, index * FACTS)
                    chances[deal * many + index] = self.trial.chance_after(seat, turns - 1)

    def _cover(self, seat: int, ending: int) -> None:
        """Go on from a magnet by the best-rated way, which depends only on who had the COWBELL."""
        giver = self.world.bell_holder()
        at = 4 * ending + (giver if giver >= 0 else seat)
        if not self.covers[at]:
            self.rest_of_turn.explore(self.trial, self.scratch)
            self.covers[at] = self.rest_of_turn.best_moves()
        moves = self.covers[at]
        while moves:
            self.trial.play((moves & 63) - 1)
            moves >>= 6

    def _watch(self, seat: int, counts: MutableSequence[int], row: int) -> None:
        self._finish_turn(seat)
        if self.trial.state.phase == OVER:
            counts[row + OUT_NOW] += 1
            counts[row + OUT_SOON] += 1
            return
        counts[row + NEXT_DRAWS] += self._finish_turn(self.trial.state.turn)
        for _ in range(LONGEST_GAME):
            if self.trial.state.turn == seat or self.trial.state.phase == OVER:
                break
            self._finish_turn(self.trial.state.turn)
        if self.trial.state.turn != seat:
            counts[row + RIVAL_OUT] += 1
            return
        self._count_hands(seat, counts, row)
        counts[row + NO_DRAW] += not self._finish_turn(seat)
        counts[row + OUT_SOON] += self.trial.state.phase == OVER

    def _count_hands(self, seat: int, counts: MutableSequence[int], row: int) -> None:
        hand, smallest = self.trial.state.hands[seat], CARD_COUNT
        for other in range(self.trial.state.players):
            if other != seat:
                smallest = min(smallest, count(self.trial.state.hands[other]))
        for index in range(FACTS - HOLDS):
            counts[row + HOLDS + index] += hand & KEPT_CARDS[index] != 0
        counts[row + CARDS_HELD] += count(hand)
        counts[row + CARDS_HELD + 1] += count(hand) * count(hand)
        counts[row + RIVAL_CARDS] += smallest
        counts[row + RIVAL_CARDS + 1] += smallest * smallest

    def _finish_turn(self, seat: int) -> bool:
        """Play until `seat`'s turn is over, and say whether it drew."""
        drew = False
        for _ in range(LONGEST_GAME):
            if self.trial.state.turn != seat or self.trial.state.phase == OVER:
                break
            move = self.trial.choose(self.trial.options())
            drew = drew or move == DRAW
            self.trial.play(move)
        return drew
