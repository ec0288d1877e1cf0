"""The short way to the move route answers just as FastAPI's way does."""

import pytest

from cowcards._server import express


@pytest.mark.parametrize(
    ("changes", "seat", "headers", "status"),
    [
        ({}, 0, {}, 200),
        ({}, 1, {}, 422),
        ({}, None, {}, 401),
        ({"version": 0}, 0, {}, 409),
        ({"version": "3"}, 0, {}, 422),
        ({"move": "moo"}, 0, {}, 422),
        ({"moo": 1}, 0, {}, 422),
        ({}, None, {"Authorization": "Basic moo"}, 401),
        ({}, 0, {"Idempotency-Key": "k" * 201}, 422),
    ],
)
def test_both_ways_give_one_answer(api, changes, seat, headers, status):
    def answer(query):
        table = api.table("chickens", "Ann", "Bo")
        body = {"version": table.state()["version"], "move": "set SHDC"} | changes
        response = api.call(table.route(f"/moves?{query}"), body, table.tokens.get(seat), **headers)
        return response.status_code, response.json() | {"id": None, "seals": None}

    short = answer("since=2")
    assert short == answer("since=2&the=long-way")
    assert short[0] == status


def test_only_an_ordinary_move_takes_the_short_way(api, monkeypatch):
    keys, call_of = [], express.call_of
    monkeypatch.setattr(
        express, "call_of", lambda request, key: keys.append(key) or call_of(request, key)
    )
    table = api.table("chickens", "Ann", "Bo")
    for seat, (query, move) in enumerate([("since=2", "set SHDC"), ("the=long-way", "guess SSSS")]):
        body = {"version": table.state()["version"], "move": move}
        api.api(table.route(f"/moves?{query}"), body, table.tokens[seat], key=query)
    assert keys == ["since=2"]


def test_the_answer_to_a_move_is_the_state_though_it_was_pushed_too(api):
    table = api.table("cowbell", "Ann", "Bo", first=0)
    with api.socket(table, 0) as socket, api.socket(table, 1) as rival:
        rival.receive_json()
        before = socket.receive_json()
        since = f"?since={before['version']}"
        body = {"version": before["version"], "move": before["view"]["legal"][0]}
        answer = api.api(table.route(f"/moves{since}"), body, table.tokens[0])
        for seat in (0, 1):
            first, second = (api.api(table.route(since), token=table.tokens[seat]) for _ in "ab")
            assert first == second
            assert first["view"]["seat"] == seat
            assert (first == answer) == (seat == 0)
