"""Undo and the helping hand. `test_any_commands.py` mixes them with every other command."""

import json
from pathlib import Path

from cowcards import _seals
from cowcards._runtime.tables import snapshots
from cowcards._runtime.tables.archive import Excerpt
from tests.browser.cowbell_tables import table_at
from tests.server.people import finish, people, table_of


def status(table, seat, kind, /, **fields):
    body = {"type": kind, **fields}
    return table.server.call(table.route("/commands"), body, table.tokens[seat]).status_code


def test_alone_every_move_goes_back_with_the_bots_replies(api):
    table = api.table("cowbell", "Ann", "easy", first=0, pace="instant")
    views = []
    while len(views) < 3:
        views.append(table.state(0)["view"])
        table.play(views[-1]["legal"][0])
        api.wait(0)
    seen = table.state()["version"]
    assert table.command(0, "undo", version=seen)["view"] == views.pop()
    assert status(table, 0, "undo", version=seen) == 409
    stale = {"version": seen, "move": "draw"}
    assert api.call(table.route("/moves"), stale, table.tokens[0]).status_code == 409
    while views:
        assert table.command(0, "undo")["view"] == views.pop()
    assert status(table, 0, "undo") == 409


def test_a_run_of_draws_goes_back_as_one_move(api):
    table = table_at(
        api,
        "holy-cow-barn cat-cow-barn",
        "sea-cow-barn mad-cow-barn",
        pile="brown-cow-sky",
        deck="sea-cow-field mad-cow-field cat-cow-sky",
    )
    before = table.state(0)
    draw = {"version": before["version"], "move": "draw", "until_playable": True}
    api.api(table.route("/moves"), draw, table.tokens[0])
    api.wait(0)
    assert len(table.state(0)["view"]["hand"]) == 5
    assert table.command(0, "undo")["view"] == before["view"]


def test_among_people_it_is_on_for_one_shared_device_and_never_a_peek(api):
    table = api.table("chickens", "Ann", "Bo", first=1)
    table.play("set SSSS")
    assert status(table, 0, "undo") == 403
    api.api(table.route("/roles"), {"tokens": list(table.tokens.values())})
    assert status(table, 1, "undo") == 409
    assert table.command(0, "undo")["seals"] == []
    table.play("set HHHH", "guess SSSS")
    assert [status(table, seat, "undo") for seat in (0, 1)] == [409, 409]

    refused = api.table("chickens", "Ann", "Bo", first=1, undo=False)
    api.api(refused.route("/roles"), {"tokens": list(refused.tokens.values())})
    refused.play("set SSSS")
    assert status(refused, 0, "undo") == 403


def test_an_undo_gives_no_more_time(api):
    table = api.table("chickens", "Ann", "Bo", first=1, undo=True, clock=30)
    api.wait(20)
    table.play("set SSSS")
    api.wait(5)
    state = table.command(0, "undo")
    assert state["deadline"] - state["now"] == 10


def test_after_an_undo_a_win_is_unrated_and_a_loss_is_rated(api):
    ann, bo = people(api, "Ann", "Bo")
    for winner, record in ((0, (1, 1, 0)), (1, (2, 1, 1))):
        table = table_of(api, ann, bo, first=1, undo=True)
        table.play("set HHHH")
        table.command(0, "undo")
        finish(table, winner)
        assert ann.record() == record


def test_the_helping_hand_is_one_seats_and_cannot_unrate_a_game_in_play(api):
    ann, bo = people(api, "Ann", "Bo")
    rated = table_of(api, ann, bo)
    assert status(rated, 0, "helping_hand", seat=1) == 409

    table = table_of(api, ann, bo, first=1, wait_for_host=True)
    assert status(table, 1, "helping_hand", seat=1) == 403
    table.command(0, "helping_hand", seat=1)
    assert not table.command(0, "start")["stakes"]["rated"]
    assert [seat.get("helped") for seat in table.state()["seats"]] == [None, True]
    assert api.call(table.route("/hints"), {}, table.tokens[0]).status_code == 403
    table.play("set SSSS")
    notices = table.state()["notices"]
    table.play(api.api(table.route("/hints"), {}, table.tokens[1])["move"])
    assert table.state()["notices"] == notices
    assert "helped" not in table.command(1, "helping_hand", seat=1, on=False)["seats"][1]


def test_a_stored_log_with_undos_opens():
    log = json.loads((Path(__file__).parents[1] / "fixtures/undo/log.json").read_bytes())
    table, _ = snapshots.replay("t", log)
    record = Excerpt(table, 1).record(log)
    assert list(map(str, record.play.moves)) == ["set SSSS", "guess CCCC", "guess SSSS"]
    assert _seals.check(record) == 1
    assert [seat.helped for seat in table.seats] == [False, True]
