"""Games with an hour or more for a turn, in which being away is normal."""

import shutil

import pytest
import sqlalchemy as sa

from cowcards._runtime.tables.clocks import time_left
from tests.server.sites import NOON, running
from tests.server.test_fairness import claim, seconds_left

HOUR, DAY, WEEK = 3600, 86_400, 604_800


def writes_of(api):
    statements = []

    @sa.event.listens_for(api.services.database.engine, "before_cursor_execute")
    def note(connection, cursor, statement, *rest):
        if not statement.startswith("SELECT"):
            statements.append(statement)

    return statements


def test_a_clock_goes_up_to_a_week(api):
    table = api.table("chickens", "Ann", "Bo", clock=WEEK)
    api.wait(DAY)
    keys = {"tables": [{"id": table.id, "token": table.tokens[0]}]}
    (summary,) = api.api("/summaries", keys)["tables"]
    assert (summary["your_turn"], summary["seconds_left"]) == (True, 6 * DAY)
    too_long = {"game": "chickens", "seats": ["human", "human"], "clock": WEEK + 1}
    assert api.refusal("/tables", too_long)[0] == 422
    told = [str(time_left(seconds)) for seconds in (1, 119, HOUR, DAY - 1, WEEK)]
    spans = ["1 second", "119 seconds", "60 minutes", "23 hours", "7 days"]
    assert told == [f"You have {span}." for span in spans]


def test_a_waiting_table_holds_no_memory_and_writes_nothing(api):
    table = api.table("chickens", "Ann", "Bo", clock=DAY)
    writes = writes_of(api)
    for seconds in [1] * 5 + [HOUR] * 11:
        api.wait(seconds)
    assert (api.services.tables.held, writes) == ({}, [])
    api.wait(13 * HOUR)
    assert any("INSERT INTO entries" in each for each in writes)
    assert "Ann ran out of time" in table.state()["notices"][0]["text"]


def test_the_clock_fires_after_a_restart_with_the_downtime_given_back(database):
    with running(database) as api:
        table = api.table("chickens", "Ann", "Bo", clock=DAY, pace="instant")
        api.wait(HOUR)
    with running(database, NOON + WEEK) as api:
        table.server = api
        api.wait(0)
        api.wait(23 * HOUR - 1)
        assert table.state()["notices"] == []
        api.wait(2)
        assert table.state()["view"]["phase"] == "guess"


@pytest.mark.parametrize(("hours", "left"), [(3, 24), (15, 12), (23, 1)])
def test_a_crash_costs_no_time_and_at_most_doubles_what_was_left(api, tmp_path, hours, left):
    table = api.table("chickens", "Ann", "Bo", clock=DAY)
    for _ in range(hours):
        api.wait(HOUR)
    for file in tmp_path.glob("tables.db*"):  # the files as a crash would leave them
        shutil.copy(file, tmp_path / file.name.replace("tables", "crashed"))
    with running(str(tmp_path / "crashed.db"), NOON + WEEK) as table.server:
        assert seconds_left(table) == left * HOUR


def test_a_process_that_joins_another_sees_no_downtime(start, postgres):
    url = postgres.new_database()
    first = start(url)
    table = first.table("chickens", "Ann", "Bo", clock=DAY)
    while first.client.portal.call(first.services.bus.alone):
        pass  # its listener starts on a thread
    first.wait(HOUR)
    table.server = start(url, now=NOON + HOUR)
    assert seconds_left(table) == 23 * HOUR


def test_nobody_loses_their_turn_or_their_role_for_being_away(api):
    table = api.table("chickens", "Ann", "Bo", clock=DAY)
    lobby = api.table("cowbell", "Ann", "Bo", "human", clock=DAY, wait_for_host=True)
    with api.socket(table, 1) as playing, api.socket(lobby, 1) as waiting:
        playing.receive_json(), waiting.receive_json()
        for _ in range(3):
            api.wait(HOUR)
        assert [each.state(1)["you"]["host"] for each in (table, lobby)] == [False, False]
    stand_in = {"type": "stand_in", "seat": 0}
    status, detail = api.refusal(table.route("/commands"), stand_in, table.tokens[1])
    assert (status, "slow game" in detail) == (409, True)
    assert table.command(0, "stand_in", seat=0)["seats"][0]["stand_in"]


def test_an_absent_host_has_a_turns_time_to_answer_a_claim(api):
    alone, rivals = (api.table("chickens", "Ann", other, clock=DAY) for other in ("easy", "Bo"))
    (_, stranger), (number, _) = claim(alone, 0), claim(rivals, 0)
    answer = {"type": "answer_claim", "claim": number, "allow": True}
    api.wait(DAY - 1)
    assert api.refusal(rivals.route("/commands"), answer, rivals.tokens[1])[0] == 403
    api.wait(2)
    assert stranger.state(0)["you"]["seat"] is None
    api.api(rivals.route("/commands"), answer, rivals.tokens[1])


def test_expiry_spares_a_running_clock_and_a_lobby_that_is_filling(start, database):
    api = start(database, expire_days=1)
    playing, lobby = (api.table("chickens", "Ann", other, clock=WEEK) for other in ("Bo", "human"))
    untimed = api.table("chickens", "Ann", "Bo")

    def statuses():
        return [api.call(table.route()).status_code for table in (playing, lobby, untimed)]

    api.wait(6 * DAY)
    assert statuses() == [200, 200, 404]
    api.wait(3 * DAY)
    assert statuses() == [200, 404, 404]
