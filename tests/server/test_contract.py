"""The routes that programs rely on."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

from cowcards import records
from cowcards._runtime.wire.answers import TableState
from cowcards._runtime.wire.pushes import FullMessage
from cowcards._runtime.wire.replays import Replay, ReviewProgress
from tests.browser.cowbell_tables import table_at
from tests.server.sites import finish_game, heard, new_key


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_table_goes_from_waiting_to_a_sealed_replay_and_a_review(api, game):
    table = api.table(game, "Ann", "human")
    assert (table.state()["status"], table.state()["view"]) == ("waiting", None)
    table.tokens[1] = api.api(table.route("/seats"), {"name": "Bo"})["token"]
    assert api.refusal(table.route("/seats"), {"name": "Cy"})[0] == 409
    assert api.refusal(table.route("/replays"), {})[0] == 409
    sealed = table.state()["seals"]
    assert all(seal["opening"] is None for seal in sealed)
    finish_game(table)
    assert TypeAdapter(TableState).validate_python(table.state(0))["status"] == "finished"

    route = f"/replays/{api.api(table.route('/replays'), {})['id']}"
    replay = TypeAdapter(Replay).validate_python(api.api(route))
    assert replay["check"]["verdict"] == "sound"
    assert game == "chickens" or replay["seals"][0]["commitment"] == sealed[0]["commitment"]
    text = api.call(f"{route}/record").text
    assert records.loads(text).play.over
    assert table.id not in text
    api.services.search_pool.headroom = 0.02  # under load, the coach thinks less
    while not (answer := api.api(f"{route}/review"))["review"]:
        pass
    TypeAdapter(ReviewProgress).validate_python(answer)


def test_each_refusal_has_its_status_and_changes_nothing(api):
    table, other = api.table("chickens", "Ann", "Bo"), api.table("chickens", "Cy", "Di")
    table.play("set SHDH")
    before = table.state(1)

    def status(token, move="guess SSSS", version=before["version"]):
        code, detail = api.refusal(table.route("/moves"), {"version": version, "move": move}, token)
        assert re.fullmatch(r'[A-Z"].*\.', detail)
        assert "SHDH" not in detail or "reads like" in detail
        return code

    assert status(table.tokens[1], version=before["version"] - 1) == 409
    assert status(table.tokens[0]) == status(table.tokens[1], "set CCCC") == 422
    assert status(table.tokens[1], "moo") == 422
    assert status(None) == status("wrong") == status(other.tokens[1]) == 401
    assert api.refusal(table.route(), token=other.tokens[0])[0] == 401
    assert api.refusal("/tables/" + "a" * 20)[0] == 404
    assert table.state(1) == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "poker", "seats": []}, "cowbell"),
        ({"game": "cowbell", "seats": ["human"]}, "2 to 4"),
        ({"game": "cowbell", "seats": ["human", "bot.py:Bot"]}, "expert"),
        ({"game": "chickens", "seats": ["human", "greedy"]}, "greedy"),
        ({"game": "cowbell", "seats": ["human"] * 2, "rules": {"free_drw": True}}, "free_draw"),
    ],
)
def test_a_wrong_table_is_refused_with_its_cause(api, body, cause):
    status, detail = api.refusal("/tables", body)
    assert status == 422
    assert cause in detail


def test_a_repeated_request_takes_effect_once_even_after_a_restart(start, database):
    first, keys = start(database), [new_key() for _ in range(3)]
    tokens = []

    def ask(api):
        made = api.api("/tables", {"game": "chickens", "seats": ["human", "easy"]}, key=keys[0])
        seated = api.api(f"/tables/{made['id']}/seats", {"name": "Ann"}, key=keys[1])
        tokens.append(seated["token"])
        move = {"version": 3, "move": "set SHDH"}
        state = api.api(f"/tables/{made['id']}/moves", move, tokens[0], keys[2])
        return made["id"], seated["seat"], state["view"]["history"]

    assert ask(first) == ask(first) == ask(start(database))
    assert len(set(tokens)) == 3


def test_ten_joins_for_one_seat_admit_one(start, database):
    apis = [start(database), start(database)] if "postgres" in database else [start(database)] * 2
    route = apis[0].table("cowbell", "human", "easy").route("/seats")
    for api in apis:
        # A first request builds the routes with `ast`, which Python 3.11 can't run on two threads.
        assert api.refusal(route, {"name": 1})[0] == 422
    with ThreadPoolExecutor(10) as pool:
        joins = pool.map(lambda n: apis[n % 2].call(route, {"name": f"P{n}"}), range(10))
    assert sorted(join.status_code for join in joins) == [201] + [409] * 9


def test_a_socket_gets_the_state_then_each_change_and_only_what_it_lacks(api):
    table, messages = api.table("chickens", "Ann", "Bo"), TypeAdapter(FullMessage)
    with api.socket(table, 1) as socket:
        state = messages.validate_python(socket.receive_json())
        table.play("set SHDH")
        pushed = messages.validate_python(heard(socket, lambda m: m["version"] > state["version"]))
        assert pushed["view"]["history"] == [{"type": "row-set", "seat": 0, "row": None}]
        assert "SHDH" not in json.dumps({**pushed, "view": {**pushed["view"], "legal": []}})
    table.play("guess CCCC")
    with api.socket(table, 1, version=pushed["version"]) as socket:
        assert [event["type"] for event in socket.receive_json()["view"]["history"]] == ["guessed"]


def test_watchers_and_reactions_make_no_move_stale(api):
    table = api.table("chickens", "Ann", "Bo")
    move = {"version": table.state()["version"], "move": "set SHDH"}
    with api.socket(table) as watcher:
        watcher.receive_json()
        api.api(table.route("/reactions"), {"reaction": "moo"}, table.tokens[1])
        table.command(1, "rename", name="Bob")
        assert heard(watcher, lambda message: message["type"] == "reaction")["seat"] == 1
        assert api.call(table.route("/moves"), move, table.tokens[0]).status_code == 200


def test_games_that_differ_only_in_unseen_cards_send_the_same_bytes(api):
    def sent(theirs, deck):
        table = table_at(api, "magnet-barn mad-cow-sky", theirs, deck=deck, pace="slow")
        with api.socket(table, 0) as seat, api.socket(table) as watcher:
            table.play("play magnet-barn")
            moved = [heard(s, lambda m: m["view"]["phase"] == "cover") for s in (seat, watcher)]
        move = {"version": table.state()["version"], "move": "play cat-cow-sky"}
        refusal = api.refusal(table.route("/moves"), move, table.tokens[0])
        views = [table.state(0)["view"], table.state()["view"], table.state(0)["log"]]
        hint = api.api(table.route("/hints"), {}, table.tokens[0])
        return json.dumps([[(m["view"], m["log"]) for m in moved], refusal, views, hint])

    assert sent("cat-cow-sky tippin-cw", "cowbell") == sent("sea-cow-sky beef-it-up", "magnet-sky")


def test_each_game_and_each_row_has_a_secret_of_its_own(api):
    games = [api.table("cowbell", "Ann", "Bo") for _ in "12"]
    assert games[0].state(0)["view"]["hand"] != games[1].state(0)["view"]["hand"]
    match = api.table("chickens", "Ann", "Bo")
    match.play("set SSSS", "guess SSSS", "set SSSS")
    found, hidden = match.state(0)["seals"]
    assert found["commitment"] != hidden["commitment"]
    assert (found["opening"][-5:], hidden["opening"]) == (":SSSS", None)


def test_tokens_and_keys_are_stored_only_as_digests(api, tmp_path):
    table, key = api.table("cowbell", "Ann", "human"), new_key()
    token = api.api(table.route("/seats"), {"name": "Bo"}, key=key)["token"]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("tables.db*"))
    assert table.id.encode() in stored
    assert not any(secret.encode() in stored for secret in (token, key, table.tokens[0]))


def test_a_hint_takes_the_rivals_from_the_table(api):
    def hint(rival):
        table = api.table("cowbell", "Ann", rival, first=0, hints=True)
        return api.api(table.route("/hints"), {}, table.tokens[0])

    bots, people = hint("hard"), hint("Bo")
    assert bots["options"][0]["move"] == bots["move"]
    assert "these bots" in bots["assumed"]
    assert "people play like" in people["assumed"]
