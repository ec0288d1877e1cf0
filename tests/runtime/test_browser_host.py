"""The browser's host, with a dict in the place of IndexedDB. The browser tests use the real one."""

import asyncio
import json
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema
from pydantic import TypeAdapter, ValidationError

from cowcards import records
from cowcards._hosts.browser import Host, tables
from cowcards._runtime import reading
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.routes import routers
from tests.cowbell.tables import play, table


class Device:
    def __init__(self):
        self.items, self.tabs, self.full, self.unreadable = {}, [], False, False
        self.values = {}

    def logged(self, table):
        return len(self.items.get(("table", table), []))


class Tab:
    def __init__(self, device):
        self.device, self.heard, self.ids, self.writes = device, [], count(1), 0
        self.host, self.tasks = Host(self), []
        device.tabs.append(self)

    def post(self, text):
        sent = json.loads(text)
        if sent["type"] == "push" and "version" in sent["message"] and not self.device.full:
            assert sent["message"]["version"] <= self.device.logged(self.table), "shown unstored"
        self.heard.append(sent)

    async def read(self, kind, name, after):
        await asyncio.sleep(0)
        if self.device.unreadable:
            return "null"
        return json.dumps([r for r in self.device.items.get((kind, name), []) if r[0] > after])

    async def append(self, kind, name, rows, replace, writes):
        await asyncio.sleep(0)
        rows, old = json.loads(rows), self.device.items.get((kind, name), [])
        if self.device.full:
            return "failed"
        if rows[0][0] != (old[-1][0] if old else 0) + 1:
            return "race"
        self.device.items[kind, name] = rows if replace else old + rows
        self.store(writes)
        self.writes += 1
        for tab in set(self.device.tabs) - {self}:
            self.tasks.append(asyncio.create_task(tab.tell(type="changed", table=name)))
        return "stored"

    async def list(self, kind, player, prefix):
        await asyncio.sleep(0)
        kept = sorted(self.device.values.get((kind, player), {}).items())
        found = [value for name, value in kept if name.startswith(prefix) and value is not None]
        return json.dumps(None if self.device.unreadable else found)

    async def write(self, writes):
        await asyncio.sleep(0)
        if self.device.full:
            return "failed"
        self.store(writes)
        return "stored"

    def store(self, writes):
        for kind, player, name, value in json.loads(writes):
            self.device.values.setdefault((kind, player), {})[name] = value

    async def tell(self, body=b"", **sent):
        await self.host.receive(json.dumps(sent), body)

    async def call(self, path, body=None, token=None, key=None):
        number, method = next(self.ids), "GET" if body is None else "POST"
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        await self.tell(
            data, type="request", id=number, method=method, path=path, token=token, key=key
        )
        return next(m for m in self.heard if m.get("id") == number and m["type"] != "push")

    async def api(self, *arguments):
        answer = await self.call(*arguments)
        assert answer["type"] == "answer", answer
        return answer["answer"]

    async def sit_down(self, game, rival="easy"):
        new = {"game": game, "seats": ["human", rival], "pace": "instant"}
        made = await self.api("/tables", new)
        seat = await self.api(f"/tables/{made['id']}/seats", {"name": "Ann"}, made["host_token"])
        await self.follow(made["id"], seat["token"])

    async def follow(self, table, token):
        self.table, self.token = table, token
        hello = {"type": "hello", "protocol": 2, "token": token}
        await self.tell(type="send", id=0, table=table, message=hello)

    async def play(self, moves=10_000):
        while (state := await self.api(f"/tables/{self.table}", None, self.token))[
            "status"
        ] == "playing" and moves:
            if legal := state["view"]["legal"]:
                move = {"type": "move", "version": state["version"], "move": legal[0]}
                await self.tell(type="send", id=0, table=self.table, message=move)
                moves -= 1
            await asyncio.sleep(0.001)
        return state


def run(test):
    asyncio.run(test(Device()))


@pytest.mark.parametrize(
    ("game", "level"), [("cowbell", "easy"), ("chickens", "easy"), ("chickens", "domino")]
)
def test_a_game_outlives_its_tab_and_can_be_reviewed_and_carried_away(game, level):
    async def test(device):
        first = Tab(device)
        await first.sit_down(game, level)
        await first.play(2)
        await first.api(f"/tables/{first.table}/commands", {"type": "undo"}, first.token)
        await first.tell(type="close", id=0, table=first.table)
        tab = Tab(device)
        await tab.follow(first.table, first.token)
        assert (await tab.play())["status"] == "finished"

        replay = (await tab.api(f"/tables/{tab.table}/replays", {"number": 1}))["id"]
        text = (await tab.api(f"/replays/{replay}/record"))["text"]
        assert records.loads(text).play.over
        assert (await tab.api("/replays", text.encode("utf-16")))["id"] == replay
        assert (await tab.api(f"/replays/{replay}?number=1&seat=0"))["check"]["verdict"] == "sound"
        assert (await tab.call(f"/replays/{replay}?number=0"))["status"] == 422
        if game == "chickens":
            assert (await tab.api(f"/replays/{replay}/review"))["review"]

    run(test)


@pytest.mark.parametrize(
    ("kind", "which"), [("daily", {"day": "2027-01-17"}), ("run", {"seed": 2**32 - 1, "number": 4})]
)
def test_a_puzzle_is_solved_with_nothing_stored(kind, which):
    async def test(device):
        tab, path = Tab(device), f"/puzzles/{kind}"
        start = await tab.api(path, which | {"moves": []})
        end = await tab.api(path, which | {"moves": start["solution"]})
        assert end["view"]["winner"] == start["view"]["seat"]
        assert (await tab.call(path, which | {"moves": ["draw"]}))["status"] == 422
        assert device.items == {}

    run(test)


def test_a_second_tab_follows_and_takes_over_when_the_first_is_killed(monkeypatch):
    async def test(device):
        first, second = Tab(device), Tab(device)
        await first.sit_down("chickens")
        await second.follow(first.table, first.token)
        state = await first.play(6)
        await asyncio.gather(*first.tasks)
        assert second.writes == 0
        assert second.heard[-1]["message"]["version"] >= state["version"]

        monkeypatch.setattr(tables, "TAKE_OVER_SECONDS", 0)
        await asyncio.gather(first.play(), second.play())
        log = device.items["table", first.table]
        assert [version for version, _ in log] == list(range(1, len(log) + 1))
        assert second.writes > 0

    monkeypatch.setattr(tables, "TAKE_OVER_SECONDS", 60)
    run(test)


def test_play_goes_on_while_storage_is_refused_and_is_stored_once_it_is_not():
    async def test(device):
        tab = Tab(device)
        await tab.sit_down("chickens")
        device.full, before = True, device.logged(tab.table)
        state = await tab.play(3)
        assert device.logged(tab.table) == before < state["version"]
        assert {"type": "unsaved"} in tab.heard
        device.full = False
        state = await tab.play()
        assert (await Tab(device).api(f"/tables/{tab.table}"))["version"] == state["version"]

    run(test)


def test_storage_that_cannot_be_read_is_not_taken_for_a_missing_game():
    async def test(device):
        playing, opening = Tab(device), Tab(device)
        await playing.sit_down("chickens")
        device.unreadable = True
        for path in (f"/tables/{playing.table}", f"/pads/local-{'a' * 20}"):
            refusal = await opening.call(path)
            assert (refusal["status"], "Nothing has been erased" in refusal["detail"]) == (
                503,
                True,
            )
        state = await playing.play(3)
        device.unreadable = False
        assert (await opening.api(f"/tables/{playing.table}"))["version"] == state["version"]

    run(test)


def test_refusals_say_why():
    async def test(device):
        tab = Tab(device)
        pad = await tab.api("/pads", {"kind": "cowbell", "names": ["Ann", "Bo"]})
        entry = {"type": "game", "winner": 0, "hands": [0, {"cows": 10_000}]}
        edit = {"version": 1, "edit": {"type": "put", "index": 0, "entry": entry}}
        device.items["table", "local-torn"] = [[1, '{"type": "move"}']]
        for arguments, status, words in [
            ((f"/pads/{pad['id']}/edits", edit, pad["token"]), 422, "at most 9,999"),
            (("/pads", {"kind": "cowbell", "names": ["Ann", "ann"]}), 422, "name"),
            (("/replays", b"{"), 422, "cut short"),
            (("/tables/local-nowhere",), 404, "isn't on this device"),
            (("/tables/local-torn",), 500, "damaged"),
            ((f"/pads/{pad['id']}/invite",), 501, "server"),
        ]:
            refusal = await tab.call(*arguments)
            assert refusal["status"] == status
            assert words in refusal["detail"]

    run(test)


BODIES = {
    route.function.__name__: body
    for router in routers()
    for route in router.routes
    if (body := route.function.__annotations__.get("body"))
}


@pytest.mark.parametrize("name", BODIES)
def test_requests_are_read_as_the_server_reads_them(name):
    adapter = TypeAdapter(BODIES[name])
    wrong = st.sampled_from([None, True, -1, 10**6, "", "x" * 300, [], {}])

    @settings(max_examples=12, deadline=None, database=None)
    @given(from_schema(adapter.json_schema()), st.data())
    def check(value, data):
        key = data.draw(st.sampled_from([*sorted(value), "unknown"]))
        for body in (value, value | {key: data.draw(wrong)}):
            try:
                expected = adapter.validate_python(body)
            except ValidationError:
                with pytest.raises(InvalidError):
                    reading.read(BODIES[name], body)
            else:
                assert reading.read(BODIES[name], body) == expected

    check()


def test_a_review_lets_other_requests_in_and_gives_the_persons_moments_first(monkeypatch):
    monkeypatch.setattr("cowcards._hosts.browser.review._SLICE_SECONDS", 0)
    monkeypatch.setattr("cowcards._hosts.browser.review._SLICES_A_REQUEST", 3)
    hands = "magnet-barn mad-cow-barn cowbell", "magnet-barn cat-cow-barn sea-cow-barn"
    moves = "magnet-barn", "sea-cow-barn", "mad-cow-barn", "cat-cow-barn"
    record = records.Record(play(table(*hands, turn=1), *moves), ["Ann", "Bo"], [None, "easy"])

    async def test(device):
        tab = Tab(device)
        path = f"/replays/{(await tab.api('/replays', records.dumps(record).encode()))['id']}"
        first = asyncio.create_task(tab.api(f"{path}/review"))
        await asyncio.sleep(0)
        assert not first.done()
        answers = [await first]
        while not answers[-1]["review"]:
            answers.append(await tab.api(f"{path}/review"))
        early = next(each["early"] for each in answers if "early" in each)
        assert early["moments"] == [m for m in answers[-1]["review"]["moments"] if m["seat"] == 0]
        assert early["moments"]

    run(test)


def test_a_device_reviews_its_own_games_and_sets_their_mistakes_again():
    async def test(device):
        tab, ann = Tab(device), "player.ann"
        new = {"game": "chickens", "seats": ["human", "expert"], "pace": "instant", "first": 0}
        made = await tab.api("/tables", new | {"rules": {"target": 3}})
        table = f"/tables/{made['id']}"
        seat = await tab.api(f"{table}/seats", {"player": ann}, made["host_token"])
        await tab.follow(made["id"], seat["token"])
        assert (await tab.play())["status"] == "finished"  # it repeats one guess
        game = {"result": f"{made['id']}/1"}
        while not (await tab.api("/players/ann/reviews", game, ann))["done"]:
            pass
        before = await tab.api("/players/ann/exercises", None, ann)
        place = {name: before["next"][name] for name in ("result", "step", "round")}
        assert (await tab.api("/players/ann/exercises", place, ann))["better"]
        after = await tab.api("/players/ann/exercises", None, ann)
        assert (after["due"], after["later"]) == (before["due"] - 1, 1)
        unsent = {name.partition("/")[0] for name in device.values["outbox", "ann"]}
        assert unsent == {"result", "review", "moves", "mistake", "exercise"}

    run(test)
