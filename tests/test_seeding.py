"""The tests' own randomness follows from the seed."""

import secrets
import subprocess
import sys

from tests import seeding

DRAW = """
from cowcards import cowbell
from cowcards._runtime.tokens import new_token
game = cowbell.Game(2)
view = game.view(game.turn)
print(new_token(), view.hand, [str(cowbell.bot("random").choose(view)) for _ in range(20)])
"""


def test_a_process_draws_by_the_seed_and_a_second_one_repeats_nothing(tmp_path, monkeypatch):
    def run(seed, processes):
        folder = tmp_path / secrets.token_hex()
        folder.mkdir()
        monkeypatch.setenv("COWCARDS_TEST_SEED", seed)
        monkeypatch.setenv("COWCARDS_TEST_SEED_FOLDER", str(folder))
        seeding.begin_test("a test")
        return [subprocess.check_output([sys.executable, "-c", DRAW]) for _ in range(processes)]

    first, second = run("a", 2)
    assert run("a", 1) == [first]
    assert len({output.split()[0] for output in (first, second, *run("b", 1))}) == 3
