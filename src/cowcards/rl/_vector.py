"""A Gymnasium vector environment that steps all of its COWBELL games in one call to the core."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cowcards._fields import Field
from cowcards.cowbell._bots import YARDSTICKS
from cowcards.cowbell._core.herd import step_all
from cowcards.cowbell._core.layout import ACTIONS, OBSERVATION
from cowcards.cowbell._masks import new_state
from cowcards.rl._games import RuleChoices, rules_from
from cowcards.rl._observations import Observation, cowbell_space

Array = NDArray[Any]
Env = VectorEnv[Observation, Any, Array]

_ILLEGAL = -2
_TO_DEAL = -1


class _Herd(Env):
    def __init__(
        self, size: int, opponent: str, players: int, rules: RuleChoices, max_steps: int
    ) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = Field(size, "num_envs").number(1, 1_000_000)
        self.single_observation_space = cowbell_space()
        self.single_action_space = Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, size)
        self.action_space = batch_space(self.single_action_space, size)
        self._greedy = Field(opponent, "opponent").one_of(YARDSTICKS) == "greedy"
        chosen = rules_from(rules)
        self._games = [new_state(players, chosen) for _ in range(size)]
        self._max_steps = max_steps
        self._steps: Any = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        lucks = self.np_random.integers(2**63, size=self.num_envs).tolist()
        for game, luck in zip(self._games, lucks, strict=True):
            game.luck = luck
        self._steps = np.full(self.num_envs, _TO_DEAL, np.int64)
        return self.step(np.zeros(self.num_envs, np.int64))[0], {}

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        if self._steps is None:
            raise ResetNeeded("Call reset() before step().")
        size, actions = self.num_envs, np.asarray(actions)
        if actions.shape != (size,) or actions.dtype.kind not in "iu":
            raise ValueError(f"Give {size} whole numbers: an action for each game.")
        results, cells, masks = (np.zeros(size * n, np.int8) for n in (1, OBSERVATION, ACTIONS))
        arrays = np.ascontiguousarray(actions, np.int64), self._steps, results, cells, masks
        # As memory views they give plain ints, which the uncompiled core needs.
        buffers: list[Any] = [array.data for array in arrays]
        step_all(self._games, self._greedy, *buffers)
        ended = results != 0
        cut_off = (self._steps >= self._max_steps) & ~ended
        self._steps[ended | cut_off] = _TO_DEAL
        seen = {"observation": cells.reshape(size, -1), "action_mask": masks.reshape(size, -1)}
        info = {"illegal": results == _ILLEGAL, "_illegal": np.ones(size, np.bool_)}
        return seen, np.sign(results).astype(np.float32), ended, cut_off, info


def cowbell_vector_env(
    num_envs: int = 1024,
    opponent: str = "greedy",
    players: int = 2,
    rules: RuleChoices = None,
    *,
    max_steps: int = 2000,
) -> Env:
    """Many of `cowbell_gym_env`, against `random` or `greedy`.

    The step after a game's last one deals the next, and ignores its action.
    """
    return _Herd(num_envs, opponent, players, rules, max_steps)
