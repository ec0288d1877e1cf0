"""A replay is worked out once, apart from pads and the daily row, and goes when it expires."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cowcards import records
from cowcards._hosts.server import replay_cache
from cowcards._runtime.replays import Replays
from cowcards._storage import upkeep
from tests.server.sites import NOON, finish_game, new_key

FIXTURE = Path(__file__).parents[1] / "fixtures/format-1"


def upload(api, game):
    made = api.client.post("/api/replays", content=(FIXTURE / f"{game}.json").read_bytes())
    return f"/replays/{made.json()['id']}"


@pytest.fixture
def work(monkeypatch):
    """Counts each time that a record is parsed, written or laid out."""
    counts = Counter()

    def count(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: counts.update([name]) or real(*given))

    for owner, name in [(records, "loads"), (records, "dumps"), (Replays, "lay_out")]:
        count(owner, name)
    return counts


def test_repeated_requests_do_no_more_work(api, work):
    table = api.table("chickens", "Ann", "Bo")
    finish_game(table)
    for _ in range(3):
        route = f"/replays/{api.api(table.route('/replays'), {})['id']}"
        watched, seated = api.api(route), api.api(f"{route}?seat=1")
        assert api.call(route, **{"Accept-Encoding": "identity"}).json() == watched
        api.api(f"{route}/review")
        api.api(f"{route}/tables", {"name": "Cy", "step": 1, "seat": 0})
        assert api.refusal(f"{route}?seat=2")[0] == 422
    assert (watched["seat"], seated["seat"]) == (None, 1)
    assert work == {"dumps": 1, "loads": 1, "lay_out": 2 + 3}  # a refusal is not remembered


def test_simultaneous_requests_share_their_work_and_hold_up_no_pad(api, work, monkeypatch):
    route, replays = upload(api, "cowbell"), api.services.replays
    go_on, arrived, once = threading.Event(), threading.Semaphore(0), replays._once
    monkeypatch.setattr(replays, "_once", lambda *given: arrived.release() or once(*given))
    api.client.portal.start_task_soon(replays.threads.run_for, "203.0.113.5", go_on.wait)
    work.clear()
    with ThreadPoolExecutor(40) as clients:
        try:
            answers = [clients.submit(api.call, route) for _ in range(40)]
            assert all(arrived.acquire(timeout=60) for _ in answers)
            pad = api.api("/pads", {"kind": "helper"})
            assert len(api.api(f"/pads/{pad['id']}")["helper"]["possible"]) == 256
            assert api.api("/daily", {}, new_key())["rows"] == []
            assert not any(answer.done() for answer in answers)
        finally:
            go_on.set()
    assert {answer.result().status_code for answer in answers} == {200}
    assert work == {"loads": 1, "lay_out": 1}


def test_the_least_recently_used_makes_room(api, work, monkeypatch):
    route = upload(api, "chickens")
    monkeypatch.setattr(replay_cache, "MOST_BYTES", 100)
    work.clear()
    for seat in (0, 0, 1, 0):
        api.api(f"{route}?seat={seat}")
    assert work == {"loads": 3, "lay_out": 3}


def test_nothing_outlives_a_replay_that_another_process_expired(api):
    route = upload(api, "chickens")
    tails = ["", "/review", "/record", "/invite"]
    assert {api.call(route + tail).status_code for tail in tails} == {200}
    with api.services.database.engine.begin() as connection:
        upkeep.expire(NOON + 1, connection)
    assert {api.call(route + tail).status_code for tail in tails} == {404}
    assert api.refusal(f"{route}/tables", {"name": "Cy", "step": 1, "seat": 0})[0] == 404
