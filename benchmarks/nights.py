"""Times a game night of 64 at a real server: `python -m benchmarks.nights`."""

import asyncio
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.clients import HttpClient, Json
from benchmarks.servers import ServerProcess

PEOPLE = 64
ROUNDS = 5


async def _join(port: int, path: str, number: int) -> Json:
    with closing(HttpClient(port)) as phone:
        entrant: Json = await phone.call(f"{path}/entrants", {"name": f"Guest {number}"})
        return entrant


async def measure(server: ServerProcess, game: str) -> str:
    with closing(HttpClient(server.port)) as client:
        made = await client.call("/nights", {"game": game, "rounds": ROUNDS})
        path, host = f"/nights/{made['id']}", made["host_token"]
        began = time.perf_counter()
        entrants = await asyncio.gather(*(_join(server.port, path, n) for n in range(PEOPLE)))
        joining = time.perf_counter() - began
        seating, polling = [], []
        for _ in range(ROUNDS):
            began = time.perf_counter()
            await client.call(f"{path}/commands", {"type": "next"}, host)
            seating.append(time.perf_counter() - began)
            before = server.cpu_seconds
            for entrant in entrants:
                await client.call(f"{path}/roles", {"tokens": [entrant["token"]]})
            polling.append((server.cpu_seconds - before) / PEOPLE)
            await client.call(f"{path}/commands", {"type": "time"}, host)
    return (
        f"{game}: all join at once in {joining:.2f} s. The slowest of {ROUNDS} rounds is seated "
        f"and dealt in {max(seating):.2f} s. A phone's refresh takes {max(polling) * 1000:.0f} ms "
        "of CPU."
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        for game in ("cowbell", "chickens"):
            print(asyncio.run(measure(server, game)))


if __name__ == "__main__":
    main()
