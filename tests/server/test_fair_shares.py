"""One client can't take the server from the rest, and a whole school is not refused."""

import asyncio
import json
import threading
from types import SimpleNamespace

import sqlalchemy as sa

from cowcards import chickens, records
from cowcards._hosts.server import loop_shares, reviews, shared_threads
from cowcards._hosts.server.shared_threads import UNWATCHED, Turns
from cowcards._runtime.games.chickens import Chickens
from cowcards._runtime.games.interface import ReviewPart
from cowcards._storage import replays, schema
from tests.server.people import people
from tests.server.sites import new_key


def come_from(api, address):
    api.client._transport.client = (address, 1)


def record(note):
    match = chickens.Match()
    for move in ("set CCCC", "guess CCCC"):
        match.play(chickens.parse_move(move))
    return records.Record(match, ["Ann", "Bo"], notes={"note": note}).to_dict()


def upload(api, note):
    return api.client.post("/api/replays", content=json.dumps(record(note), ensure_ascii=False))


def test_clients_take_turns_and_unwatched_tables_come_last():
    async def run():
        turns, order = Turns(total=1, per_client=1), []

        async def job(client, rank):
            await turns.take(client, rank)
            await asyncio.sleep(0)
            order.append((client, rank))
            turns.give_back(client)

        asked = [("a", 0), (UNWATCHED, 0), ("a", 1), ("a", 0), ("a", 9), ("b", 0), ("b", 0)]
        jobs = [asyncio.create_task(job(*each)) for each in asked]
        await asyncio.sleep(0)
        jobs[4].cancel()
        await asyncio.gather(*jobs, return_exceptions=True)
        assert turns.jobs == turns.clients == 0
        return order

    expected = [("a", 0), ("b", 0), ("a", 0), ("b", 0), ("a", 1), (UNWATCHED, 0)]
    assert asyncio.run(run()) == expected


def test_a_burst_of_slow_requests_lets_another_clients_through(monkeypatch):
    now = 1.0
    monkeypatch.setattr(loop_shares, "time", SimpleNamespace(perf_counter=lambda: now))

    async def run():
        shares, order = loop_shares.LoopShares(), []

        async def request(client):
            nonlocal now
            await shares.wait(client)
            now += 2 * loop_shares.SHARE_SECONDS
            order.append(client)

        await asyncio.gather(*map(request, "a" * 100 + "b"))
        return "".join(order)

    assert asyncio.run(run()) == "ab" + "a" * 99


def test_stuck_searches_of_one_client_hold_up_nobody_else(api, monkeypatch):
    go_on, choose = threading.Event(), Chickens.choose

    def slow_expert(self, level, view, effort):
        assert level != "expert" or go_on.wait(60)
        return choose(self, level, view, effort)

    monkeypatch.setattr(Chickens, "choose", slow_expert)
    monkeypatch.setattr(shared_threads, "MOST_WAITING_A_CLIENT", 8)
    pool = api.services.search_pool
    try:
        for _ in range(8):
            api.table("chickens", "expert", "expert")
            api.table("chickens", "expert", "Ann")
        own = api.table("chickens", "Ann", "easy")
        assert api.refusal(own.route("/hints"), {}, own.tokens[0])[0] == 429
        assert pool.effort("203.0.113.5") < 1 == pool.effort("203.0.113.6")
        assert pool.threads.turns.jobs_of(UNWATCHED) == 8

        come_from(api, "203.0.113.6")
        other = api.table("chickens", "Bo", "easy")
        assert api.api(other.route("/hints"), {}, other.tokens[0])["move"]
    finally:
        go_on.set()


def test_a_search_is_dropped_once_its_table_has_moved_on(api, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(Chickens, "choose", lambda *_: go_on.wait(60) and "set SSSS")
    table = api.table("chickens", "Ann", "Bo")
    try:
        for _ in range(20):
            table.command(0, "stand_in", seat=0)
            table.command(0, "take_back")
        assert api.services.search_pool.threads.turns.jobs <= 4
    finally:
        go_on.set()


def test_a_long_review_gives_way_to_others_even_from_its_own_address(api, monkeypatch):
    def review(self, record, game, effort):
        while record.notes["note"].startswith("endless"):
            threading.Event().wait(0.002)
            yield ReviewPart(0.5)
        yield ReviewPart(1, "reviewed")

    monkeypatch.setattr(Chickens, "review", review)
    monkeypatch.setattr(reviews, "TURN_SECONDS", 0.005)
    monkeypatch.setattr(reviews, "MOST_WAITING_A_CLIENT", 9)

    def ask(note):
        return api.call(f"/replays/{upload(api, note).json()['id']}/review")

    def finishes(note):
        path = ask(note).url.path.removeprefix("/api")
        return any(api.api(path)["review"] for _ in range(2000))

    assert {ask(f"endless {number}").status_code for number in range(8)} == {200}
    assert finishes("mine")
    assert [ask(note).status_code for note in ("endless 8", "one too many")] == [200, 429]
    come_from(api, "203.0.113.6")
    assert finishes("theirs")


def test_records_documents_and_results_share_one_allowance_of_bytes(start, tmp_path):
    api = start(str(tmp_path / "t.db"), limit_scale=0.02)  # one megabyte
    (ann,) = people(api, "Ann")
    kept = upload(api, "é" * 400_000).json()["id"]
    assert "é" * 400_000 in api.call(f"/replays/{kept}/record").text
    with api.services.database.engine.connect() as db:
        assert len(db.scalar(sa.select(schema.replays.c.body))) < 800_000
    refused = upload(api, "x" * 400_000)
    assert (refused.status_code, int(refused.headers["Retry-After"]) > 60) == (429, True)
    assert "not saved" in refused.json()["detail"]
    assert upload(api, "é" * 400_000).status_code == 201  # which stores nothing new

    assert upload(api, "x" * 199_300).status_code == 201
    result = {"id": "x" * 30, "game": "chickens", "won": True, "ended_at": 1}
    assert ann.status(ann.route("/results"), {"results": [result] * 20}) == 429
    assert 429 in [api.call("/pads", {"kind": "helper"}).status_code for _ in range(6)]
    api.wait(3600)
    assert ann.own("/results", {"results": [result]})["counted"] == 1


def test_tables_logs_have_an_allowance_of_bytes(start, tmp_path):
    api = start(str(tmp_path / "t.db"), limit_scale=0.01)  # one megabyte, and 30 requests
    table = api.table("cowbell", "Ann", "human")
    api.services.limits.logged("203.0.113.5", 995_000)
    rename = {"type": "rename", "name": "👩‍👩‍👧" * 24}
    answers = [api.call(table.route("/commands"), rename, table.tokens[0]) for _ in range(12)]
    assert (answers[0].status_code, answers[-1].status_code) == (200, 429)
    assert "not saved" in answers[-1].json()["detail"]
    api.wait(int(answers[-1].headers["Retry-After"]))
    table.command(0, "rename", name="Ann")


def test_a_record_that_an_earlier_release_escaped_still_opens():
    assert replays.text_of(json.dumps('{"name": "Zoë"}')) == '{"name": "Zoë"}'


def test_bots_that_play_alone_slow_down_past_their_allowance(start, tmp_path):
    api = start(str(tmp_path / "t.db"), limit_scale=0.005)  # 100 moves, then 6 a minute
    table = api.table("cowbell", "random", "random", games=50, pace="instant")
    api.wait(0)
    assert 100 <= (version := table.state()["version"]) < 110
    api.wait(60)
    assert version < table.state()["version"] < 120


def test_a_school_of_100_behind_one_address_is_never_refused(start, tmp_path):
    """The clock stands still, so all of this is at once."""
    api = start(str(tmp_path / "t.db"), limit_scale=1)
    limits, address = api.services.limits, "203.0.113.5"
    lobby = api.table("cowbell", "human", "human")
    code = api.api(lobby.route("/invite"))["code"]
    for number in range(100):
        api.api("/players", {"name": f"Pupil {number}"})
        api.api(f"/codes/{code}")
        api.api("/tables", {"game": "cowbell", "seats": ["human", "easy"]})
        api.api("/pads", {"kind": "cowbell", "names": ["Ann", "Bo"]})
        api.api("/daily", {}, new_key())
        assert upload(api, str(number)).status_code == 201
        for _ in range(20):
            limits.request(address)
        for _ in range(180):
            limits.file_request(address)


def test_metrics_are_closed_to_the_outside(start, tmp_path):
    api = start(str(tmp_path / "t.db"), public_url="https://cows.example.org")
    get = api.client.get
    assert get("/metrics").status_code == 200
    assert get("https://cows.example.org/metrics").status_code == 404
    assert get("/metrics", headers={"X-Forwarded-For": "10.0.0.1"}).status_code == 404
