"""How much play one server carries. Every table has two people, each with a WebSocket.

uv run python -m benchmarks.load steady|flat-out|postgres|series
"""

import argparse
import asyncio
import gc
import random
import resource
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, closing
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection

from benchmarks.clients import Line, open_table, watch
from benchmarks.servers import ServerProcess, postgres

UNLIMITED = ("--limit-scale", "100")
CROWD = 64
Step = Callable[[], Awaitable[object]]


class Bare(ServerProcess):
    program = ("-m", "benchmarks.bare")


class Table:
    """A 50-game COWBELL series at random, with seat n on process n if there are several."""

    def __init__(self, ports: Sequence[int], seed: int) -> None:
        self._ports = [ports[(seed + seat) % len(ports)] for seat in (0, 1)]
        self._lines = [Line(port) for port in self._ports]
        self._chance = random.Random(seed)
        self._sockets: list[ClientConnection] = []
        self._states: list[Any] = []
        self.games = self.pushed = 0

    async def open(self) -> None:
        seats = ["human", "human"]
        self._path, self._tokens = await open_table(self._lines[0], "cowbell", seats, games=50)
        for port, token in zip(self._ports, self._tokens, strict=True):
            self._sockets.append(await watch(port, self._path, token))
            self._states.append(from_json(await self._sockets[-1].recv()))

    async def move(self) -> float:
        """The seconds from sending a move until the opponent has it."""
        if self._states[0]["view"]["winner"] is not None:
            self.games += 1
            for line, token in zip(self._lines, self._tokens, strict=True):
                ready = await line.call(f"{self._path}/commands", {"type": "ready"}, token)
            for seat in (0, 1):
                await self._hear(seat, ready["version"])
        seat = self._states[0]["view"]["turn"]
        version, legal = self._states[seat]["version"], self._states[seat]["view"]["legal"]
        body = {"version": version, "move": self._chance.choice(legal)}
        began = time.perf_counter()
        # The clock stops after both the answer and the push, so it never flatters the push.
        await self._lines[seat].call(
            f"{self._path}/moves?since={version}", body, self._tokens[seat]
        )
        await self._hear(1 - seat, version + 1)
        seconds = time.perf_counter() - began
        await self._hear(seat, version + 1)
        return seconds

    async def _hear(self, seat: int, version: int) -> None:
        while self._states[seat]["version"] < version:
            data = await self._sockets[seat].recv(decode=False)
            self.pushed += len(data)
            self._states[seat] = from_json(data)

    def close(self) -> None:
        for line in self._lines:
            line.close()
        for socket in self._sockets:
            socket.transport.abort()


@asynccontextmanager
async def seated(servers: Sequence[ServerProcess], tables: int) -> AsyncIterator[list[Table]]:
    made = [Table([server.port for server in servers], seed) for seed in range(tables)]
    try:
        for table in made:
            await table.open()
        yield made
    finally:
        for table in made:
            table.close()


async def flat_out_rate(steps: Sequence[Step], seconds: float) -> float:
    done, began = count(), time.perf_counter()

    async def repeat(step: Step) -> None:
        while time.perf_counter() - began < seconds:
            await step()
            next(done)

    await asyncio.gather(*map(repeat, steps))
    return next(done) / (time.perf_counter() - began)


async def paced(servers: Sequence[ServerProcess], tables: int, seconds: float) -> str:
    waits: list[float] = []
    processes = [psutil.Process(server.process.pid) for server in servers]

    async def play(table: Table, due: float) -> None:
        while due < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            waits.append(await table.move())
            due += 2

    async with seated(servers, tables) as made:
        began, chance = time.perf_counter(), random.Random(0)
        sum(process.cpu_percent() for process in processes)
        await asyncio.gather(*(play(table, began + 2 * chance.random()) for table in made))
        rate, busy = (
            len(waits) / (time.perf_counter() - began),
            sum(p.cpu_percent() for p in processes),
        )
        return (
            f"{tables:,} tables, {rate:.0f} moves a second: median {1000 * median(waits):.1f} ms, "
            f"99th percentile {1000 * quantiles(waits, n=100)[-1]:.1f} ms, "
            f"{sum(server.megabytes for server in servers):.0f} MB, {busy:.0f}% of a core"
        )


async def steady(folder: Path, tables: int, seconds: float, experts: int) -> str:
    with ServerProcess(folder, *UNLIMITED) as server, closing(Line(server.port)) as line:
        for _ in range(experts):
            await open_table(line, "cowbell", ["expert"] * 4, games=50, pace="normal")
        return await paced([server], tables, seconds)


async def flat_out(folder: Path, seconds: float) -> str:
    with Bare(folder, database=f"sqlite:///{folder}/bare.db") as bare, ExitStack() as stack:

        def step(line: Line, path: str) -> Step:
            return lambda: line.call(path, {"version": 1, "move": "draw"})

        lines = [stack.enter_context(closing(Line(bare.port))) for _ in range(CROWD)]
        steps = [step(line, f"/tables/{number}/moves") for number, line in enumerate(lines)]
        baseline = await flat_out_rate(steps, seconds)
    with ServerProcess(folder, *UNLIMITED) as server:
        async with seated([server], CROWD) as made:
            ours = await flat_out_rate([table.move for table in made], seconds)
    return (
        f"{ours:,.0f} moves a second; the bare route {baseline:,.0f}: {ours / baseline:.0%} of it"
    )


async def on_postgres(folder: Path, tables: int, seconds: float) -> str:
    with postgres() as cluster, ExitStack() as stack:
        url = cluster.new_database()
        pair = [stack.enter_context(ServerProcess(folder, *UNLIMITED, database=url)) for _ in "ab"]
        async with seated(pair, CROWD) as made:
            rate = await flat_out_rate([table.move for table in made], seconds)
        return f"Flat out, {rate:,.0f} moves a second. {await paced(pair, tables, seconds)}"


async def series(folder: Path) -> str:
    """A young series and an old one take turns to move, so that both meet the same noise."""
    with ServerProcess(folder, *UNLIMITED) as server:
        async with seated([server], 2) as (young, old):
            stored = 0
            while old.games < 40:
                stored += 1
                await old.move()
            old.pushed = 0
            waits: dict[Table, list[float]] = {young: [], old: []}
            while old.games < 49:
                for table, own in waits.items():
                    own.append(await table.move())
    lines = [
        f"From game {first}: median {1000 * median(own):.2f} ms a move, "
        f"{table.pushed / len(own) / 2:,.0f} bytes pushed to each seat a move"
        for first, (table, own) in zip((1, 41), waits.items(), strict=True)
    ]
    size = (folder / "tables.db").stat().st_size / (stored + 2 * len(waits[old]))
    return "\n".join([*lines, f"{size:.0f} bytes a move on disk"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=["steady", "flat-out", "postgres", "series"])
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--experts", type=int, default=0, help="further tables of expert bots")
    chosen = parser.parse_args()
    gc.disable()  # the client's own pauses would count against the server
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    with tempfile.TemporaryDirectory() as name:
        runs = {
            "steady": lambda: steady(Path(name), chosen.tables, chosen.seconds, chosen.experts),
            "flat-out": lambda: flat_out(Path(name), chosen.seconds),
            "postgres": lambda: on_postgres(Path(name), chosen.tables, chosen.seconds),
            "series": lambda: series(Path(name)),
        }
        print(uvloop.run(runs[chosen.run]()))
