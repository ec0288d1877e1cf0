"""The clients that ask the most of a server, all through its documented routes.

Each is a function that prepares its data, and gives the work to be measured. Counts are fixed.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any

from pydantic_core import to_json

from benchmarks.clients import HttpClient, Json, RefusedError, make_group, open_table
from cowcards import chickens, records

Work = Callable[[], Coroutine[Any, Any, object]]

_GIANT = {"places": 6, "suits": 8, "guesses": 12, "target": 99}
_GIANT_MOVES = 1500
_ADDRESS = "203.0.113.66"
"""From a range kept for examples. It is only sent in a header, as a proxy would send it."""


class HeavyClient:
    """It is held to the default limits. `setup` is the server's own machine, which has more."""

    def __init__(self, port: int, size: float) -> None:
        self.setup, self._port, self._size = HttpClient(port), port, size
        self.asked = self.refused = 0

    def times(self, full: int) -> range:
        return range(max(2, round(full * self._size)))

    async def call(
        self,
        path: str,
        body: Json | bytes | None = None,
        token: str | None = None,
        method: str = "",
    ) -> Any:
        """On a connection of its own. Gives None if a limit refused it."""
        self.asked += 1
        with closing(HttpClient(self._port, address=_ADDRESS)) as http:
            try:
                return await http.call(path, body, token, method)
            except RefusedError as refusal:
                if refusal.status != 429:
                    raise
        self.refused += 1
        return None


async def unwatched_experts(client: HeavyClient) -> Work:
    body = {"game": "chickens", "seats": ["expert"] * 2, "rules": _GIANT, "pace": "instant"}
    return lambda: _at_once(client.call("/tables", body) for _ in client.times(60))


async def long_reviews(client: HeavyClient) -> Work:
    files = [_giant_match(seed).to_dict() for seed in client.times(8)]
    ids = [(await client.setup.call("/replays", file))["id"] for file in files]

    async def follow(replay: str) -> None:
        while not (await client.call(f"/replays/{replay}/review") or {}).get("review"):
            await asyncio.sleep(0.5)

    return lambda: _at_once(map(follow, ids))


async def large_records(client: HeavyClient) -> Work:
    file = _giant_match(0).to_dict()
    notes = ({"note": f"{number}{'é' * 950_000}"} for number in client.times(40))
    bodies = [to_json(file | {"notes": each}) for each in notes]
    return lambda: _at_once(client.call("/replays", body) for body in bodies)


async def reported_results(client: HeavyClient) -> Work:
    ids = count()

    players = [await client.setup.call("/players", {"name": "Ann"}) for _ in client.times(20)]

    async def report_for(player: Json) -> None:
        for _ in client.times(150):
            results = [{"id": f"r{next(ids)}", "game": "cowbell", "won": True} for _ in range(100)]
            path = f"/players/{player['id']}/results"
            await client.call(path, {"results": results}, player["token"])

    return lambda: _at_once(map(report_for, players))


async def pad_recount(client: HeavyClient) -> Work:
    """A pad of 99 games, entered in 20 groups, loses its first game."""
    call = client.setup.call
    ann, bo = [await call("/players", {"name": name}) for name in ("Ann", "Bo")]
    made = await call("/pads", {"kind": "cowbell", "names": ["Ann", "Bo"], "games": 99})
    path, token = f"/pads/{made['id']}", made["token"]
    version = (await call(path))["version"]
    for index in client.times(99):
        entry = {
            "type": "game",
            "winner": index % 2,
            "hands": [5 * (index % 2), 5 - 5 * (index % 2)],
        }
        edit = {"version": version, "edit": {"type": "put", "index": index, "entry": entry}}
        version = (await call(f"{path}/edits", edit, token))["version"]
    groups = []
    for _ in client.times(20):
        group = await call("/groups", {"name": "Farm"}, ann["token"])
        groups.append(f"/groups/{group['id']}")
        await call(f"{groups[-1]}/members", {"invite": group["invite"]}, bo["token"])
        entered = {"pad": made["id"], "players": [ann["id"], bo["id"]]}
        await call(f"{groups[-1]}/pads", entered, ann["token"])

    async def work() -> None:
        removal = {"version": version, "edit": {"type": "put", "index": 0}}
        await client.call(f"{path}/edits", removal, token)
        await _at_once(client.call(group, None, ann["token"]) for group in groups)

    return work


async def group_daily(client: HeavyClient) -> Work:
    """A group of 100, each with a year of daily rows, has its daily page read 20 times."""
    group, members = await make_group(client.setup, len(client.times(100)))
    today = datetime.now(UTC).date()
    rows = {"hidden": "SHDC", "guesses": ["SSSS", "HHHH", "DDDD", "SHDC"]}
    played = {"type": "daily", "size": "usual", "dealer": "elsewhere", **rows}
    facts = [played | {"day": str(today - timedelta(day + 1))} for day in client.times(365)]
    for member in members:
        sent = {"token": member["token"], "cursor": "", "facts": facts}
        (answer,) = (await client.setup.call("/device/players", {"journals": [sent]}))["journals"]
        assert not answer["refused"]
        assert not answer["postponed"]
    token = members[0]["token"]
    return lambda: _at_once(client.call(f"{group}/daily", None, token) for _ in range(20))


async def shutting_out(client: HeavyClient) -> Work:
    """A device with seats at 2,000 tables is shut out."""
    call = client.setup.call
    lost = await call("/players", {"name": "Ann"})
    path = f"/players/{lost['id']}"
    link = await call(f"{path}/links", {}, lost["token"])
    token = (await call("/device/link", {"secret": link["secret"]}))["token"]
    for _ in client.times(2000):
        await open_table(client.setup, "chickens", ["human", "easy"], [lost])
    devices = (await call(f"{path}/devices", None, token))["devices"]
    device = next(each["id"] for each in devices if not each["yours"])
    return lambda: client.call(f"{path}/devices/{device}", None, token, "DELETE")


async def many_requests(client: HeavyClient) -> Work:
    """500 requests at once for a table's invitation, whose QR code is drawn on the event loop."""
    path, _ = await open_table(client.setup, "cowbell", ["human", "human"])
    return lambda: _at_once(client.call(f"{path}/invite") for _ in client.times(500))


async def api_document(client: HeavyClient) -> Work:
    return lambda: client.call("/openapi.json")


HEAVY_CLIENTS: dict[str, Callable[[HeavyClient], Awaitable[Work]]] = {
    each.__name__.replace("_", "-"): each
    for each in (
        unwatched_experts,
        long_reviews,
        large_records,
        reported_results,
        pad_recount,
        group_daily,
        shutting_out,
        many_requests,
        api_document,
    )
}


async def _at_once(requests: Iterable[Coroutine[Any, Any, object]]) -> None:
    await asyncio.gather(*requests)


def _giant_match(seed: int) -> records.Record:
    match = chickens.Match(board=chickens.Board(6, 8, 12), target=99)
    bot = chickens.bot("easy", seed)
    while not match.over and len(match.moves) < _GIANT_MOVES:
        match.play(bot.choose(match.view(match.turn)))
    return records.Record(match, ["Ann", "Bo"])
