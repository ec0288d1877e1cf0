"""`simulate --game chickens`, `league`, `join --bot`, and faults that `repeat` brings back."""

import json
import random
import shlex
import subprocess
import time
from itertools import combinations
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cowcards import chickens, cowbell, records
from cowcards._cli.commands import app
from cowcards._simulation.elo import ratings
from tests.cli.command import COMMAND, cowcards

FAULTS = Path(__file__).parents[1] / "fixtures/faults-1"
# They fail on a count and a random number, so the last view alone would not bring the fault back.
BOTS = """
import random

class Raises:
    def __init__(self, seed):
        self.own, self.asked = random.Random(seed), 0

    def choose(self, view):
        self.asked += 1
        move = self.own.choice(view.legal)
        return move if self.asked < 4 else self.fail(f"{self.own.random()} {random.random()}")

    def fail(self, mark):
        raise KeyError(mark)

class Cheats(Raises):
    def fail(self, mark):
        return "play cowbell"
"""


def run(*arguments, status=0):
    """In this process, which is much quicker than starting another."""
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def figures(*arguments):
    return json.loads(run(*arguments, "--json")) | {"seconds": None}


@pytest.fixture
def bots(tmp_path):
    (path := tmp_path / "my bots.py").write_text(BOTS)
    return path


def test_chickens_has_the_same_json_and_takes_its_own_rules():
    options = "simulate", "--game", "chickens", "--bots", "hard,easy", "--games", 12, "--seed", 1
    result = figures(*options)
    assert result.keys() == figures("simulate", "--games", 2).keys()
    assert result["wins"][0] > 9
    assert result == figures(*options)
    rules = "--rule", "places=3", "--rule", "equal-rounds", "--rule", "scoring=alternative"
    wanted = {"places": 3, "equal_rounds": True, "scoring": "alternative"}
    assert wanted.items() <= figures(*options, *rules)["rules"].items()
    assert "Points a match" in run(*options)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --game chess", "not a game"),
        ("simulate --game chickens --bots easy,easy,easy", "takes 2 bots"),
        ("simulate --game chickens --bots greedy,random", "expert"),
        ("simulate --game chickens --bots expert:9,easy", "no rollouts"),
        ("simulate --game chickens --rule free_draw", "scoring"),
        ("simulate --game chickens --rule places=many", "places"),
        ("league --bots easy", "2 to 64"),
        ("league --bots easy,medium,genius", "genius"),
        ("join link --bot easy --watch", "needs a seat"),
        ("repeat missing.json --bot easy", "missing.json"),
    ],
)
def test_bad_input_names_its_cause(line, cause):
    output = run(*line.split(), status=2)
    assert cause in output
    assert "Pair" not in output


def test_two_ratings_have_their_closed_form_and_a_sweep_is_finite():
    first, second = ratings([[0, 7500], [2500, 0]])
    assert first.elo - second.elo == pytest.approx(190.8, abs=0.1)  # 400 log10(3)
    assert first.high - first.elo == pytest.approx(1.96 * 173.72 / 1875**0.5 / 2, abs=0.01)
    swept = ratings([[0, 10**9, 10**9], [0, 0, 10**9], [0, 0, 0]])
    assert swept[0].low > swept[1].high > swept[1].low > swept[2].high


def test_the_intervals_cover_the_true_ratings():
    true, chance, covered = [1300, 1480, 1520, 1700], random.Random(1), 0
    for _ in range(300):
        wins = [[0] * 4 for _ in true]
        for a, b in combinations(range(4), 2):
            rate = 1 / (1 + 10 ** ((true[b] - true[a]) / 400))
            wins[a][b] = sum(chance.random() < rate for _ in range(60))
            wins[b][a] = 60 - wins[a][b]
        covered += sum(r.low <= elo <= r.high for r, elo in zip(ratings(wins), true, strict=True))
    assert covered / 1200 == pytest.approx(0.95, abs=0.02)


def test_a_league_ranks_its_bots_alike_for_any_jobs(tmp_path):
    options = "--game", "chickens", "--games", 10
    league = "league", *options, "--bots", "easy,hard,medium", "--seed", 1
    result = figures(*league)
    assert [each["bot"] for each in result["ratings"]] == ["hard", "medium", "easy"]
    assert all(each["low"] < each["elo"] < each["high"] for each in result["ratings"])
    assert result == figures(*league, "--jobs", 2)
    pair = result["pairs"][2]
    alone = figures("simulate", *options, "--bots", "hard,medium", "--seed", pair["seed"])
    assert (result["games"], pair["wins"]) == (30, alone["wins"])
    assert "Pair 3 of 3: hard" in run(*league, "--plot", tmp_path / "league.svg")
    assert "Elo ratings" in (tmp_path / "league.svg").read_text()


def repeated(output):
    """Runs the command that ends a report. Gives the position, the file and what was printed."""
    *_, position, _, command = output.splitlines()
    arguments = shlex.split(command)[1:]
    return json.loads(position), Path(arguments[1]), run(*arguments, status=2)


@pytest.mark.parametrize(("command", "game"), [("simulate", "cowbell"), ("league", "chickens")])
def test_a_fault_in_a_tournament_repeats(bots, command, game):
    options = command, "--game", game, "--seed", 1, "--bots"
    output = run(*options, f"easy,{bots}:Raises", status=2)
    position, file, again = repeated(output)
    assert output.splitlines()[0].partition("KeyError")[2] in again
    assert "in fail" in again
    read = cowbell.Game.from_position if game == "cowbell" else chickens.Match.from_record
    assert read(position).turn == 1
    assert "which is legal" in run("repeat", file, "--bot", "easy")

    output = run(*options, f"{bots}:Cheats,easy", status=2)
    reason = output.splitlines()[0].partition("in game 1.")[2]
    assert f"chose play cowbell.{reason}" in repeated(output)[2]


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_fault_at_a_table_repeats_from_the_view_and_the_seat_is_kept(server, bots, game):
    table = server.table(game, "human", "easy", pace="instant", **SHORT[game])
    link = server.local_url + table.path
    assert "no class" in run("join", link, "--bot", f"{bots}:Nobody", status=2)
    output = run("join", link, "--bot", f"{bots}:Raises", status=2)
    view, file, again = repeated(output)
    assert again.splitlines()[-1] in output
    saved = json.loads(file.read_bytes())
    assert (saved["position"], {each["seat"] for each in saved["views"]}) == (None, {0})
    assert (
        view["hand_sizes" if game == "cowbell" else "rows"]
        == (table.state()["view"]["hand_sizes" if game == "cowbell" else "rows"])
    )
    assert table.state()["seats"][0]["name"] == "Raises"
    assert "no open seat" in run("join", link, "--bot", "easy", status=1)

    (mended := bots.with_name("mended.py")).write_text(MENDED.format(game=game))
    run("join", link, "--bot", f"{mended}:Raises")
    assert table.state()["status"] == "finished"


SHORT = {"cowbell": {}, "chickens": {"rules": {"target": 3}}}
MENDED = """
from cowcards import {game}

class Raises:
    def choose(self, view):
        return {game}.bot("hard", 1).choose(view)
"""


def test_two_copies_of_a_bot_take_a_seat_each_and_play_a_series(server):
    table = server.table("cowbell", "human", "human", pace="instant", games=2)
    arguments = "join", server.local_url + table.path, "--bot", "hard:2"
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL) as other:
        try:
            cowcards(*arguments, timeout=200)
            assert other.wait(60) == 0
        finally:
            other.kill()
    state = table.state()
    assert sorted(seat["name"] for seat in state["seats"]) == ["hard", "hard 2"]
    assert len(state["standings"]["results"]) == 2


def test_a_bot_stays_for_a_rematch_and_counts_as_a_bot(server):
    ann = server.api("/players", {"name": "Ann"})
    table = server.table("chickens", "human", "human", pace="instant", rules={"target": 1})
    table.tokens[0] = server.api(table.route("/seats"), {"player": ann["token"]})["token"]

    def play_match(number):
        while len(server.api(table.route("/results"))["results"]) < number:
            view = table.state(0)["view"]
            if view and view["legal"]:
                table.play(view["legal"][0])
            time.sleep(0.02)

    command = [*COMMAND, "join", server.local_url + table.path, "--bot", "hard"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as bot:
        try:
            play_match(1)
            assert any("stays for a rematch" in line for line in bot.stdout)
            assert not table.state()["seats"][1]["ready"]
            table.command(0, "ready")
            play_match(2)
            table.command(0, "leave")
            assert bot.wait(60) == 0
        finally:
            bot.kill()
    results = server.api(f"/players/{ann['id']}/results", token=ann["token"])["results"]
    assert [result["level"] for result in results] == ["program", "program"]


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_stored_fault_opens_and_damage_is_named(game, tmp_path):
    assert "which is legal" in run("repeat", FAULTS / f"{game}.json", "--bot", "easy")
    whole = json.loads((FAULTS / f"{game}.json").read_bytes())
    for key in whole.keys() - {"position", "bot"}:
        for wrong in ("?", [], [1, 2, 3]):
            (path := tmp_path / "damaged.json").write_text(json.dumps(whole | {key: wrong}))
            assert "can't be read" in run("repeat", path, "--bot", "easy", status=2)


def test_your_own_bot_plays_chickens_in_the_terminal_and_its_fault_keeps_the_game(bots, tmp_path):
    (mended := bots.with_name("mended.py")).write_text(MENDED.format(game="chickens"))
    play = "play", "chickens", "--pause", 0, "--target", 2, "--seed", 1, "--save"
    run(*play, tmp_path / "won.json", "--players", f"{mended}:Raises,easy")
    assert records.load(tmp_path / "won.json").play.over
    output = run(*play, tmp_path / "kept.json", "--players", f"{bots}:Cheats,easy", status=1)
    assert "chose play cowbell, which isn't legal now" in " ".join(output.split())
    assert records.load(tmp_path / "kept.json").play.moves
