"""How much play one server carries. Every table has two people, each moving on a WebSocket.

uv run python -m benchmarks.load cost|steady|postgres|long-table|heavy
"""

import argparse
import asyncio
import gc
import random
import resource
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, closing
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import uvloop

from benchmarks.clients import HttpClient, Player, open_table
from benchmarks.heavy_clients import HEAVY_CLIENTS, HeavyClient
from benchmarks.peer import PeerServer, PeerTable
from benchmarks.servers import ServerProcess, direct, postgres

UNLIMITED = ("--limit-scale", "100")
BUSY_TABLES = 40
SETUP_SECONDS = 600
_BEHIND_A_PROXY = ("--trust-proxy", "127.0.0.1", "--public-url", "https://cows.example.org")


class Table:
    """COWBELL at random, in series of 50 games. Seat n is on port n, if there are several."""

    def __init__(self, ports: list[int], seed: int) -> None:
        self._ports, self._chance = ports, random.Random(seed)
        self._players: list[Player] = []
        self._http = HttpClient(ports[0])
        self.games = 0

    async def open(self) -> None:
        with closing(HttpClient(self._ports[0])) as http:
            self.path, tokens = await open_table(http, "cowbell", ["human", "human"], games=50)
        for seat, token in enumerate(tokens):
            self._players.append(Player([self._ports[seat % len(self._ports)]], self.path, token))
            await self._players[-1].catch_up(1)

    async def move(self) -> float:
        """The seconds from sending a move until it is acknowledged and the opponent has it."""
        if not any(player.legal for player in self._players):
            await self._deal()
        mover, other = self._players if self._players[0].legal else self._players[::-1]
        began = time.perf_counter()
        await mover.move(self._chance.choice(mover.legal))
        await other.catch_up(mover.version)
        return time.perf_counter() - began

    async def _deal(self) -> None:
        self.games += 1
        for player in self._players:
            path = f"{self.path}/commands?since={player.version}"
            state = await self._http.call(path, {"type": "ready"}, player.token)
        for player in self._players:
            await player.catch_up(state["version"])

    @property
    def push_sizes(self) -> list[int]:
        return [size for player in self._players for size in player.push_sizes]

    def close(self) -> None:
        self._http.close()
        for player in self._players:
            player.close()


@asynccontextmanager
async def seated(
    ports: Sequence[list[int]], make: Callable[[list[int], int], Any] = Table
) -> AsyncIterator[list[Any]]:
    """A table for each list of ports."""
    tables = [make(each, seed) for seed, each in enumerate(ports)]
    try:
        for table in tables:
            await table.open()
        yield tables
    finally:
        for table in tables:
            table.close()


async def flat_out(
    servers: Sequence[ServerProcess], tables: Sequence[Any], seconds: float
) -> tuple[float, float]:
    """The moves a second, and the servers' milliseconds of CPU for each."""
    done, began, used = count(), time.perf_counter(), sum(s.cpu_seconds for s in servers)

    async def play(table: Table) -> None:
        while time.perf_counter() - began < seconds:
            await table.move()
            next(done)

    await asyncio.gather(*map(play, tables))
    moves, used = next(done), sum(s.cpu_seconds for s in servers) - used
    return moves / (time.perf_counter() - began), 1000 * used / moves


async def paced(servers: Sequence[ServerProcess], tables: Sequence[Table], seconds: float) -> str:
    """Each table moves every two seconds. A move that starts late counts its lateness too."""
    waits: list[float] = []

    async def play(table: Table, due: float) -> None:
        while due < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            waits.append(max(0, time.perf_counter() - due) + await table.move())
            due += 2

    began, chance = time.perf_counter(), random.Random(0)
    used = sum(server.cpu_seconds for server in servers)
    await asyncio.gather(*(play(table, began + 2 * chance.random()) for table in tables))
    took, used = time.perf_counter() - began, sum(s.cpu_seconds for s in servers) - used
    return (
        f"{len(tables):,} tables, {len(waits) / took:.0f} moves a second: "
        f"median {1000 * median(waits):.1f} ms, "
        f"99th percentile {1000 * quantiles(waits, n=100)[-1]:.1f} ms, "
        f"{sum(server.megabytes for server in servers):.0f} MB, {used / took:.0%} of a core"
    )


async def cost(folder: Path, seconds: float) -> str:
    """The two servers take turns, so that both meet the same noise. The first turn warms up."""
    with ServerProcess(folder, *UNLIMITED) as ours, PeerServer(folder) as peer:
        async with (
            seated([[ours.port]] * BUSY_TABLES) as our_tables,
            seated([[peer.port]] * BUSY_TABLES, PeerTable) as peer_tables,
        ):
            sides = {"cowcards": (ours, our_tables), "boardgame.io": (peer, peer_tables)}
            turns: dict[str, list[tuple[float, float]]] = {name: [] for name in sides}
            for _ in range(6):
                for name, (server, tables) in sides.items():
                    turns[name].append(await flat_out([server], tables, seconds / 6))
    lines = []
    for name, (_, tables) in sides.items():
        rates, costs = zip(*turns[name][1:], strict=True)
        size = median(size for table in tables for size in table.push_sizes)
        lines.append(
            f"{name}: {median(costs):.3f} ms of CPU a move ({min(costs):.3f} to {max(costs):.3f}), "
            f"{median(rates):,.0f} moves a second, median push {size:,.0f} bytes"
        )
    return "\n".join(lines)


async def steady(folder: Path, tables: int, seconds: float, experts: int) -> str:
    with ServerProcess(folder, *UNLIMITED) as server, closing(HttpClient(server.port)) as http:
        async with seated([[server.port]] * tables) as made:
            for _ in range(experts):
                await open_table(http, "cowbell", ["expert"] * 4, games=50, pace="normal")
            return await paced([server], made, seconds)


async def heavy(folder: Path, names: Sequence[str], seconds: float, size: float = 1) -> str:
    """Each heavy client has a new server with the default limits, and `seconds` at most."""
    lines = []
    for name in names:
        (own := folder / name).mkdir()
        with ServerProcess(own, *_BEHIND_A_PROXY) as server:
            lines.append(f"{name}: {await _beside(server, own, name, seconds, size)}")
    return "\n".join(lines)


async def _beside(
    server: ServerProcess, folder: Path, name: str, seconds: float, size: float
) -> str:
    """The longest waits of ordinary tables, first alone and then beside a heavy client."""
    client = HeavyClient(server.port, size)
    with closing(client.setup):
        async with asyncio.timeout(SETUP_SECONDS):
            work = await HEAVY_CLIENTS[name](client)
    async with seated([[server.port]]) as (table,):
        alone = await _longest_waits(server, table, seconds / 5)
        stored = _megabytes_in(folder)
        working = asyncio.create_task(work())
        beside = await _longest_waits(server, table, seconds)
    if working.done():
        working.result()
    working.cancel()
    return (
        f"longest move {beside[0]:.0f} ms ({alone[0]:.0f} alone), "
        f"bot's move {beside[1]:.0f} ms ({alone[1]:.0f} alone); "
        f"{beside[2] - alone[2]:+.0f} MB of memory, "
        f"{_megabytes_in(folder) - stored:+.0f} MB of disk; "
        f"{client.refused:,} of {client.asked:,} requests refused"
    )


async def _longest_waits(server: ServerProcess, table: Table, seconds: float) -> list[float]:
    """Of a move among people and of a bot's reply, in milliseconds; and the most memory."""
    until = time.perf_counter() + seconds

    async def longest(measure: Callable[[], Awaitable[float]]) -> float:
        most = await measure()
        while time.perf_counter() < until:
            await asyncio.sleep(0.05)
            most = max(most, await measure())
        return most

    async def move() -> float:
        return 1000 * await table.move()

    async def bots_reply() -> float:
        with closing(HttpClient(server.port)) as http:
            path, (token,) = await open_table(http, "chickens", ["human", "easy"], pace="instant")
        with closing(Player([server.port], path, token)) as player:
            await player.catch_up(1)
            began, version = time.perf_counter(), player.version
            await player.move("set SHDC")
            await player.catch_up(version + 2)
            return 1000 * (time.perf_counter() - began)

    async def memory() -> float:
        return server.megabytes

    return list(await asyncio.gather(*map(longest, (move, bots_reply, memory))))


def _megabytes_in(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.glob("tables.db*")) / 1e6


async def on_postgres(folder: Path, seconds: float) -> str:
    """What a move costs the processes as more are added, and what each hears of the others."""
    lines = []
    with postgres() as cluster:
        for processes, split in ((1, False), (2, False), (4, False), (2, True)):
            with ExitStack() as stack:
                url = cluster.new_database()
                made = (ServerProcess(folder, *UNLIMITED, database=url) for _ in range(processes))
                servers = [stack.enter_context(server) for server in made]
                ports = [[server.port] for server in servers] * BUSY_TABLES
                if split:
                    ports = [[server.port for server in servers]] * len(ports)
                async with seated(ports) as tables:
                    heard, used = sum(map(_heard, servers)), cluster.cpu_seconds
                    rate, each = await flat_out(servers, tables, seconds)
                    heard, used = sum(map(_heard, servers)) - heard, cluster.cpu_seconds - used
            lines.append(
                f"{processes} on PostgreSQL, players {'apart' if split else 'together'}: "
                f"{rate:,.0f} moves a second; for each, {each:.2f} ms of their CPU, "
                f"{1000 * used / rate / seconds:.2f} ms of PostgreSQL's, "
                f"and {heard / rate / seconds:.3f} notifications heard"
            )
    return "\n".join(lines)


def _heard(server: ServerProcess) -> float:
    with direct.open(f"{server.local_url}/metrics") as answer:
        return float(answer.read().partition(b"\ncowcards_notifications_heard ")[2].split()[0])


async def long_table(folder: Path, games: int = 300) -> str:
    """The first request for a long table after a restart, with its snapshot and without."""
    with ServerProcess(folder, *UNLIMITED) as server:
        async with seated([[server.port]] * 2) as (table, short):
            moves = 0
            while table.games < games or moves % 50:
                await table.move()
                moves += 1
    waits = []
    for snapshot in (True, False):
        with closing(sqlite3.connect(folder / "tables.db")) as database, database:
            database.execute("DELETE FROM documents WHERE kind = 'snapshot' AND ?", [not snapshot])
        with ServerProcess(folder) as server, closing(HttpClient(server.port)) as http:
            await http.call(short.path)  # so that the process's own start-up isn't counted
            began = time.perf_counter()
            await http.call(table.path)
            waits.append(1000 * (time.perf_counter() - began))
    size = (folder / "tables.db").stat().st_size / moves
    return (
        f"{games} games and {moves:,} moves load in {waits[0]:.0f} ms, or {waits[1]:,.0f} ms from "
        f"the log alone. A move takes {size:.0f} bytes on disk."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=["cost", "steady", "postgres", "long-table", "heavy"])
    parser.add_argument("--tables", type=int, default=3000)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--experts", type=int, default=0, help="further tables of expert bots")
    parser.add_argument("--client", action="append", choices=HEAVY_CLIENTS, help="for heavy")
    parser.add_argument("--size", type=float, default=1, help="a share of each heavy client, to 1")
    chosen = parser.parse_args()
    gc.disable()  # the client's own pauses would count against the server
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    with tempfile.TemporaryDirectory() as name:
        runs = {
            "cost": lambda: cost(Path(name), chosen.seconds),
            "steady": lambda: steady(Path(name), chosen.tables, chosen.seconds, chosen.experts),
            "postgres": lambda: on_postgres(Path(name), chosen.seconds),
            "long-table": lambda: long_table(Path(name)),
            "heavy": lambda: heavy(
                Path(name),
                chosen.client or list(HEAVY_CLIENTS),
                chosen.seconds,
                min(1, chosen.size),
            ),
        }
        print(uvloop.run(runs[chosen.run]()))
