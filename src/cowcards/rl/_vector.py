"""A Gymnasium vector environment that steps all of its COWBELL games in one call to the core."""

from itertools import compress
from typing import Any

import numpy as np

from cowcards._fields import Field
from cowcards.cowbell.internal import BASELINES, layout, new_state, step_all
from cowcards.rl._batch import TO_DEAL, Array, BatchEnv, Env, Seeds
from cowcards.rl._games import RuleChoices, rules_from
from cowcards.rl._observations import Observation, cowbell_space

_ILLEGAL = -2
_NO_ACTION = -1


class _VectorEnv(BatchEnv):
    def __init__(
        self, size: int, opponent: str, players: int, rules: RuleChoices, max_steps: int
    ) -> None:
        super().__init__(size, cowbell_space(), layout.ACTIONS, max_steps)
        self._greedy = Field(opponent, "opponent").one_of(BASELINES) == "greedy"
        chosen = rules_from(rules)
        self._games = [new_state(players, chosen) for _ in range(size)]

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game, or those in `options["reset_mask"]`. `seed` may have one for each."""
        size, chosen = self.num_envs, self._to_reset(options)
        for game, rng in compress(zip(self._games, self._seeds(seed), strict=True), chosen):
            game.rng = rng
        # The other games get an action that changes nothing, so they are only observed.
        steps = np.where(chosen, TO_DEAL, 0).astype(np.int64)
        seen, _ = _advance(self._games, self._greedy, np.full(size, _NO_ACTION), steps)
        self._restart_counts(chosen)
        return seen, {}

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        seen, results = _advance(self._games, self._greedy, self._checked(actions), self._steps)
        ended = results != 0
        info = self._info(illegal=results == _ILLEGAL)
        return seen, np.sign(results).astype(np.float32), ended, self._cut_off(ended), info


def observe_all(games: list[Any]) -> Observation:
    """What seat 0 sees in each of the core's games."""
    size = len(games)
    return _advance(games, False, np.full(size, _NO_ACTION), np.zeros(size, np.int64))[0]


def _advance(
    games: list[Any], greedy: bool, actions: Array, steps: Array
) -> tuple[Observation, Array]:
    size = len(games)
    results, cells, masks = (
        np.zeros(size * n, np.int8) for n in (1, layout.OBSERVATION, layout.ACTIONS)
    )
    arrays = np.ascontiguousarray(actions, np.int64), steps, results, cells, masks
    # Memory views yield plain ints, which the uncompiled core needs.
    buffers: list[Any] = [array.data for array in arrays]
    step_all(games, greedy, *buffers)
    seen = {"observation": cells.reshape(size, -1), "action_mask": masks.reshape(size, -1)}
    return seen, results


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
