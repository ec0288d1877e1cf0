"""Game nights for the fault runs, which check that each of their games is scored once."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing

import sqlalchemy as sa

from benchmarks.clients import HttpClient, Json
from cowcards._runtime.documents import Document
from cowcards._runtime.nights import entries
from cowcards._runtime.nights.standings import standings
from cowcards._runtime.tables.table import Table
from cowcards._storage import schema

_PLAN = {"game": "chickens", "rounds": 1, "rules": {"target": 1}}
_ENTRANTS = 4


async def play_nights(ports: Sequence[int], is_stopping: Callable[[], bool]) -> None:
    """Plays whole nights, and at least one. The organiser and the entrants use different ports."""
    with closing(HttpClient(*ports)) as host, closing(HttpClient(*reversed(ports))) as phones:
        while True:
            await _play_night(host, phones)
            if is_stopping():
                return


async def _play_night(host: HttpClient, phones: HttpClient) -> None:
    made = await host.call("/nights", _PLAN)
    path, tokens = f"/nights/{made['id']}", {}
    for number in range(_ENTRANTS):
        entrant = await phones.call(f"{path}/entrants", {"name": f"Guest {number}"})
        tokens[entrant["id"]] = entrant["token"]
    while (await host.call(path))["status"] != "finished":
        night = await host.call(f"{path}/commands", {"type": "next"}, made["host_token"])
        for table in night["tables"]:
            seats = [(await phones.call(path, None, tokens[e]))["seat"] for e in table["entrants"]]
            await _play_match(phones, seats)


async def _play_match(phones: HttpClient, seats: list[Json]) -> None:
    """Seat 0 finds the row at once, and seat 1 with a second guess."""
    path = f"/tables/{seats[0]['table']}"
    state = await phones.call(path)
    while (view := state["view"])["winner"] is None:
        misses = view["phase"] == "guess" and view["turn"] == 1 and not view["rows"]
        move = {
            "version": state["version"],
            "move": f"{view['phase']} {'CCCC' if misses else 'SSSS'}",
        }
        state = await phones.call(f"{path}/moves", move, seats[view["turn"]]["token"])


def check_nights(db: sa.Connection, tables: Sequence[Table]) -> str:
    rows = db.execute(schema.documents.select().filter_by(kind="night")).all()
    games = 0
    for row in rows:
        night = entries.read(row.id, Document(row.version, json.loads(row.body)))
        played = {table.id: table.results for table in tables if table.night == night.id}
        scored = Counter(entry["table"] for entry in night.log if entry["type"] == "result")
        if played.keys() != {each.table_id for each in night.sittings}:
            raise AssertionError(f"Night {night.id} has a table too many or too few.")
        for sitting in night.sittings:
            results = [(each.scores, [each.winner]) for each in played[sitting.table_id]]
            if scored[sitting.key] != 1 or results != [sitting.score]:
                raise AssertionError(f"Night {night.id} did not score a game exactly once.")
        if night.status != "finished" or len(standings(night)) != _ENTRANTS:
            raise AssertionError(f"Night {night.id} did not finish with those who joined it.")
        games += len(played)
    return f"{games:,} games of {len(rows):,} nights scored once each"
