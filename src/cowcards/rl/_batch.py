"""What the vector environments share: their spaces, seeds, checks and counts of steps."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, Space
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cowcards._fields import Field, plain_int
from cowcards._text import say
from cowcards.rl._observations import Observation

Array = NDArray[Any]
Env = VectorEnv[Observation, Any, Array]
Seeds = int | Sequence[int | None] | None

TO_DEAL = -1
"""A marker, in place of a game's step count, that makes the next step deal the game again."""


class BatchEnv(Env):
    def __init__(self, size: int, space: Space[Any], actions: int, max_steps: int) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = size = Field(size, "num_envs").number(1, 1_000_000)
        self.single_observation_space = space
        self.single_action_space = Discrete(actions)
        self.observation_space = batch_space(self.single_observation_space, size)
        self.action_space = batch_space(self.single_action_space, size)
        self._max_steps = plain_int(max_steps)
        self._steps: Any = None

    def __copy__(self) -> Self:
        return deepcopy(self)

    def _to_reset(self, options: dict[str, Any] | None) -> Array:
        size = self.num_envs
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(size, np.bool_)))
        if chosen.shape != (size,) or chosen.dtype != np.bool_:
            raise ValueError(say("data-reset-mask", size=size))
        if self._steps is None and not chosen.all():
            raise ResetNeeded(say("data-reset-first"))
        return chosen

    def _seeds(self, seed: Seeds) -> list[int]:
        if not isinstance(seed, Sequence | np.ndarray):
            super().reset(seed=plain_int(seed))
            return list(map(int, self.np_random.integers(2**63, size=self.num_envs)))
        if len(seed) != self.num_envs:
            raise ValueError(say("data-seed-count", size=self.num_envs))
        sources = (self.np_random if s is None else np_random(plain_int(s))[0] for s in seed)
        return [int(source.integers(2**63)) for source in sources]

    def _restart_counts(self, chosen: Array) -> None:
        kept = 0 if self._steps is None else self._steps
        self._steps = np.where(chosen, 0, kept).astype(np.int64)

    def _checked(self, actions: Any) -> Array:
        if self._steps is None:
            raise ResetNeeded(say("data-reset-first"))
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise ValueError(say("reason-actions", count=str(self.num_envs)))
        return array

    def _cut_off(self, ended: Array) -> Array:
        """The games that ran too long. The next step redeals them and those that `ended`."""
        cut_off: Array = (self._steps >= self._max_steps) & ~ended
        self._steps[ended | cut_off] = TO_DEAL
        return cut_off

    def _info(self, **arrays: Array) -> dict[str, Any]:
        """Gymnasium pairs each key with a mask of the games that have it."""
        return arrays | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in arrays}
