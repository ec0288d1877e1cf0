"""Protocol 2: moves on the socket, and lean pushes."""

import asyncio
import json
from contextlib import ExitStack
from random import Random
from statistics import median

import pytest
from pydantic import TypeAdapter

from cowcards._runtime.wire.pushes import LeanMessage
from cowcards.chickens import ROWS
from tests.runtime.mirror import Mirror
from tests.server.sites import heard, new_key

MESSAGE = TypeAdapter(LeanMessage)


def send(socket, version, move, key=None):
    socket.send_json({"type": "move", "key": key or new_key(), "version": version, "move": move})


def answer(socket):
    return heard(socket, lambda message: message["type"] in ("moved", "refused"))


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_whole_game_on_the_socket_with_small_pushes(start, database, game):
    api, chance, sizes = start(database), Random(1), []
    table = api.table(
        game, "Ann", "Bo", rules={"scoring": "alternative"} if game == "chickens" else {}
    )
    mirrors = {seat: Mirror() for seat in (0, 1, None)}

    def catch_up(seat, version):
        while mirrors[seat].table is None or mirrors[seat].table["version"] < version:
            text = sockets[seat].receive_text()
            message = MESSAGE.validate_python(json.loads(text))
            sizes.extend([len(text.encode())] * (message["type"] == "change" and seat is not None))
            if message["type"] != "moved":
                mirrors[seat].receive(json.loads(text))

    with ExitStack() as stack:
        sockets = {s: stack.enter_context(api.socket(table, s, protocol=2)) for s in mirrors}
        version = table.state()["version"]
        while True:
            for seat in mirrors:
                catch_up(seat, version)
            if mirrors[0].table["status"] == "finished":
                break
            (mover,) = (seat for seat, mirror in mirrors.items() if mirror.table["legal"])
            move = chance.choice(mirrors[mover].table["legal"])
            send(
                sockets[mover],
                version,
                f"{move} {chance.choice(ROWS)}" if game == "chickens" else move,
            )
            version += 1
        for seat, mirror in mirrors.items():
            mirror.assert_shows(table.state(seat))
    assert median(sizes) < 500


def test_a_refusal_has_the_status_of_http_and_leaves_the_socket_open(api):
    table = api.table("chickens", "Ann", "Bo")
    version = table.state()["version"]
    with api.socket(table, 0, protocol=2) as ann, api.socket(table, protocol=2) as watcher:
        for socket, asked, status in [
            (watcher, {"version": version, "move": "set SSSS"}, 401),
            (ann, {"version": version - 1, "move": "set SSSS"}, 409),
            (ann, {"version": version, "move": "guess SSSS"}, 422),
            (ann, {"version": "soon", "move": "set SSSS"}, 422),
            (ann, {"move": "set SSSS"}, 422),
        ]:
            socket.send_json({"type": "move", "key": "k", **asked})
            token = table.tokens[0] if socket is ann else None
            over_http = api.refusal(table.route("/moves"), asked, token)
            refused = {"type": "refused", "key": "k", "status": status, "detail": over_http[1]}
            assert (answer(socket), over_http[0]) == (refused, status)
        send(ann, version, "set SSSS", "k")
        assert answer(ann) == {"type": "moved", "key": "k", "version": version + 1}


def test_a_key_holds_across_the_socket_and_http(api):
    table = api.table("chickens", "Ann", "Bo")
    table.play("set SHDC")
    version = table.state()["version"]
    with api.socket(table, 1, protocol=2) as socket:
        for _ in range(2):
            send(socket, version, "guess SSSS", "k")
            assert answer(socket) == {"type": "moved", "key": "k", "version": version + 1}
        move = {"version": version, "move": "guess SSSS"}
        assert api.api(table.route("/moves"), move, table.tokens[1], "k")["version"] == version + 1
        send(socket, version + 1, "guess HHHH", "k")
        assert answer(socket)["status"] == 422
    assert len(table.state()["view"]["rows"]) == 1


def test_a_client_that_returns_gets_only_what_it_missed(api):
    table, mirror = api.table("chickens", "Ann", "Bo"), Mirror()
    table.play("set SHDC")
    for _ in range(2):
        version = mirror.table and mirror.table["version"]
        with api.socket(table, 1, protocol=2, version=version) as socket:
            state = socket.receive_json()
            mirror.receive(state)
            mirror.assert_shows(table.state(1))
        table.play("guess SSSS")
    assert (state["history_from"], len(state["events"])) == (1, 1)


@pytest.mark.parametrize("protocol", [1, 3, "2", None])
def test_any_other_protocol_gets_whole_views(api, protocol):
    table = api.table("chickens", "Ann", "Bo")
    with api.socket(table, 1, protocol=protocol) as socket:
        socket.receive_json()
        table.play("set SHDC")
        assert len(socket.receive_json()["view"]["legal"]) == 256


def test_a_flood_of_hellos_lets_other_tables_play_between_them(api):
    flooded, other = api.table("chickens", "Ann", "Bo"), api.table("chickens", "Cy", "Di")
    with api.socket(flooded) as socket:
        for _ in range(250):
            socket.send_json({})
        other.play("set SHDC")
        # Had the hellos all been answered first, none would be left to show this.
        flooded.play("set SHDC")
        for answered in range(251):  # noqa: B007
            if socket.receive_json()["view"]["phase"] == "guess":
                break
    assert answered < 250


def test_a_move_is_seen_through_if_its_socket_ends_while_it_is_stored(api, monkeypatch):
    table, tables = api.table("chickens", "Ann", "Bo"), api.services.tables
    append, stored = tables.logs.append, asyncio.Event()

    async def slow_append(entries):
        for viewer in tables.held[table.id].viewers:
            viewer.dismiss(429, "Too slow.")
        await stored.wait()
        await append(entries)

    monkeypatch.setattr(tables.logs, "append", slow_append)
    with api.socket(table, 0, protocol=2) as socket:
        send(socket, socket.receive_json()["version"], "set SHDC")
        assert socket.receive_json()["type"] == "error"
    api.client.portal.call(stored.set)
    assert table.state(0)["view"]["hidden"] == "SHDC"
