"""Measures the luck of each draw, so that a result can be read from fewer games.

A draw's luck is a seat's estimated chance after the cards that came, less the same estimate over
all that could have come. That averages zero however poor the estimate is, so a win rate with the
luck taken out has the same mean as the plain one, and less spread.
"""

from random import Random

from cowcards import cowbell
from cowcards.cowbell._bots.known import new_rollout
from cowcards.cowbell._core.bot_layout import CERTAIN
from cowcards.cowbell._core.layout import DRAW
from cowcards.cowbell._core.rollout import Rollout
from cowcards.cowbell._masks import MOVE_MASKS

_SAMPLES = 64
_TURNS = 2


class WatchedGame:
    """A fresh `game`, in which `luck` is what the draws so far have been worth to `seat`."""

    def __init__(self, game: cowbell.Game, seat: int, kinds: list[int], seed: str) -> None:
        self.game, self.luck = game, 0.0
        self._seat, self._random = seat, Random(seed)
        self._copy, self._drawn, self._trial = (new_rollout(game._state.copy()) for _ in range(3))
        for each in (self._copy, self._drawn, self._trial):
            each.state.stack([])
        self._copy.network.kinds = [*kinds, 0, 0][:4]
        self._copy.begin()

    def play(self, move: cowbell.Move) -> None:
        state, deck = self._copy.state, self.game._game.deck()
        number = (MOVE_MASKS[move] & state.legal()).bit_length() - 1
        # The order that a reshuffle will give is not known here, so such a draw is left in.
        measured = number == DRAW and len(deck) >= max(state.penalty, 1)
        if measured:
            self.luck -= self._chance_before_draw()
        state.stack(deck)
        self._copy.play(number)
        if measured:
            self.luck += self._chance(self._copy, _SAMPLES)
        self.game.play(move)
        state.copy_from(self.game._state)

    def _chance_before_draw(self) -> float:
        total = 0.0
        for _ in range(_SAMPLES):
            self._drawn.copy_from(self._copy)
            self._drawn.reseed(self._random.getrandbits(63))
            self._drawn.play(DRAW)
            total += self._chance(self._drawn, 1)
        return total / _SAMPLES

    def _chance(self, start: Rollout, deals: int) -> float:
        seed = self._random.getrandbits(63)
        mean = self._trial.mean_chance(start, self._seat, _TURNS, deals, seed)
        # The core rounds the mean down, which over a game's draws would add up to a bias.
        return (mean + (deals - 1) / (2 * deals)) / CERTAIN
