"""Plays games to make training examples for scripts/train.py."""

from collections.abc import MutableSequence

import cython

from cowcards.cowbell._core.bot_layout import EXPERT, MOST_FEATURES
from cowcards.cowbell._core.layout import BELL, LONGEST_GAME, OVER

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit, count, lowest
    from cowcards.cowbell._core.network import distinct
    from cowcards.cowbell._core.rollout import Rollout

MOST_TRIED = 4


class Examples:
    """Example n is a move that was tried at decision `decisions[n]` and led to `chances[n]`.

    Its features are those of `features` from `starts[n]` up to `starts[n + 1]`.
    """

    def __init__(
        self,
        features: MutableSequence[int],
        starts: MutableSequence[int],
        chances: MutableSequence[int],
        decisions: MutableSequence[int],
    ) -> None:
        self.features = features
        self.starts = starts
        self.chances = chances
        self.decisions = decisions
        self.filled = self.decision = 0
        self.room = min(len(chances), len(features) // MOST_FEATURES) - MOST_TRIED

    def add_game(self, game: "Rollout", trial: "Rollout", turns: int) -> None:
        """Play a game, and try out the moves at its experts' choices and a few forced moves."""
        game.state.deal(game.state.any_of(bit(game.state.players) - 1))
        game.begin()
        for _ in range(LONGEST_GAME):
            if game.state.phase == OVER:
                return
            moves, legal = game.options(), distinct(game.state.legal())
            hand = game.state.hands[game.state.turn]
            learns = game.network.kinds[game.state.turn] == EXPERT and self.filled < self.room
            if learns and not (hand & BELL and count(hand) == 2):
                if count(legal) > 1 or game.state.any_of(0xFF) == 0:
                    self._try_moves(game, trial, legal, turns)
                if game.state.any_of(0xFFFF) == 0:  # to learn what follows a mistake too
                    moves = bit(game.state.any_of(moves))
            game.play(game.choose(moves))

    def _try_moves(self, game: "Rollout", trial: "Rollout", moves: int, turns: int) -> None:
        """The moves meet the same cards, so that luck mostly cancels out of their differences."""
        seat, seed = game.state.turn, game.state.random_bits()
        while count(moves) > MOST_TRIED:
            moves &= ~bit(game.state.any_of(moves))
        self.decision += 1
        while moves:
            move = lowest(moves)
            moves &= moves - 1
            game.network.read(game.seen[seat], move)
            start = self.starts[self.filled]
            for index in range(game.network.length):
                self.features[start + index] = game.network.active[index]
            trial.copy_from(game)
            trial.reseed(seed)
            trial.play(move)
            self.chances[self.filled] = trial.chance_after(seat, turns)
            self.decisions[self.filled] = self.decision
            self.filled += 1
            self.starts[self.filled] = start + game.network.length
