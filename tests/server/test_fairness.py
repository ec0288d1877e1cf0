"""Seats, hosts and clocks are fair, and never dead ends."""

import pytest

from tests.server.sites import NOON, finish_game, running
from tests.serving import Table

FAMILY = "👨‍👩‍👧‍👦"


def seconds_left(table):
    state = table.state()
    return state["deadline"] - state["now"]


def names(table):
    return [seat["name"] for seat in table.state()["seats"]]


def test_time_while_the_server_is_down_is_given_back(database):
    with running(database) as api:
        table = api.table("chickens", "Ann", "Bo", clock=30)
        api.wait(10)
    with running(database, NOON + 25):
        pass  # a restart in which nobody opens the table
    with running(database, NOON + 600) as api:
        table.server = api
        api.wait(0)
        assert (seconds_left(table), table.state()["notices"]) == (20, [])
        api.wait(21)
        assert "ran out of time" in table.state()["notices"][0]["text"]


def test_time_while_the_machine_sleeps_is_given_back(api):
    table = api.table("chickens", "Ann", "Bo", clock=30)
    api.wait(10)
    api.services.clock.time += 600
    api.wait(0, up=False)
    assert (seconds_left(table), table.state()["notices"]) == (20, [])


def test_bots_play_on_after_the_machines_clock_is_set_back(tmp_path):
    with running(str(tmp_path / "t.db")) as api:
        table = api.table("chickens", "easy", "Ann", pace="slow")
    with running(str(tmp_path / "t.db"), NOON - 3600) as api:
        table.server = api
        assert table.state()["view"]["turn"] == 0
        api.wait(2)
        assert table.state()["view"]["turn"] == 1


@pytest.mark.parametrize(
    "commands", [("stand_in", "take_back"), ("leave", "take_back"), ("pause", "resume")]
)
def test_nobody_can_restart_their_own_clock(api, commands):
    table = api.table("chickens", "Ann", "Bo", clock=30, pace="slow")
    api.wait(20)
    for command in commands:
        table.command(0, command, **({"seat": 0} if command == "stand_in" else {}))
    assert seconds_left(table) == 10


def test_nobody_can_hold_off_the_bot_once_their_time_is_up(api):
    table = api.table("chickens", "Ann", "Bo", clock=30, pace="slow")
    api.wait(30)
    for _ in range(3):
        table.command(0, "stand_in", seat=0)
        table.command(0, "take_back")
        api.wait(1)
    assert table.state()["view"]["turn"] == 1


def claim(table, seat):
    made = table.server.api(table.route("/claims"), {"seat": seat, "name": "Me"})
    asker = Table(table.server, table.id)
    asker.tokens[0] = made["token"]
    return made["claim"], asker


def test_any_player_can_let_an_absent_host_back_in_but_nobody_else(api):
    table = api.table("cowbell", "Ann", "Bo", "Cy")
    (hosts, ann), (other, _) = claim(table, 0), claim(table, 2)
    answer = {"type": "answer_claim", "claim": hosts, "allow": True}
    with api.socket(table, 0) as socket:
        socket.receive_json()
        assert api.refusal(table.route("/commands"), answer, table.tokens[1])[0] == 403
    api.wait(60)
    assert [each["answerers"] for each in table.state()["claims"]] == [[1, 2], [0]]
    refused = api.refusal(table.route("/commands"), answer | {"claim": other}, table.tokens[1])
    assert refused[0] == 403
    api.api(table.route("/commands"), answer, table.tokens[1])
    assert ann.state(0)["you"] == {"seat": 0, "host": True, "claim": None}


def test_no_seat_is_granted_unanswered(api):
    table = api.table("chickens", "Ann", "easy")
    _, stranger = claim(table, 0)
    for seconds in (20, 3600):
        api.wait(seconds)
        assert (stranger.state(0)["you"]["seat"], table.state(0)["you"]["seat"]) == (None, 0)


def test_a_claim_can_be_withdrawn_and_ends_with_the_table(api):
    table = api.table("cowbell", "Ann", "Bo")
    claim(table, 1)[1].command(0, "withdraw_claim")
    assert table.state()["claims"] == []
    claim(table, 1)
    assert table.command(0, "end")["claims"] == []
    assert api.refusal(table.route("/claims"), {"seat": 1, "name": "Bo"})[0] == 409


@pytest.mark.parametrize("command", [{"type": "leave"}, {"type": "free_seat", "seat": 0}])
def test_a_host_who_stands_up_and_sits_again_is_the_host(api, command):
    table = api.table("cowbell", "Ann", "human")
    api.api(table.route("/commands"), command, table.tokens[0])
    table.tokens[0] = api.api(table.route("/seats"), {"name": "Ann"})["token"]
    assert table.state(0)["you"]["host"]


def test_a_newcomer_inherits_neither_wins_nor_deeds(api):
    table = api.table("chickens", "Ann", "Bo")
    finish_game(table)
    winner = table.state()["view"]["winner"]
    log, old_name = table.state()["log"], names(table)[winner]
    table.command(0, "free_seat", seat=winner)
    table.tokens[winner] = api.api(table.route("/seats"), {"name": "Cy"})["token"]
    state = table.state(winner)
    assert state["standings"]["titles"] == [0, 0]
    (result,) = state["standings"]["results"]
    assert (result["credited"], result["names"][winner]) == ([1 - winner], old_name)
    assert table.state()["log"] == log
    assert not any("Cy" in line or "You" in line for line in state["log"])


def test_a_stand_ins_game_is_not_credited_and_every_result_is_listed(api):
    table = api.table("chickens", "Ann", "Bo", pace="instant")
    table.command(0, "stand_in", seat=0)
    api.wait(0)
    table.command(0, "take_back")
    finish_game(table)
    for seat in (0, 1):
        table.command(seat, "rematch")
    finish_game(table)
    results = api.api(table.route("/results"))["results"]
    assert [(r["match"], r["number"], r["credited"]) for r in results] == [
        (1, 1, [1]),
        (2, 2, [0, 1]),
    ]


def test_bots_keep_their_names(api):
    table = api.table("cowbell", "Ann", "easy", "easy")
    table.command(0, "rename", name="daisy")
    assert names(table) == ["daisy 2", "Daisy", "Clover"]
    table = api.table("cowbell", "Daisy", "easy", "easy")
    table.command(0, "rename", name="Ann")
    assert names(table) == ["Ann", "Clover", "Buttercup"]


@pytest.mark.parametrize("name", ["x" * 22 + " 2", "x" * 22 + " 3", FAMILY * 24, "Ann"])
def test_people_of_one_name_are_told_apart(api, name):
    table = api.table("cowbell", *[name] * 4)
    assert len(set(names(table))) == 4
    for each in names(table):
        table.command(0, "rename", name=each)  # so each is itself a name that is allowed


@pytest.mark.parametrize(
    "name",
    ["\u3164", "\uffa0 \u115f", "\u2800", "\u200b", "\u0301", FAMILY * 25, "a" + "\u0301" * 400],
)
def test_a_blank_or_overlong_name_is_refused(api, name):
    table = api.table("cowbell", "human", "human")
    status, detail = api.refusal(table.route("/seats"), {"name": name})
    assert (status, "name" in detail) == (422, True)


def test_refusals_speak_as_players_do(api):
    table = api.table("cowbell", "Ann", "Bo")
    for token in (None, "lost"):
        assert "token" not in api.refusal(table.route("/hints"), {}, token)[1]
    assert api.refusal("/daily/2027-13-45/x")[1].startswith("That link is damaged")


@pytest.mark.parametrize("route", ["/replays", "/tables/x/claims", "/codes/BCFGHJ"])
def test_limits_count_a_homes_whole_ipv6_network(api, route):
    body = None if "codes" in route else {"seat": 0, "name": "Ann"}
    statuses = set()
    for number in range(1, 205 if route == "/replays" else 25):
        api.client._transport.client = (f"2001:db8::{number}", 1)
        statuses.add(api.call(route, body).status_code)
    assert 429 in statuses
