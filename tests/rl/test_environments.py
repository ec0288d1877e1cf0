import copy
import pickle
from functools import partial
from itertools import pairwise

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from pettingzoo.test import api_test, render_test, seed_test

from cowcards import IllegalMoveError, chickens, cowbell, rl
from cowcards.cowbell._core.vector import step_all
from tests.cowbell.tables import random_steps

pytestmark = pytest.mark.filterwarnings("error")

AEC = [
    rl.cowbell_env,
    partial(rl.cowbell_env, players=4, rules=cowbell.Rules(free_draw=True)),
    rl.chickens_env,
    partial(rl.chickens_env, scoring="alternative", equal_rounds=True),
]
BELL = rl.COWBELL_ACTIONS.index(cowbell.Play(cowbell.Card("cowbell")))


@pytest.mark.parametrize("make", AEC)
def test_pettingzoos_own_tests_pass_with_no_warning(make):
    api_test(make(), num_cycles=300)
    seed_test(make, num_cycles=100)
    render_test(make)


@pytest.mark.parametrize(
    "make", [rl.cowbell_gym_env, partial(rl.cowbell_gym_env, "easy", 3), rl.chickens_gym_env]
)
def test_gymnasiums_own_checker_passes_with_no_warning(make):
    check_env(make())


def test_rewards_go_to_the_winner_and_sum_to_nothing():
    env, rewards = rl.cowbell_env(3, render_mode="ansi"), {}
    env.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        env.step(BELL)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else seen["action_mask"].argmax())
    assert sorted(rewards.values()) == [-0.5, -0.5, 1]
    assert env.render().splitlines()[-1].startswith(max(rewards, key=rewards.get))


def test_the_guesser_does_not_observe_the_hidden_row():
    seen = []
    for row in ("SSSS", "HDCH"):
        match = chickens.Match()
        match.play(f"set {row}")
        seen.append(
            [rl.chickens_observation(match.view(s))["observation"].tolist() for s in (0, 1)]
        )
    assert seen[0][0] != seen[1][0]
    assert seen[0][1] == seen[1][1]


def test_an_illegal_action_loses_the_game():
    single, vector = rl.cowbell_gym_env(), rl.cowbell_vector_env(3)
    single.reset(seed=0)
    assert single.step(BELL)[1:3] == (-1, True)
    vector.reset(seed=0)
    _, rewards, ended, _, info = vector.step([BELL, -1, 2**40])
    assert (rewards.tolist(), ended.all(), info["illegal"].all()) == ([-1] * 3, True, True)
    with pytest.raises(ValueError, match="3 whole numbers"):
        vector.step([1, 2])


@pytest.mark.parametrize("seed", range(12))
def test_the_core_observes_exactly_what_the_view_holds(seed):
    for game in random_steps(seed):
        if game.turn == 0 or game.over:
            results, cells, mask = (np.zeros(size, np.int8) for size in (1, 175, 55))
            no_action, steps = np.array([-1], np.int64), np.zeros(1, np.int64)
            arrays = no_action, steps, results, cells, mask
            step_all([game._state], False, *(array.data for array in arrays))
            expected = rl.cowbell_observation(game.view(0))
            assert cells.tolist() == expected["observation"].tolist()
            assert mask.tolist() == expected["action_mask"].tolist()


def _run(env, seed, steps):
    chance, (seen, _) = np.random.default_rng(0), env.reset(seed=seed)
    for _ in range(steps):
        mask = seen["action_mask"]
        seen, *rest = env.step((mask * (1 + chance.random(mask.shape))).argmax(axis=1))
        yield seen, *rest


def test_the_vector_environment_deals_again_on_the_next_step_in_fresh_arrays():
    env = rl.cowbell_vector_env(64, "random", max_steps=100)
    assert env.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    steps = list(_run(env, 5, 400))
    for before, (seen, rewards, ended, _, info) in pairwise(steps):
        dealt = before[2] | before[3]
        assert env.observation_space.contains(seen)
        assert not np.shares_memory(seen["observation"], before[0]["observation"])
        assert not info["illegal"].any()
        assert not ended[dealt].any()
        assert ((rewards != 0) == ended).all()
        assert seen["action_mask"][~ended].any(axis=1).all()
    assert any(step[3].any() for step in steps)
    rewards = np.concatenate([step[1][step[2]] for step in steps])
    assert 0.35 < (rewards > 0).mean() < 0.55
    again = list(_run(env, 5, 400))
    assert (again[-1][0]["observation"] == steps[-1][0]["observation"]).all()


def _first_legal(env, seen):
    """Takes a step, and gives what is seen next, or None at the end."""
    if not hasattr(env, "agent_iter"):
        seen, _, ended, *_ = env.step(seen["action_mask"].argmax(axis=-1))
        return None if ended is True else seen
    env.step(seen["action_mask"].argmax())
    seen, _, ended, *_ = env.last()
    return None if ended else seen


def _begun(env):
    begun = env.reset(seed=3)
    return env.last()[0] if begun is None else begun[0]


SINGLE = [rl.cowbell_gym_env, partial(rl.cowbell_gym_env, "easy"), rl.chickens_gym_env]


@pytest.mark.parametrize("make", [*AEC, *SINGLE, partial(rl.cowbell_vector_env, 4)])
def test_a_copy_made_in_mid_game_plays_on_alike_and_apart(make):
    env = pickle.loads(pickle.dumps(make()))
    start, runs = _first_legal(env, _begun(env)), []
    for each in (copy.copy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env):
        seen, run = start, []
        while len(run) < 60 and (seen := _first_legal(each, seen)):
            run.append(seen["observation"].tolist())
        runs.append(run)
    assert runs[0]
    assert runs == [runs[0]] * 4


@pytest.mark.parametrize("make", [rl.cowbell_env, rl.chickens_env, *SINGLE])
def test_human_mode_prints_each_step_and_a_step_needs_a_reset(make, capsys):
    env = make(render_mode="human")
    with pytest.raises(ResetNeeded):
        env.step(0)
    seen = _begun(env)
    capsys.readouterr()
    for _ in range(5):
        seen = _first_legal(env, seen)
        assert "player_" in capsys.readouterr().out


def test_a_reset_mask_deals_only_its_games():
    env, mask = rl.cowbell_vector_env(4), np.array([True, False, True, False])
    *_, (before, *_) = _run(env, 1, 5)
    untouched = copy.copy(env)
    after, _ = env.reset(seed=[7, 8, 7, 9], options={"reset_mask": mask})
    same = (after["observation"] == before["observation"]).all(axis=1)
    assert same.tolist() == (~mask).tolist()
    assert (after["observation"][0] == after["observation"][2]).all()
    ahead = _first_legal(env, after), _first_legal(untouched, before)
    assert (ahead[0]["observation"][~mask] == ahead[1]["observation"][~mask]).all()
    with pytest.raises(ValueError, match="reset_mask"):
        env.reset(options={"reset_mask": mask[:2]})
