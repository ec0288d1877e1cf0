"""Tries moves out in deals that look the same to the seat that must choose."""

from collections.abc import MutableSequence

import cython

from cowcards.cowbell._core.layout import CERTAIN, LONGEST_GAME, OVER

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, lowest
    from cowcards.cowbell._core.instinct import Instinct, chance, sensible
    from cowcards.cowbell._core.state import State
    from cowcards.cowbell._core.watched import Watched
    from cowcards.cowbell._core.yardsticks import random_options


class Search:
    """`known` has only the cards whose place is known: `hide` says what else each hand holds.

    `world` and `game` are states to work in, with the same players and rules.
    """

    def __init__(
        self, known: "State", world: "State", game: "Watched", instinct: "Instinct"
    ) -> None:
        self.known = known
        self.world = world
        self.game = game
        self.instinct = instinct
        self.hidden = 0
        self.holders = [0] * 64
        self.could_be = [0] * 64
        self.seen = [0] * 4

    def hide(self, seat: int, could_be: int) -> None:
        """`seat` holds one more card, out of `could_be`. Give the narrowest choices first."""
        self.holders[self.hidden] = seat
        self.could_be[self.hidden] = could_be
        self.hidden += 1

    def imagine(self) -> None:
        """Deal the unknown cards into `world`."""
        for _ in range(4):
            self.world.copy_from(self.known)
            fitted = True
            for index in range(self.hidden):
                cards = self.world.deck & self.could_be[index]
                if not cards:  # earlier picks have left none, which is rare
                    cards, fitted = self.world.deck, False
                card = bit(self.world.any_of(cards))
                seat = self.holders[index]
                self.world.deck = self.world.deck & ~card
                self.world.hands[seat] = self.world.hands[seat] | card
            if fitted:
                return

    def compare(self, moves: int, deals: int, depth: int, chances: MutableSequence[int]) -> None:
        """Try each move in each of `deals` deals, and note the chance of winning that it led to.

        Within a deal every move meets the same deck, so that luck mostly cancels out.
        """
        with cython.nogil:
            self._compare(moves, deals, depth, chances)

    def _compare(self, moves: int, deals: int, depth: int, chances: MutableSequence[int]) -> None:
        cell = 0
        for _ in range(deals):
            self.imagine()
            luck = self.world.roll()
            left = moves
            while left:
                self._begin(luck)
                self.game.play(lowest(left))
                chances[cell] = self._play_on(self.known.turn, depth)
                left &= left - 1
                cell += 1

    def size_up(self, deals: int, depth: int, totals: MutableSequence[int]) -> None:
        """Add up each seat's chance of winning over `deals` deals."""
        with cython.nogil:
            self._size_up(deals, depth, totals)

    def _size_up(self, deals: int, depth: int, totals: MutableSequence[int]) -> None:
        for _ in range(deals):
            self.imagine()
            luck = self.world.roll()
            for seat in range(self.known.players):
                self._begin(luck)
                totals[seat] += self._play_on(seat, depth)

    def _begin(self, luck: int) -> None:
        self.game.state.copy_from(self.world)
        self.game.state.luck = luck
        self.game.state.stack_at_random(12)
        self.game.begin()
        for seat in range(4):
            self.game.seen[seat] = self.game.seen[seat] | self.seen[seat]

    def _play_on(self, seat: int, depth: int) -> int:
        """`seat`'s chance, as instinct rates it after `depth` more of its decisions.

        Rivals are taken to find the best move only half of the time.
        """
        for _ in range(LONGEST_GAME):
            turn = self.game.state.turn
            if self.game.state.phase == OVER:
                return CERTAIN * (turn == seat)
            moves = sensible(self.game.state.legal(), self.game.state)
            if not moves & (moves - 1):
                move = lowest(moves)
            elif turn == seat or self.game.state.roll() & 1:
                move = self.instinct.choose(self.game.state, self.game.seen[turn], moves)
                depth -= turn == seat
                if depth < 0:
                    return chance(self.instinct.rating)
            else:
                move = self.game.state.any_of(random_options(moves))
            self.game.play(move)
        return CERTAIN // self.known.players
