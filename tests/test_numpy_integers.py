"""A NumPy integer works wherever an int does, and gives the same result."""

import json
from dataclasses import asdict

import numpy as np
import pytest

from cowcards import chickens, cowbell, rl

VIEW = cowbell.Game(2, seed=7, dealer=1).view(0)


def finished_game():
    game, bot = cowbell.Game(seed=3), cowbell.bot("greedy", 1)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    return game


def first_step(env, seed):
    seen, _ = env.reset(seed=seed)
    _, *rest, _ = env.step(seen["action_mask"].argmax(-1))
    return [seen["observation"].tolist(), *(r.tolist() if np.ndim(r) else r for r in rest)]


def first_observation(env, seed):
    env.reset(seed=seed)
    return env.last()[0]["observation"].tolist()


CALLS = {
    "game": lambda n: cowbell.Game(n(3), n(5), dealer=n(1)).view(n(2)).to_dict(n(0)),
    "deck": lambda n: cowbell.Game.from_deck(cowbell.DECK, n(3), n(2)).to_record(),
    "world": lambda n: cowbell.Game.from_view(VIEW, n(4)).playout(n(1)),
    "view": lambda n: cowbell.View.from_dict(VIEW.to_dict() | {"seat": n(0)}).to_dict(),
    "series": lambda n: cowbell.Series(n(4), n(2), seed=n(1), dealer=n(0)).view(n(1)).to_dict(),
    "bot": lambda n: str(cowbell.bot("hard", n(3), n(100)).choose(VIEW)),
    "hint": lambda n: str(cowbell.hint(VIEW, n(3), n(100))),
    "evaluate": lambda n: str(cowbell.evaluate(VIEW, seed=n(3), rollouts=n(100))),
    "review": lambda n: cowbell.review(finished_game(), effort=n(0)).to_dict(),
    "board": lambda n: asdict(chickens.Board(n(6), n(8), n(12))),
    "match": lambda n: chickens.Match(first_setter=n(1), target=n(3)).view(n(1)).to_dict(),
    "guesser": lambda n: str(chickens.bot("easy", n(3)).choose(chickens.Match().view(0))),
    "row hint": lambda n: str(chickens.hint(chickens.Match().view(0), n(3))),
    "solve": lambda n: chickens.solve([("SSHD", (n(1), n(1)))]).best,
    "aec": lambda n: first_observation(rl.cowbell_env(n(3), max_moves=n(9)), n(1)),
    "gym": lambda n: first_step(rl.cowbell_gym_env(players=n(3), max_steps=n(1)), n(1)),
    "vector": lambda n: first_step(rl.cowbell_vector_env(n(2), players=n(3)), n(1)),
    "seeds": lambda n: first_step(rl.cowbell_self_play_env(n(2), n(3)), [n(1), n(2)]),
    "rows": lambda n: first_step(rl.chickens_self_play_env(n(2)), n(1)),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_numpy_integer_gives_the_same_json_as_an_int(name):
    results = {json.dumps(CALLS[name](kind)) for kind in (int, np.int64, np.uint8)}
    assert len(results) == 1


@pytest.mark.parametrize("players", [np.int64(5), np.float64(3), True])
def test_other_numbers_of_players_are_still_refused(players):
    with pytest.raises(ValueError, match="2 to 4"):
        cowbell.Game(players)
