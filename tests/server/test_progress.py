"""Reviews of a player's own games, and their mistakes set again."""

import json
import time
from pathlib import Path

import pytest

from cowcards._hosts.server.reviews import Reviews
from cowcards._runtime.players.exercises import WAITS
from tests.server.people import people, table_of

DOWNLOAD = Path(__file__).parents[1] / "fixtures/progress-1/download.json"


def facts_of(who, kind):
    return [fact for fact in who.own("/data")["facts"] if fact["type"] == kind]


def blunder(api, ann, bo):
    """Ann's second guess is one that her first answer ruled out. Gives the result's id."""
    table = table_of(api, ann, bo, rules={"equal_rounds": True, "target": 1}, first=0)
    table.play("set SHSD", "guess SSHD", "guess CCCC", "guess SHSD", "set SSHD", "guess SSHD")
    return f"{table.id}/1"


def review(who, result):
    while not who.own("/reviews", {"result": result})["done"]:
        time.sleep(0.01)


def answer(who, exercise, move):
    place = {name: exercise[name] for name in ("result", "step", "round")}
    return who.own("/exercises", place | {"move": move})


def test_a_review_waits_for_an_idle_server_and_keeps_nobodys_name(api, monkeypatch):
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    result = blunder(api, ann, bo)
    assert cy.status(cy.route("/reviews"), {"result": result}) == 404
    with monkeypatch.context() as patch:
        patch.setattr(Reviews, "busy", True)
        assert not any(ann.own("/reviews", {"result": result})["done"] for _ in range(30))
    for who in (ann, ann, bo):
        review(who, result)
    (anns,), (bos,) = facts_of(ann, "review"), facts_of(bo, "review")
    assert (anns["mistakes"], bos["mistakes"]) == (["ruled-out"], [])
    assert 0 < anns["accuracy"] < bos["accuracy"]
    at_table = api.api(f"/replays/{ann.own('/replays', {'result': result})['id']}")
    assert at_table["players"] == ["Ann", "Bo"]
    assert "Bo" not in ann.own("/exercises")["next"]["names"]


def test_a_missed_mistake_comes_back_until_it_is_solved_twice(database, start):
    api = start(database)
    ann, bo = people(api, "Ann", "Bo")
    review(ann, blunder(api, ann, bo))
    first = ann.own("/exercises")["next"]
    assert (len(first["view"]["rows"]), first["view"]["hidden"]) == (1, None)
    with pytest.raises(AssertionError, match=r"four|4"):
        answer(ann, first, "guess S")
    missed = answer(ann, first, "guess CCCC")
    assert (missed["solved"], missed["better"]) == (False, None)
    better = answer(ann, first, None)["better"]
    assert answer(ann, first, better)["solved"]
    for number, wait in enumerate(WAITS, 1):
        api.wait(wait - 1)
        assert ann.own("/exercises") == {"next": None, "due": 0, "later": 1}
        api.wait(1)
        again = ann.own("/exercises")["next"]
        assert again == first | {"round": number}
        assert answer(ann, again, better)["solved"]
    assert ann.own("/exercises") == {"next": None, "due": 0, "later": 0}


def test_a_download_brings_its_replays_and_exercises_without_their_tables(database, start):
    api = start(database)
    (ann,) = people(api, "Ann")
    assert ann.load(DOWNLOAD.read_bytes()).is_success
    api.wait(7 * 86_400)
    mistakes = {(each["result"], each["step"]): each for each in facts_of(ann, "mistake")}
    rounds, games = [], set()
    while exercise := ann.own("/exercises")["next"]:
        mistake = mistakes.pop((exercise["result"], exercise["step"]))
        assert answer(ann, exercise, mistake["better"])["solved"]
        replay = api.api(f"/replays/{ann.own('/replays', {'result': exercise['result']})['id']}")
        assert replay["steps"][exercise["step"] + 1]["move"] == mistake["played"]
        assert "Ann" in replay["players"]
        rounds.append(exercise["round"])
        games.add(exercise["game"])
    assert (mistakes, games, rounds[:2]) == ({}, {"cowbell", "chickens"}, [1, 0])


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("moves", {"packed": "not zlib"}),
        ("moves", {"seat": 3}),
        ("mistake", {"step": 10**6}),
        ("mistake", {"better": "moo"}),
    ],
)
def test_a_damaged_mistake_is_passed_over(api, kind, damage):
    (ann,) = people(api, "Ann")
    api.wait(7 * 86_400)
    file = json.loads(DOWNLOAD.read_bytes())
    file["facts"] = [fact | damage if fact["type"] == kind else fact for fact in file["facts"]]
    assert ann.load(json.dumps(file).encode()).is_success
    assert ann.own("/exercises")["next"] is None
