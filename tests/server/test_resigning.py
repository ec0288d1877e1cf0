"""Help, absence or leaving can cost only the one who chose it."""

import pytest

from tests.server.people import finish, group_of, people, table_of

WON, LOST, NOTHING = (1, 1, 1), (1, 0, 1), (0, 0, 0)


def rating(who):
    return who.own()["games"]["chickens"]["rating"]


def under_way(api, *seated, **options):
    """Seat 0 is the host, and is to guess SSSS."""
    table = table_of(api, *seated, first=0, **options)
    table.play("set SSSS", "guess CCCC")
    return table


def refusal(table, seat, kind, token=None, /, **more):
    body = {"type": kind, **more}
    return table.server.refusal(table.route("/commands"), body, token or table.tokens[seat])[0]


@pytest.mark.parametrize(
    ("kind", "more"),
    [("leave", {}), ("end", {}), ("free_seat", {"seat": 0}), ("free_seat", {"seat": 1})],
)
def test_stopping_a_rated_game_is_resigning(api, kind, more):
    ann, bo = people(api, "Ann", "Bo")
    group = group_of(ann, bo)
    table = under_way(api, ann, bo)
    assert table.state()["stakes"] == {"rated": True, "bound": [0, 1], "calling_off": []}
    state = table.command(0, kind, **more)
    assert "Ann resigned." in [notice["text"] for notice in state["notices"]]
    assert (ann.record(), bo.record()) == (LOST, WON)
    assert rating(ann) < 1000 < rating(bo)
    assert [row["won"] for row in bo.api(group)["standings"]["chickens"]] == [1, 0]


def test_a_resignation_stands_if_the_game_is_then_won(api):
    ann, bo = people(api, "Ann", "Bo")
    table = under_way(api, ann, bo, pace="slow")
    stakes = table.command(0, "leave")["stakes"]
    assert (stakes["resigned"], stakes["awarded"]) == ([0], [1])
    finish(table)
    assert (table.state()["view"]["winner"], ann.record(), bo.record()) == (0, LOST, WON)


def test_a_game_can_be_left_until_everyone_has_moved(api):
    ann, bo = people(api, "Ann", "Bo")
    table = table_of(api, ann, bo, first=0)
    table.play("set SSSS")
    assert table.state()["stakes"] == {"rated": True, "bound": [], "calling_off": []}
    table.command(0, "end")
    assert (ann.record(), bo.record()) == (NOTHING, NOTHING)


def test_a_game_is_called_off_only_if_all_agree(api):
    ann, bo = people(api, "Ann", "Bo")
    table = under_way(api, ann, bo)
    assert table.command(0, "call_off")["stakes"]["calling_off"] == [0]
    assert table.command(1, "call_off", agree=False)["stakes"]["calling_off"] == []
    table.command(0, "call_off")
    table.play("guess HHHH")  # which takes the request back
    assert not table.command(1, "call_off")["ended"]
    assert table.command(0, "call_off")["ended"]
    assert (ann.record(), bo.record()) == (NOTHING, NOTHING)

    alone = table_of(api, ann, "easy", first=0)
    api.wait(0)
    alone.play("guess CCCC")
    assert refusal(alone, 0, "call_off") == 409


def test_a_hint_costs_only_its_taker(api):
    ann, bo = people(api, "Ann", "Bo")
    for winner in (0, 1):
        table = under_way(api, ann, bo, hints=True)
        table.play("guess SSSS" if winner else "guess HHHH")
        api.api(table.route("/hints"), {}, table.tokens[0])
        if winner:
            table.play("set SSSS", "guess SSSS")
        else:
            table.play("guess SSSS", "set SSSS", *["guess CCCC"] * 5)
        finish(table, winner)
    assert (ann.record(), bo.record()) == ((2, 1, 1), (2, 1, 1))
    assert rating(ann) < 1000 < rating(bo)


def test_a_win_that_a_bot_mostly_played_is_not_the_players(api):
    ann, bo = people(api, "Ann", "Bo")
    table = table_of(api, ann, bo)
    table.command(0, "stand_in", seat=0, level="expert")
    api.wait(0)
    while (view := table.state(1)["view"])["winner"] is None:
        table.play("set SSSS" if view["phase"] == "set" else f"guess {_wrong(table)}")
        api.wait(0)
    assert (view["winner"], ann.record(), bo.record()) == (0, NOTHING, (1, 0, 0))


def _wrong(table):
    return "CCCC" if table.state(0)["view"]["hidden"] != "CCCC" else "HHHH"


def test_a_host_without_a_seat_cannot_stop_a_rated_game(api):
    ann, bo = people(api, "Ann", "Bo")
    table = table_of(api, "human", "human", first=0)
    for seat, who in enumerate((ann, bo)):
        body = {"name": who.name, "player": who.token}
        table.tokens[seat] = api.api(table.route("/seats"), body)["token"]
    table.play("set SSSS", "guess CCCC")
    assert refusal(table, None, "end", table.host_token) == 409
    assert refusal(table, None, "free_seat", table.host_token, seat=1) == 409


def test_nobody_can_hold_up_a_rated_game_for_good(api):
    ann, bo = people(api, "Ann", "Bo")
    table = under_way(api, ann, bo, pace="slow")
    api.wait(60)
    paused = table.command(0, "pause")
    assert paused["overdue_at"] == paused["now"] + 600
    assert refusal(table, 1, "resume") == 403
    api.wait(600)
    assert not table.command(1, "resume")["paused"]
    assert refusal(table, 0, "pause") == 409

    state = table.state(0)  # Ann is here
    assert state["overdue_at"] == state["now"] + 540
    assert refusal(table, 1, "stand_in", seat=0) == 409
    api.wait(600)
    table.state(0)
    assert table.command(1, "stand_in", seat=0, level="easy")["seats"][0]["stand_in"] == "medium"


@pytest.mark.parametrize("paused", [False, True])
def test_walking_away_from_a_bot_for_a_week_is_resigning(api, paused):
    (ann,) = people(api, "Ann")
    table = table_of(api, ann, "easy", first=0)
    api.wait(0)
    table.play("guess CCCC")
    api.wait(0)
    if paused:
        table.command(0, "pause")
    api.wait(7 * 86_400)
    assert ann.record() == NOTHING
    api.wait(86_400)
    assert ann.record() == LOST


def test_a_code_finds_its_table_while_it_is_in_use(api):
    table = table_of(api, "Ann", "Bo")
    code = api.api(table.route("/invite"))["code"]
    assert api.api(f"/codes/{code}")["id"] == table.id
    api.wait(3 * 86_400)
    assert api.refusal(f"/codes/{code}")[0] == 404
    assert api.api(table_of(api, "Ann", "easy").route("/invite"))["code"] is None
