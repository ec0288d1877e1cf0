"""Every way to play a turn, up to its end or its next hidden card, with equal positions merged."""

import cython

from cowcards.cowbell._core.bot_layout import (
    CERTAIN,
    COULD_BE_BELL,
    GOES_ON,
    MOST_LINKS,
    MOST_POSITIONS,
)
from cowcards.cowbell._core.layout import BELL, DRAW, MAGNETS, OVER, RNG_STEP, TIPPINS, WORD

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count, lowest
    from cowcards.cowbell._core.network import chance, distinct
    from cowcards.cowbell._core.rollout import Rollout

SLOT_BITS = 13  # twice as many slots as positions keeps the hash table quick


class Turn:
    """Positions are numbered from 0, the start. Each was first reached by a move from a parent.

    The search stops at an ending, which has the network's rating: the turn is over, or its last
    move shows the seat something new. That is a draw, Cow Tippin', or a magnet that may or may not
    fetch the COWBELL. Every other position is rated `GOES_ON`.
    """

    def __init__(self) -> None:
        self.size = self.link_count = self.best = 0
        if not cython.compiled:
            self.piles, self.details = [0] * MOST_POSITIONS, [0] * MOST_POSITIONS
            self.parents, self.moves = [0] * MOST_POSITIONS, [0] * MOST_POSITIONS
            self.ratings, self.packed_links = [0] * MOST_POSITIONS, [0] * MOST_LINKS
            self.slots = [0] * (1 << SLOT_BITS)

    def explore(self, start: "Rollout", scratch: "Rollout") -> None:
        """Search from `start`, which is left as it is. `best` becomes the best-rated ending.

        A huge hand has too many ways to fit. Then only the best few moves are tried after the
        first, and as few as one, which always fits.
        """
        width = 64
        while not self._fits(start, scratch, width):
            width = min(width // 2, 4)

    def links(self) -> list[tuple[int, int, int]]:
        """Each position, a move from it, and the position that the move leads to."""
        packed = [self.packed_links[index] for index in range(self.link_count)]
        return [(link >> 18, link & 63, link >> 6 & 4095) for link in packed]

    def rating(self, position: int) -> int:
        return self.ratings[position]

    def last_move(self, position: int) -> int:
        return self.moves[position]

    def play_to(self, game: "Rollout", position: int) -> None:
        """Play the moves from the start to `position`."""
        if position:
            self.play_to(game, self.parents[position])
            game.play(self.moves[position])

    def best_moves(self) -> int:
        """The moves to `best`, up to ten. Each is six bits and one more than its number."""
        packed, position = 0, self.best
        while position:
            packed = (packed << 6 | self.moves[position] + 1) & WORD >> 4
            position = self.parents[position]
        return packed

    def _fits(self, start: "Rollout", game: "Rollout", width: int) -> bool:
        for slot in range(1 << SLOT_BITS):
            self.slots[slot] = 0
        self.size, self.link_count, self.best = 1, 0, 0
        self.ratings[0] = GOES_ON
        position = 0
        while position < self.size:
            if self.ratings[position] == GOES_ON:
                if self.size + 64 > MOST_POSITIONS or self.link_count + 64 > MOST_LINKS:
                    return False
                self._expand(start, game, position, width if position else 64)
            position += 1
        return True

    def _expand(self, start: "Rollout", game: "Rollout", position: int, width: int) -> None:
        seat = start.state.turn
        game.copy_from(start)
        self.play_to(game, position)
        moves, advisable = distinct(game.state.legal()), game.options()
        if count(moves) > width:
            left, moves = moves & advisable, 0
            for _ in range(width):
                moves |= bit(game.network.choose(game.seen[seat], left & ~moves))
        revealing = bit(DRAW) | TIPPINS | MAGNETS * _may_fetch_unseen_bell(game)
        while moves:
            move = lowest(moves)
            moves &= moves - 1
            if move != DRAW:
                game.state.play(move)
            won = game.state.phase == OVER
            ends = won or game.state.turn != seat or bit(move) & revealing != 0
            known, after = self.size, self._number(game, move)
            game.copy_from(start)
            self.play_to(game, position)
            self.packed_links[self.link_count] = position << 18 | after << 6 | move
            self.link_count += 1
            if after == known:
                self.parents[after], self.moves[after] = position, move
                self.ratings[after] = CERTAIN if won else GOES_ON
                if ends and not won:
                    self.ratings[after] = chance(game.network.rate(game.seen[seat], move))
                if advisable & bit(move) and self.ratings[after] > self.ratings[self.best]:
                    self.best = after

    def _number(self, game: "Rollout", move: int) -> int:
        """The number of the position after `move`, which is `size` if it is new.

        Within a turn the pile shows which cards are left in the hand, so hands need no comparing.
        """
        pile, scene = game.state.buried, game.state.scene
        if bit(move) & TIPPINS:  # the call that follows may name any scene
            scene = 0
        details = (game.state.top * 8 + scene) * 8 + game.state.phase
        details = ((details * 4 + game.state.turn) * 2 + (move == DRAW)) * 64 + game.state.combo + 1
        slot = (((pile * RNG_STEP + details) & WORD) * RNG_STEP & WORD) >> 64 - SLOT_BITS
        while self.slots[slot]:
            position = self.slots[slot]
            if self.piles[position] == pile and self.details[position] == details:
                return position
            slot = (slot + 1) & (1 << SLOT_BITS) - 1
        self.slots[slot] = self.size
        self.piles[self.size], self.details[self.size] = pile, details
        self.size += 1
        return self.size - 1


def _may_fetch_unseen_bell(game: "Rollout") -> bool:
    if game.seen[game.state.turn] & BELL:
        return False
    for seat in range(game.state.players):
        if seat != game.state.turn and game.memory.note(seat, COULD_BE_BELL) > 0:
            return True
    return game.memory.reshuffled
