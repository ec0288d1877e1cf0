"""A Gymnasium vector environment that steps all of its COWBELL games in one call to the core."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import compress
from typing import Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cowcards._fields import Field
from cowcards._text import say
from cowcards.cowbell.internal import BASELINES, layout, new_state, step_all
from cowcards.rl._games import RuleChoices, rules_from
from cowcards.rl._observations import Observation, cowbell_space

Array = NDArray[Any]
Env = VectorEnv[Observation, Any, Array]

_ILLEGAL = -2
_TO_DEAL = -1
_NO_ACTION = -1


class _VectorEnv(Env):
    def __init__(
        self, size: int, opponent: str, players: int, rules: RuleChoices, max_steps: int
    ) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = Field(size, "num_envs").number(1, 1_000_000)
        self.single_observation_space = cowbell_space()
        self.single_action_space = Discrete(layout.ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, size)
        self.action_space = batch_space(self.single_action_space, size)
        self._greedy = Field(opponent, "opponent").one_of(BASELINES) == "greedy"
        chosen = rules_from(rules)
        self._games = [new_state(players, chosen) for _ in range(size)]
        self._max_steps = max_steps
        self._steps: Any = None

    def __copy__(self) -> Self:
        return deepcopy(self)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game, or those in `options["reset_mask"]`. `seed` may have one for each."""
        size = self.num_envs
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(size, np.bool_)))
        if chosen.shape != (size,) or chosen.dtype != np.bool_:
            raise ValueError(say("data-reset-mask", size=size))
        if self._steps is None and not chosen.all():
            raise ResetNeeded(say("data-reset-first"))
        for game, rng in compress(zip(self._games, self._seeds(seed), strict=True), chosen):
            game.rng = rng
        # The other games get an action that changes nothing, so they are only observed.
        steps = np.where(chosen, _TO_DEAL, 0).astype(np.int64)
        seen, _ = self._advance(np.full(size, _NO_ACTION), steps)
        kept = 0 if self._steps is None else self._steps
        self._steps = np.where(chosen, 0, kept).astype(np.int64)
        return seen, {}

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int]:
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            return list(map(int, self.np_random.integers(2**63, size=self.num_envs)))
        if len(seed) != self.num_envs:
            raise ValueError(say("data-seed-count", size=self.num_envs))
        sources = (self.np_random if each is None else np_random(each)[0] for each in seed)
        return [int(source.integers(2**63)) for source in sources]

    def _advance(self, actions: Array, steps: Array) -> tuple[Observation, Array]:
        size = self.num_envs
        results, cells, masks = (
            np.zeros(size * n, np.int8) for n in (1, layout.OBSERVATION, layout.ACTIONS)
        )
        arrays = np.ascontiguousarray(actions, np.int64), steps, results, cells, masks
        # As memory views they give plain ints, which the uncompiled core needs.
        buffers: list[Any] = [array.data for array in arrays]
        step_all(self._games, self._greedy, *buffers)
        seen = {"observation": cells.reshape(size, -1), "action_mask": masks.reshape(size, -1)}
        return seen, results

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        if self._steps is None:
            raise ResetNeeded(say("data-reset-first"))
        size, actions = self.num_envs, np.asarray(actions)
        if actions.shape != (size,) or actions.dtype.kind not in "iu":
            raise ValueError(say("reason-actions", count=str(size)))
        seen, results = self._advance(actions, self._steps)
        ended = results != 0
        cut_off = (self._steps >= self._max_steps) & ~ended
        self._steps[ended | cut_off] = _TO_DEAL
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
    return _VectorEnv(num_envs, opponent, players, rules, max_steps)
