"""`cowcards.simulate` and `cowcards.league`."""

import json
import pickle
import random
import subprocess
import sys
import threading
import tracemalloc
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from distributed import Client
from joblib import parallel_config

import cowcards
from cowcards import BotError, DataError, chickens, cowbell, records
from tests.cli.command import cowcards as command
from tests.needs import need


def notebook_bots():
    """Like a notebook's classes, these can't be imported by name in a worker."""
    from random import randrange

    class Global:
        def choose(self, view):
            index = randrange(99) + np.random.randint(99) + int(99 * random.random())
            return view.legal[index % len(view.legal)]

    class Counting:
        def __init__(self, seed):
            self.own, self.numpy, self.asked = random.Random(seed), np.random.default_rng(seed), 0

        def choose(self, view):
            self.asked += 1
            index = self.asked + self.own.randrange(99) + self.numpy.integers(99)
            return view.legal[index % len(view.legal)]

    return Global, Counting, Counting(1)


class Unseeded:
    def choose(self, view):
        return random.SystemRandom().choice(view.legal)


def check_records(result, rows):
    for row in rows:
        record = records.loads(records.dumps(result.record(row["game"])))
        play = record.play.game if record.game == "cowbell" else record.play
        scores = play.chips() if record.game == "cowbell" else play.scores
        assert (len(play.moves), play.winner) == (row["moves"], row["winner_seat"])
        assert scores[row["seat_1"]] == row["chips_1"]
        assert row["winner_name"] == (None if play.winner is None else record.players[play.winner])


def test_bots_from_a_notebook_get_the_same_rows_for_any_jobs_and_backend():
    bots = notebook_bots()
    options = {"games": 12, "seed": 1, "move_cap": 150}
    alone = cowcards.league(bots, **options)
    assert alone.bots == ["Global", "Counting", "Counting 2"]
    assert (bots[2].asked, len({row["moves"] for row in alone.rows}) > 9) == (0, True)
    assert cowcards.league(bots, jobs=2, **options).rows == alone.rows
    cluster = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": None}
    with Client(host="127.0.0.1", **cluster) as client, parallel_config(backend="dask"):
        spread = cowcards.league(bots, **options)
        assert client.run(lambda dask_worker: dask_worker.state.executed_count).popitem()[1] > 1
    assert (spread.rows, spread.ratings) == (alone.rows, alone.ratings)
    assert spread.record(-1).to_dict() == alone.record(35).to_dict()
    check_records(spread, spread.rows[::5])


def test_the_command_gives_the_same_totals_and_rows(tmp_path):
    result = cowcards.simulate(["easy", "greedy"], np.int64(9), np.int64(4), np.int64(1))
    options = "--bots", "easy,greedy", "--games", 9, "--seed", 4, "--csv", tmp_path / "games.csv"
    printed = json.loads(command("simulate", *options, "--json"))
    assert printed == json.loads(json.dumps(result.to_dict())) | {"seconds": printed["seconds"]}
    frame = pd.DataFrame(result.rows)
    assert frame.winner_name.value_counts()[result.bots].tolist() == result.wins
    written = frame.drop(columns="winner_name").assign(game=frame.game + 1)
    pd.testing.assert_frame_equal(written, pd.read_csv(tmp_path / "games.csv"), check_dtype=False)


@pytest.mark.parametrize(
    ("bots", "options"),
    [
        (["random", "random"], {}),
        (["greedy", "random", "greedy", "random"], {"rules": {"free_draw": True}}),
        (["random"] * 3, {"rules": cowbell.Rules(play_penalty_wilds=False), "move_cap": 60}),
        (["easy", "greedy"], {}),
        ([Unseeded, "greedy", Unseeded()], {"move_cap": 90}),
        (["easy", "hard"], {"game": "chickens", "rules": {"board": chickens.Board(3, 5)}}),
        ([Unseeded, "medium"], {"game": "chickens", "rules": {"target": 2}}),
    ],
)
def test_every_game_opens_as_the_record_of_its_row(bots, options):
    result = pickle.loads(pickle.dumps(cowcards.simulate(bots, 30, 1, **options)))
    check_records(result, result.rows)
    with pytest.raises(IndexError, match="0 to 29"):
        result.record(30)


@pytest.mark.parametrize("level", chickens.LEVELS)
@pytest.mark.parametrize("rules", [{}, {"places": 3, "suits": 5}, {"places": 3, "strict": True}])
def test_chickens_levels_play_as_they_do_when_handed_views(level, rules):
    class Viewing:
        def __init__(self, seed):
            self.choose = chickens.bot(level, seed).choose

        def choose(self, view): ...

    quick, viewed = (
        cowcards.simulate([bot, "medium"], 2, 1, game="chickens", rules=rules | {"target": 2})
        for bot in (level, Viewing)
    )
    assert quick.record(1).play.view(0) == viewed.record(1).play.view(0)


def test_a_seeded_object_does_not_repeat_its_luck_or_move_the_callers_generators():
    bots = [chickens.bot("hard", 1), chickens.bot("hard", 2)]
    random.seed(5)
    result = cowcards.simulate(bots, 8, 1, game="chickens")
    assert random.random() == random.Random(5).random()
    assert len({result.record(game).play.moves for game in range(8)}) == 8
    assert result.bots == ["hard", "hard 2"]


def test_a_seed_fixes_the_games_of_a_chickens_bot_that_was_made_without_one():
    bots = [chickens.bot("easy"), "easy"]
    first, second = (cowcards.simulate(bots, 8, 1, game="chickens") for _ in range(2))
    assert first.rows == second.rows
    assert len({first.record(game).play.moves[0] for game in (0, 2, 4, 6)}) > 1


def test_a_class_with_a_compiled_constructor_plays():
    class Table(dict):
        def choose(self, view):
            return view.legal[0]

    assert sum(cowcards.simulate([Table, "greedy"], 2, 1).wins) == 2


def test_a_record_tells_the_coach_the_levels_that_your_own_bot_met():
    result = cowcards.simulate([Unseeded, "Greedy", cowbell.bot("easy")], 2, 1, move_cap=5)
    assert result.record(0).bots == [None, "greedy", None]
    assert result.record(1).bots == [None, None, "greedy"]


def test_another_threads_random_numbers_change_no_game():
    class Steady:
        def choose(self, view):
            return random.choice(view.legal)

    class Interrupted(Steady):
        def choose(self, view):
            (timer := threading.Thread(target=lambda: random.sample(range(9), 2))).start()
            timer.join()
            return super().choose(view)

    steady, interrupted = (cowcards.simulate([b, "random"], 1, 1) for b in (Steady, Interrupted))
    assert steady.record(0).play.game.moves == interrupted.record(0).play.game.moves


def test_memory_does_not_grow_with_the_games():
    need(cowbell.COMPILED, "Without a C compiler this would take many minutes.")

    def peak(games):
        tracemalloc.start()
        assert cowcards.simulate(["random", "random"], games, 1, move_cap=1).games == games
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(400_000) < peak(60_000) + 200_000


@dataclass
class Picky:
    name: str = "<b>Picky</b>"
    lock: object = None

    def choose(self, view):
        return view.legal[len(view.history) // 30]


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_earliest_fault_is_raised_with_the_bots_line(jobs):
    with pytest.raises(BotError, match=r"in game 1\. IndexError.*test_tournaments\.py, line"):
        cowcards.simulate([Picky(), "random"], 40, 1, jobs)


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        ("easy,hard", {}, "list of bots"),
        (["easy"], {}, "2 to 4 bots"),
        (["easy"] * 3, {"game": "chickens"}, "Expected 2 bots"),
        (["easy", 7], {}, "7 is not a bot"),
        (["easy", "genius"], {}, "no bot called"),
        (["easy", Picky(lock=threading.Lock())], {}, "Give its class"),
        (["easy", "easy"], {"games": 0}, "games"),
        (["easy", "easy"], {"jobs": 0}, "jobs"),
        (["easy", "easy"], {"game": "chess"}, "cowbell, chickens"),
        (["easy", "easy"], {"rules": {"places": 5}}, "free_draw"),
        (["easy", "easy"], {"game": "chickens", "rules": cowbell.Rules()}, "rules"),
    ],
)
def test_bad_input_names_its_cause(bots, options, cause):
    with pytest.raises((BotError, DataError), match=cause):
        cowcards.simulate(bots, **options)


def test_results_print_as_a_table_in_which_a_name_stays_text():
    result = cowcards.league([Picky(), "random"], 2, 1, move_cap=5)
    assert "<b>Picky</b>" in str(result).splitlines()[1]
    assert "<td>&lt;b&gt;Picky&lt;/b&gt;</td>" in result._repr_html_()


def test_a_league_in_german_writes_every_figure_in_german():
    output = command("--lang", "de", "league", "--bots", "greedy,random", "--games", 3000)
    assert "Siegquote" in output
    assert all(" 1." in line and "," in line for line in output.splitlines()[1:3])


def test_importing_loads_no_game_and_one_job_loads_no_joblib():
    source = """import sys, cowcards
assert "cowcards.cowbell" not in sys.modules
cowcards.simulate(["easy", "random"], 2)
assert not {"joblib", "numpy", "rich"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", source], check=True)
