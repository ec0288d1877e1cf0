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
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from benchmarks.clients import HttpClient, Json, Player, make_group, open_table
from benchmarks.night_faults import check_nights, play_nights
from benchmarks.servers import ServerProcess, postgres
from cowcards._runtime.players import journal
from cowcards._runtime.tables import snapshots
from cowcards._runtime.tables.table import Table
from cowcards._runtime.wire.facts import ResultFact
from cowcards._storage import schema
from cowcards._storage.connect import open_engine
from cowcards._storage.players import facts
from cowcards._storage.players.group_games import ALL_TIME

SOME_ROWS = ("SHDC", "SSHH", "CDCD", "HHHH")
GAMES = ("cowbell", "chickens")
# Short matches, so that many kills fall on a game's last move.
RULES: Json = {"cowbell": {}, "chickens": {"equal_rounds": True, "target": 1}}
MEMBERS = 3
"""So few that tables often end at the same moment for the same player."""


@dataclass
class Run:
    """People who play on the socket through anything, and note each acknowledged move."""

    ports: tuple[int, ...]
    members: list[Json]
    acknowledged: dict[str, list[str]] = field(default_factory=dict)
    seated: dict[str, list[str]] = field(default_factory=dict)
    """The players at each table, by seat."""
    finished_together: int = 0
    retries: int = 0
    stopping: bool = False

    async def play(self, seed: int) -> None:
        chance = random.Random(seed)
        seats = ["human", "human" if seed % 4 < 2 else "medium"]
        count, game = len(self.ports), GAMES[seed % 2]
        with closing(HttpClient(*chance.sample(self.ports, count))) as line:
            while not self.stopping:
                members = chance.sample(self.members, seats.count("human"))
                path, tokens = await open_table(
                    line, game, seats, members, pace="instant", rules=RULES[game]
                )
                self.seated[path.rpartition("/")[2]] = [member["id"] for member in members]
                players = [Player(chance.sample(self.ports, count), path, t) for t in tokens]
                await self._finish(players, self.acknowledged.setdefault(path, []), chance)
                self.finished_together += len(players) > 1 and players[0].status == "finished"
                for player in players:
                    self.retries += player.retries
                    player.close()
            self.retries += line.retries

    async def hold_nights(self) -> None:
        await play_nights(self.ports, lambda: self.stopping)

    async def stop(self) -> None:
        """Even a short run must have something to count."""
        async with asyncio.timeout(60):
            while not self.finished_together:
                await asyncio.sleep(0.02)
        self.stopping = True

    async def _finish(self, players: list[Player], made: list[str], chance: random.Random) -> None:
        await players[0].catch_up(1)
        while players[0].status != "finished" and not self.stopping:
            version = max(player.version for player in players)
            for player in players:
                await player.catch_up(version)
            mover = next((p for p in players if p.legal and p.version == version), None)
            if mover:
                move = chance.choice(mover.legal)
                move += f" {chance.choice(SOME_ROWS)}" * (move in ("set", "guess"))
                await mover.move(move)
                made.append(move)
            elif players[0].status != "finished":
                await players[0].catch_up(version + 1)

    def check(self, database: str) -> str:
        logs: dict[str, list[Json]] = {}
        engine = open_engine(database)
        with engine.connect() as connection:
            in_order = schema.entries.select().order_by(*schema.entries.primary_key)
            for row in connection.execute(in_order):
                logs.setdefault(row.table_id, []).append(json.loads(row.body))
            # Replaying raises if a bot or a clock acted twice.
            tables = [snapshots.replay(table_id, log)[0] for table_id, log in logs.items()]
            counted = (
                f"{self._check_counts(connection, tables)}. {check_nights(connection, tables)}"
            )
        engine.dispose()
        for path, made in self.acknowledged.items():
            log = logs[path.rpartition("/")[2]]
            if [entry["move"] for entry in log if entry.get("by") == "player"] != made:
                raise AssertionError(f"{path} did not store exactly the moves that it answered.")
        moves = sum(map(len, self.acknowledged.values()))
        if not moves or not self.retries:
            raise AssertionError("No play was interrupted, so this run shows nothing.")
        return (
            f"{moves:,} acknowledged moves at {len(self.acknowledged):,} tables, each stored once, "
            f"through {self.retries:,} retries. {counted}"
        )

    def _check_counts(self, db: sa.Connection, tables: list[Table]) -> str:
        """Holds every sum that is stored to the games that the logs hold."""
        ended = [
            (table.definition.name, self.seated[table.id], result.winner)
            for table in tables
            for result in table.results
            if table.id in self.seated
        ]
        together = [game for game in ended if len(game[1]) > 1]
        results = [
            (result.game, member["id"], 1, result.won)
            for member in self.members
            for result in journal.of_kind(ResultFact, facts.read(db, member["id"], "result/"))
        ]

        def sums(table: sa.Table, count: str, *where: Any) -> Iterable[Sequence[Any]]:
            query = sa.select(*table.c["game", "player_id", count, "won"])
            return db.execute(query.where(*where)).all()

        is_all_time = schema.standings.c.period == ALL_TIME
        for name, games, stored in (
            ("results", ended, results),
            ("records", ended, sums(schema.ratings, "played")),
            ("ratings", ended, sums(schema.ratings, "rated")),
            ("all-time standings", together, sums(schema.standings, "played", is_all_time)),
            ("monthly standings", together, sums(schema.standings, "played", ~is_all_time)),
        ):
            rows = [
                (game, player, 1, seat == winner)
                for game, players, winner in games
                for seat, player in enumerate(players)
            ]
            if _totals(stored) != _totals(rows):
                raise AssertionError(f"The {name} are not what the logs add up to.")
        if db.scalar(sa.select(sa.func.count()).select_from(schema.group_games)) != len(together):
            raise AssertionError("The group's games are not those in the logs.")
        return f"{len(ended):,} games counted once each, {len(together):,} of them in a group"


def _totals(rows: Iterable[Sequence[Any]]) -> Counter[tuple[str, str, str]]:
    totals: Counter[tuple[str, str, str]] = Counter()
    for game, player, played, won in rows:
        totals[game, player, "played"] += played
        totals[game, player, "won"] += won
    return totals


async def _unattended(line: HttpClient, *, clocks: bool) -> list[str]:
    """Tables that only bots, or only clocks, keep going."""
    seats = ["human" if clocks else "easy"] * 2
    options: Json = {"clock": 5} if clocks else {}
    cowbell = await open_table(line, "cowbell", seats, games=50, **options)
    chickens = await open_table(line, "chickens", seats, pace="slow", **options)
    return [cowbell[0], chickens[0]]


async def _all_move_on(line: HttpClient, paths: list[str]) -> float:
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
    with ServerProcess(folder) as server, closing(HttpClient(server.port)) as line:
        run = Run((server.port,), (await make_group(line, MEMBERS))[1])
        players = asyncio.gather(*map(run.play, range(8)), run.hold_nights())
        for done in range(kills):
            if done in (0, kills - 1):
                unattended += await _unattended(line, clocks=True)
                unattended += await _unattended(line, clocks=False)
            await asyncio.sleep(chance.uniform(0.05, 0.6))
            server.kill()
            await asyncio.to_thread(server.start)
        await run.stop()
        await players
        await _all_move_on(line, unattended)
    return f"{kills} kills: {run.check(server.database)}. Bots and clocks carried on."


async def failover(folder: Path, database: str, kills: int) -> str:
    """SIGKILL each of two processes on PostgreSQL in turn, and time the other's taking over."""
    slowest = 0.0
    with ExitStack() as stack:
        servers = [stack.enter_context(ServerProcess(folder, database=database)) for _ in "ab"]
        with closing(HttpClient(servers[0].port)) as line:
            _, members = await make_group(line, MEMBERS)
        run = Run(tuple(server.port for server in servers), members)
        players = asyncio.gather(*map(run.play, range(4)), run.hold_nights())
        for _ in range(kills):
            doomed, survivor = servers
            with closing(HttpClient(doomed.port)) as line:
                paths = [(await open_table(line, game, ["easy"] * 2))[0] for game in GAMES]
                await _all_move_on(line, paths)
            doomed.kill()
            with closing(HttpClient(survivor.port)) as line:
                slowest = max(slowest, await _all_move_on(line, paths))
            await asyncio.to_thread(doomed.start)
            servers.reverse()
        await run.stop()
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
