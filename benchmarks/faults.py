"""Kills servers under play, and checks that nothing was lost, doubled or left standing.

uv run python -m benchmarks.faults kill --kills 200
uv run python -m benchmarks.faults failover --kills 10
"""

import argparse
import asyncio
import json
import random
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import sqlalchemy as sa

from benchmarks.clients import Json, Line, open_table
from benchmarks.servers import ServerProcess, postgres
from cowcards._runtime.tables import snapshots
from cowcards._storage.connect import open_engine
from cowcards._storage.schema import entries as stored

GAMES = ("cowbell", "chickens")


@dataclass
class Run:
    """People who play on through anything, and note each move that the server acknowledged."""

    ports: tuple[int, ...]
    acknowledged: dict[str, list[str]] = field(default_factory=dict)
    retries: int = 0
    stopping: bool = False

    async def play(self, seed: int) -> None:
        chance = random.Random(seed)
        seats = ["human", "human" if seed % 4 < 2 else "medium"]
        with closing(Line(*chance.sample(self.ports, len(self.ports)))) as line:
            while not self.stopping:
                path, tokens = await open_table(line, GAMES[seed % 2], seats, pace="instant")
                await self._finish(line, path, tokens, chance)
            self.retries += line.retries

    async def _finish(
        self, line: Line, path: str, tokens: list[str], chance: random.Random
    ) -> None:
        made = self.acknowledged[path] = []
        state = await line.call(path)
        while state["status"] != "finished" and not self.stopping:
            token = tokens[state["view"]["turn"] % len(tokens)]
            state = await line.call(path, token=token)
            if not (legal := state["view"]["legal"]):
                await asyncio.sleep(0.01)
                continue
            body = {"version": state["version"], "move": chance.choice(legal)}
            state = await line.call(f"{path}/moves", body, token)
            made.append(body["move"])

    def check(self, database: str) -> str:
        logs: dict[str, list[Json]] = {}
        engine = open_engine(database)
        with engine.connect() as connection:
            for row in connection.execute(sa.select(stored).order_by(*stored.primary_key)):
                logs.setdefault(row.table_id, []).append(json.loads(row.body))
        engine.dispose()
        for table_id, log in logs.items():
            snapshots.replay(table_id, log)  # raises if a bot or a clock acted twice
        for path, made in self.acknowledged.items():
            log = logs[path.rpartition("/")[2]]
            if [entry["move"] for entry in log if entry.get("by") == "player"] != made:
                raise AssertionError(f"{path} did not store exactly the moves that it answered.")
        moves = sum(map(len, self.acknowledged.values()))
        if not moves or not self.retries:
            raise AssertionError("No play was interrupted, so this run shows nothing.")
        return (
            f"{moves:,} acknowledged moves at {len(self.acknowledged):,} tables, each stored once, "
            f"through {self.retries:,} retries"
        )


async def _unattended(line: Line, *, clocks: bool) -> list[str]:
    """Tables that only bots, or only clocks, keep going."""
    seats, options = (["human"] * 2, {"clock": 5}) if clocks else (["easy"] * 2, {})
    cowbell = await open_table(line, "cowbell", seats, games=50, **options)
    chickens = await open_table(line, "chickens", seats, pace="slow", **options)
    return [cowbell[0], chickens[0]]


async def _all_move_on(line: Line, paths: list[str]) -> float:
    """The seconds until every table that isn't finished has changed."""
    began = time.monotonic()
    before = {path: await line.call(path) for path in paths}
    async with asyncio.timeout(30):
        for path, state in before.items():
            while (
                state["status"] != "finished"
                and (await line.call(path))["version"] == state["version"]
            ):
                await asyncio.sleep(0.02)
    return time.monotonic() - began


async def kill(folder: Path, kills: int) -> str:
    """SIGKILL one process on SQLite at random moments."""
    chance, unattended = random.Random(0), []
    with ServerProcess(folder) as server, closing(Line(server.port)) as line:
        run = Run((server.port,))
        players = asyncio.gather(*map(run.play, range(8)))
        for done in range(kills):
            if done in (0, kills - 1):
                unattended += await _unattended(line, clocks=True)
                unattended += await _unattended(line, clocks=False)
            await asyncio.sleep(chance.uniform(0.05, 0.6))
            server.kill()
            await asyncio.to_thread(server.start)
        run.stopping = True
        await players
        await _all_move_on(line, unattended)
    return f"{kills} kills: {run.check(server.database)}. Bots and clocks carried on."


async def failover(folder: Path, database: str, kills: int) -> str:
    """SIGKILL each of two processes on PostgreSQL in turn, and time the other's taking over."""
    slowest = 0.0
    with ExitStack() as stack:
        servers = [stack.enter_context(ServerProcess(folder, database=database)) for _ in "ab"]
        run = Run(tuple(server.port for server in servers))
        players = asyncio.gather(*map(run.play, range(4)))
        for _ in range(kills):
            doomed, survivor = servers
            with closing(Line(doomed.port)) as line:
                paths = [(await open_table(line, game, ["easy"] * 2))[0] for game in GAMES]
                await _all_move_on(line, paths)
            doomed.kill()
            with closing(Line(survivor.port)) as line:
                slowest = max(slowest, await _all_move_on(line, paths))
            await asyncio.to_thread(doomed.start)
            servers.reverse()
        run.stopping = True
        await players
    return f"{kills} kills: {run.check(database)}. The slowest takeover took {slowest:.1f} s."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fault", choices=["kill", "failover"])
    parser.add_argument("--kills", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        if arguments.fault == "kill":
            print(asyncio.run(kill(Path(name), arguments.kills)))
        else:
            with postgres() as cluster:
                print(asyncio.run(failover(Path(name), cluster.new_database(), arguments.kills)))
