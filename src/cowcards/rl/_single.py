"""Gymnasium environments, in which the agent has seat 0 and bots have the others."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, Self

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from cowcards._errors import IllegalMoveError
from cowcards._fields import plain_int
from cowcards.chickens.internal import Scoring
from cowcards.rl import _games
from cowcards.rl._observations import Observation

Env = gymnasium.Env[Observation, Any]
Opponent = str | Callable[[int], Any]
"""A built-in bot's name, or a function that makes a bot from a seed."""


class _SingleAgentEnv(Env):
    metadata = {"render_modes": _games.RENDER_MODES, "render_fps": 1}  # noqa: RUF012 - Gymnasium's

    def __init__(
        self,
        adapter: _games.Adapter,
        opponent: Opponent,
        max_steps: int,
        render_mode: str | None = None,
    ) -> None:
        max_steps = plain_int(max_steps)
        self.render_mode = _games.checked_mode(render_mode)
        self.observation_space = adapter.space()
        self.action_space = gymnasium.spaces.Discrete(adapter.actions)
        self._adapter, self._opponent, self._max_steps = adapter, opponent, max_steps
        self._bot(0)
        self._game: Any = None
        kwargs = {"adapter": adapter, "opponent": opponent, "max_steps": max_steps}
        entry = f"{__name__}:_SingleAgentEnv"
        self.spec = EnvSpec(adapter.name, entry, kwargs=kwargs | {"render_mode": render_mode})

    def __copy__(self) -> Self:
        return deepcopy(self)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=plain_int(seed))
        self._steps = 0
        while True:  # until a game lasts long enough for the agent to move
            deal, *seeds = map(int, self.np_random.integers(2**63, size=self._adapter.players))
            self._game, self._bots = self._adapter.start(deal), list(map(self._bot, seeds))
            self._let_bots_play()
            if not self._game.over:
                self._shown = self._adapter.show_news(self._game, self.render_mode, 0)
                return self._observe(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        try:
            self._adapter.act(self._game, action)
        except IllegalMoveError as error:
            return self._observe(), -1.0, True, False, {"illegal": True, "reason": str(error)}
        self._let_bots_play()
        self._steps += 1
        self._shown = self._adapter.show_news(self._game, self.render_mode, self._shown)
        over = self._game.over
        reward = 0.0 if not over else 1.0 if self._game.winner == 0 else -1.0
        cut_off = not over and self._steps >= self._max_steps
        return self._observe(), reward, over, cut_off, {"illegal": False}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib asks for."""
        return self._adapter.mask(_games.started(self._game).view(0))

    def render(self) -> Any:
        return self._adapter.render(self._game, self.render_mode)

    def _bot(self, seed: int) -> Any:
        opponent = self._opponent
        return self._adapter.bot(opponent, seed) if isinstance(opponent, str) else opponent(seed)

    def _observe(self) -> Observation:
        return self._adapter.observe(self._game.view(0))

    def _let_bots_play(self) -> None:
        while (seat := self._game.turn) and not self._game.over:
            self._game.play(self._bots[seat - 1].choose(self._game.view(seat)))


def cowbell_gym_env(
    opponent: Opponent = "greedy",
    players: int = 2,
    rules: _games.RuleChoices = None,
    *,
    max_steps: int = 2000,
    render_mode: str | None = None,
    memory: bool = False,
) -> Env:
    """One game of COWBELL, for a reward of 1 or -1. An illegal action loses it."""
    return _SingleAgentEnv(
        _games.cowbell_adapter(players, rules, memory), opponent, max_steps, render_mode
    )


def chickens_gym_env(
    opponent: Opponent = "medium",
    scoring: Scoring = "standard",
    equal_rounds: bool = False,
    *,
    max_steps: int = 2000,
    render_mode: str | None = None,
    memory: bool = False,
) -> Env:
    """One Cows & Chickens match, for a reward of 1 or -1."""
    return _SingleAgentEnv(
        _games.chickens_adapter(scoring, equal_rounds, memory), opponent, max_steps, render_mode
    )
