"""How long a big group's pages take over HTTP, on both databases, beside a group with no games.

uv run python -m benchmarks.standings
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.clients import HttpClient, make_group
from benchmarks.servers import ServerProcess, postgres
from cowcards._runtime import tokens
from cowcards._runtime.games import GAMES
from cowcards._runtime.players.finished import FinishedGame, Side
from cowcards._runtime.players.ratings import NEWCOMER
from cowcards._storage import schema
from cowcards._storage.connect import open_engine
from cowcards._storage.players import group_games

MEMBERS = 50
REQUESTS = 100


def add_games(database: str, group: str, members: Sequence[str], count: int, days: int) -> None:
    """Stores the games of the last `days` as counting them would, but all at once."""
    chance, now, games = Random(0), time.time(), []
    for number in range(count):
        game, size = chance.choice([("chickens", 2), ("cowbell", chance.randint(2, 4))])
        # The first member plays in every fourth game, to be the worst case for head-to-head.
        seated = chance.sample(members[1:], size)
        seated[0] = seated[0] if number % 4 else members[0]
        sides = [Side(player=player) for player in seated]
        ended_at = now - days * 86_400 * (1 - number / count)
        key, winner = tokens.public_id(str(number)), chance.randrange(size)
        games.append(FinishedGame(key, game, sides, winner, rated=True, ended_at=ended_at))
    rated = [{"game": game, "player_id": player} for game in GAMES for player in members]
    engine = open_engine(database)
    with engine.begin() as db:
        group_games.add(db, group, games, set(members))
        first = {"played": 1, "won": 0, "rated": 1, **NEWCOMER._asdict()}
        db.execute(schema.ratings.insert().values(first), rated)
        if engine.dialect.name == "postgresql":
            db.exec_driver_sql("ANALYZE")  # as autovacuum would have done by then
    engine.dispose()


async def measure(server: ServerProcess, path: str, token: str) -> str:
    waits = []
    with closing(HttpClient(server.port)) as line:
        await line.call(path, token=token)
        cpu = server.cpu_seconds
        for _ in range(REQUESTS):
            began = time.perf_counter()
            await line.call(path, token=token)
            waits.append(1000 * (time.perf_counter() - began))
    cost = 1000 * (server.cpu_seconds - cpu) / REQUESTS
    slow = quantiles(waits, n=20)[-1]
    return f"median {median(waits):.1f} ms, 95th percentile {slow:.1f} ms, CPU {cost:.1f} ms"


async def run(name: str, server: ServerProcess, games: int, days: int) -> None:
    with server, closing(HttpClient(server.port)) as line:
        path, players = await make_group(line, MEMBERS)
        ids, token = [player["id"] for player in players], players[0]["token"]
        print(f"{name}, standings with no games: {await measure(server, path, token)}")
        add_games(server.database, path.rpartition("/")[2], ids, games, days)
        standings = (await line.call(path, token=token))["standings"]
        if sum(row["won"] for rows in standings.values() for row in rows) != games:
            raise AssertionError("The standings lack some of the games.")
        pages = {"standings": "", "standings in Tokyo": "?zone=540"}
        pages |= {"head-to-head": f"/rivals/{ids[0]}", "latest games": "/games"}
        for page, tail in pages.items():
            print(f"{name}, {page}: {await measure(server, path + tail, token)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--days", type=int, default=730, help="over which they were played")
    options = vars(parser.parse_args())
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run("SQLite", ServerProcess(Path(folder)), **options))
        with postgres() as cluster:
            shared = ServerProcess(Path(folder), database=cluster.new_database())
            asyncio.run(run("PostgreSQL", shared, **options))
