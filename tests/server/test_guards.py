"""Limits, other sites, and input that makes no sense."""

import json
import logging

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from starlette.websockets import WebSocketDisconnect

from cowcards._hosts.server import limits
from cowcards._hosts.server.logging_setup import JsonLines
from cowcards._hosts.server.tables import held_table
from tests.server.people import group_of, match, people, table_of
from tests.server.sites import heard

REUSING = settings(suppress_health_check=list(HealthCheck))


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "https://evil.example"}, {"Origin": "null"}, {"Host": "rebound.example.org"}],
)
def test_another_site_cannot_drive_the_server(api, headers):
    table = api.table("chickens", "Ann", "Bo")
    assert api.call("/pads", {"kind": "helper"}, **headers).status_code == 403
    url = f"ws://localhost/api{table.route('/live')}"
    with pytest.raises(WebSocketDisconnect), api.client.websocket_connect(url, headers=headers):
        pass


def test_only_the_servers_own_machine_can_open_it_to_the_wifi(api):
    assert api.refusal("/network", {"open": True})[0] == 403


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/tables", b" " * 20_000, 413),
        ("/tables", iter([b" " * 9000] * 3), 413),
        ("/tables", b"[" * 10_000, 422),
        ("/tables", b"\xff\xfe{", 422),
        ("/replays", b" " * 2_000_001, 413),
        ("/replays", b"[" * 1_000_000, 422),
    ],
    ids=range(6),
)
def test_a_body_past_the_limits_is_refused(api, path, body, status):
    answer = api.client.post(f"/api{path}", content=body)
    assert (answer.status_code, answer.json()["detail"][-1]) == (status, ".")


def test_a_request_of_the_wrong_shape_is_told_what_is_wrong_and_where(api):
    pad, guess = {"kind": "helper"}, {"day": "2027-01-15", "number": 1, "row": "SSSS"}
    table = {"game": "chickens", "seats": ["human", "human"]}
    complaints = [
        ("/pads", [], "The body should be a JSON object."),
        ("/pads", {}, '"kind" is missing.'),
        ("/pads", {"kind": "x"}, "\"kind\" should be 'cowbell', 'referee' or 'helper'."),
        ("/pads", pad | {"nmes": []}, '"nmes" is not known here. Check its spelling.'),
        ("/pads", pad | {"names": "Ann"}, '"names" should be a list.'),
        ("/pads", pad | {"names": [1]}, '"names.0" should be text.'),
        ("/pads", pad | {"names": ["a"] * 17}, '"names" can have at most 16 items.'),
        ("/pads", pad | {"names": ["Ann"]}, "This scorepad takes no names."),
        ("/pads", pad | {"games": 1.5}, '"games" should be a whole number.'),
        ("/pads", pad | {"games": 0}, '"games" should be at least 1.'),
        ("/pads", pad | {"games": 100}, '"games" should be at most 99.'),
        ("/pads", pad | {"equal_rounds": 1}, '"equal_rounds" should be true or false.'),
        ("/tables", table | {"first": 4}, '"first" should be less than 4.'),
        ("/tables", table | {"rules": []}, '"rules" should be a JSON object.'),
        ("/tables/x/commands", {}, 'The body needs a "type" out of those listed at /docs.'),
        ("/daily/guesses", guess | {"day": "May"}, '"day" should be a date, such as 2027-01-15.'),
        ("/daily/guesses", guess | {"row": "S" * 101}, '"row" can have at most 100 characters.'),
        ("/replays/x?number=two", None, '"query.number" should be a whole number.'),
    ]
    for path, body, detail in complaints:
        assert api.refusal(path, body) == (422, detail)


@pytest.mark.parametrize("name", ["", " ", "x" * 25, "a\x1b[2J", "a\u202eb", "\u200b"])
def test_a_name_that_cannot_be_shown_is_refused(api, name):
    status, detail = api.refusal(
        api.table("cowbell", "human", "easy").route("/seats"), {"name": name}
    )
    assert (status, "name" in detail) == (422, True)


def test_requests_tables_and_sockets_are_limited_and_recover(start, tmp_path):
    api = start(str(tmp_path / "t.db"), limit_scale=0.005)
    table, _ = (api.table("chickens", "human", "human") for _ in "12")
    assert api.refusal("/pads", {"kind": "helper"})[0] == 429
    answers = [api.call("/network") for _ in range(15)]
    assert (answers[0].status_code, answers[-1].status_code) == (200, 429)
    assert "Retry-After" in answers[-1].headers
    api.wait(60)
    with (
        api.socket(table) as a,
        api.socket(table) as b,
    ):
        assert {socket.receive_json()["type"] for socket in (a, b)} == {"state"}
        with api.socket(table) as third:
            assert third.receive_json()["status"] == 429


def test_a_removed_route_says_that_it_is_gone(api):
    assert api.refusal("/daily/offline", {"days": []})[0] == 410


def test_one_home_on_ipv6_is_one_client():
    assert limits.subnet_of("2001:db8::1") == limits.subnet_of("2001:db8::ffff:2")
    assert limits.subnet_of("::ffff:203.0.113.5") == limits.subnet_of("203.0.113.5")


def test_a_reader_that_stalls_is_dropped():
    watcher = held_table.SocketViewer()
    for _ in range(2 * held_table.MOST_UNSENT):
        watcher.send("news")
    assert watcher.close_code == 4429
    assert len(watcher.unsent) == held_table.MOST_UNSENT + 1


def test_a_socket_that_never_says_hello_is_dropped(api):
    url = f"ws://localhost/api{api.table('chickens', 'Ann', 'Bo').route('/live')}"
    with api.client.websocket_connect(url) as socket:
        socket.send_json({"type": "ping"})
        socket.receive_json()
        api.wait(11)
        assert socket.receive_json()["status"] == 408


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["type", "token", "version", "also", "move"]), inner)
    ),
    max_leaves=5,
)


def test_no_message_and_no_move_text_breaks_or_changes_a_table(api):
    table = api.table("cowbell", "Ann", "Bo", first=0)
    before, url = table.state(0), f"ws://localhost/api{table.route('/live')}"

    @REUSING
    @given(st.binary(max_size=20) | JSON.map(json.dumps), st.text(max_size=120))
    def send(message, move):
        with api.client.websocket_connect(url) as socket:
            (socket.send_bytes if isinstance(message, bytes) else socket.send_text)(message)
            answer = heard(socket, bool)
        assert answer["type"] in ("state", "pong") or answer["status"] in (401, 422)
        body = {"version": before["version"], "move": f"play {move}?"}
        assert api.refusal(table.route("/moves"), body, table.tokens[0])[0] == 422

    send()
    assert (table.state(0)["version"], table.state(0)["view"]) == (
        before["version"],
        before["view"],
    )


def test_schemathesis_finds_no_fault(api):
    """Every operation, against a real table, pad, replay, player and group and made-up ones."""
    bystander, lobby = api.table("cowbell", "Ann", "Bo"), api.table("cowbell", "Cy", "human")
    bots, pad = (
        api.table("chickens", "easy", "hard", pace="instant"),
        api.api("/pads", {"kind": "helper"}),
    )
    api.wait(0)
    replay, before = api.api(bots.route("/replays"), {})["id"], bystander.state(0)["view"]
    ann, bo, eve, fay = people(api, "Ann", "Bo", "Eve", "Fay")
    private, _ = group_of(eve, fay), match(api, eve, fay)
    untouched = [private, f"{private}/games", f"{private}/invite", eve.route()]
    theirs = list(map(eve.api, untouched))
    group, _ = group_of(ann, bo), match(api, ann, bo)
    scorepad = api.api("/pads", {"kind": "cowbell", "names": ["Ann", "Bo"]})["id"]
    ann.api(f"{group}/pads", {"pad": scorepad})
    # A made-up value would never get past the check that the thing exists.
    named = {
        "player": bo.id,
        "pad": scorepad,
        "device": ann.on_another_device().device(),
        "invite": ann.api(f"{group}/invite")["invite"],
        "table": table_of(api, ann, "human").id,
        "game": ann.api(f"{group}/games")["games"][0]["id"],
    }
    targets = {
        "players": [(ann.id, ann.token), (eve.id, ann.token)],
        "groups": [(path.rpartition("/")[2], ann.token) for path in (group, private)],
        "device": [(None, ann.token)],
        "daily": [(None, ann.token)],
        "tables": [(lobby.id, lobby.tokens[0]), (bystander.id, lobby.tokens[0])],
        "pads": [(pad["id"], pad["token"])],
        "replays": [(replay, None)],
    }
    schema = schemathesis.openapi.from_dict(api.client.get("/openapi.json").json())
    checks = [not_a_server_error, response_schema_conformance, status_code_conformance]
    tried, succeeded = 0, set()
    # Deleting comes last, and the player last of all, so that the rest have something to work on.
    operations = sorted(
        (result.ok() for result in schema.get_all_operations()),
        key=lambda operation: (operation.method.upper() == "DELETE", -len(operation.path)),
    )
    for operation in operations:
        modes = [
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        ]
        real = targets.get([*operation.path.split("/"), ""][2], [])

        @settings(REUSING, max_examples=15, phases=[Phase.generate])
        @given(st.one_of(modes), st.sampled_from([*real, *real, (None, "x" * 32)]), st.booleans())
        def attempt(case, target, made_up):
            nonlocal tried
            tried += 1
            if target[0] and case.path_parameters:
                case.path_parameters["id"] = target[0]
            if target[1] == ann.token and not made_up:
                for part in (case.path_parameters, case.body):
                    if isinstance(part, dict):
                        part.update({name: named[name] for name in named if name in part})
            request = case.as_transport_kwargs(base_url="http://localhost")
            headers = {"Authorization": f"Bearer {target[1]}"} if target[1] else {}
            sent = {name: request.get(name) for name in ("params", "json")}
            answer = api.client.request(request["method"], request["url"], headers=headers, **sent)
            case.validate_response(answer, checks=checks)
            if answer.is_success:
                succeeded.add(case.operation.label)

        attempt()
    assert tried > 300
    assert {"GET /api/groups/{id}", "DELETE /api/players/{id}"} < succeeded
    assert list(map(eve.api, untouched)) == theirs
    assert bystander.state(0)["view"] == before


def test_metrics_and_logs_name_routes_and_hold_no_secret(api, caplog):
    caplog.set_level(logging.INFO, "cowcards")
    caplog.handler.setFormatter(JsonLines())
    table = api.table("chickens", "Ann", "Bo")
    table.play("set SHDH")
    logging.getLogger("cowcards").error("%s", table.tokens[0], exc_info=KeyError("SHDH"))
    metrics = api.client.get("/metrics").text
    assert 'cowcards_requests_total{route="make_move",status="200"} 1.0' in metrics
    assert "make_move" in [json.loads(line).get("route") for line in caplog.text.splitlines()]
    for secret in (table.id, table.tokens[0], "SHDH"):
        assert secret not in metrics + caplog.text
