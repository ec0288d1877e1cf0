"""Records and laid-out replays, worked out once however many people ask for them."""

import asyncio
import gzip
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar, cast

from pydantic_core import to_json

from cowcards import records
from cowcards._hosts.server.shared_threads import SharedThreads
from cowcards._runtime.replays import Replays
from cowcards._runtime.tables.archive import Excerpt
from cowcards._storage.logs import Logs
from cowcards._storage.replays import StoredReplays
from cowcards._text import languages, message

T = TypeVar("T")

MOST_BYTES = 32_000_000
_PARSED_BYTES_A_CHARACTER = 10  # about 5 for indented JSON, and a large record is not indented


class ReplayCache:
    """Caches replays. Each request still checks the database,
    as any process may expire a replay."""

    def __init__(self, stored: StoredReplays) -> None:
        self.stored = stored
        self.threads = SharedThreads("replays", message("server-replays-busy"))
        self._results: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._size = 0
        self._under_way: dict[Hashable, asyncio.Task[Any]] = {}

    async def open(self, replay_id: str) -> Replays:
        async def parse() -> tuple[Replays, int]:
            text = await self.stored.read(replay_id)
            replays = await self.threads.run(lambda: Replays(replay_id, records.loads(text)))
            return replays, _PARSED_BYTES_A_CHARACTER * len(text)

        await self.stored.require(replay_id)
        return await self._once(replay_id, parse)

    async def gzipped(self, replay_id: str, number: int, seat: int | None) -> bytes:
        """A `Replay` as compressed JSON."""

        async def lay_out() -> tuple[bytes, int]:
            replays = await self.open(replay_id)
            data = await self.threads.run(
                lambda: gzip.compress(to_json(replays.lay_out(number, seat)), 3)
            )
            return data, len(data)

        await self.stored.require(replay_id)
        return await self._once((replay_id, number, seat, languages.current()), lay_out)

    async def excerpt(self, logs: Logs, table_id: str, excerpt: Excerpt) -> str:
        """The record of a table's finished games."""

        async def write() -> tuple[str, int]:
            log = await logs.read(table_id, excerpt.after, excerpt.until)
            text = await self.threads.run(lambda: records.dumps(excerpt.record(log)))
            return text, len(text)

        return await self._once(
            (table_id, excerpt.number, excerpt.after, excerpt.until, excerpt.names), write
        )

    def clear(self) -> None:
        self._results.clear()
        self._size = 0

    async def _once(self, key: Hashable, work: Callable[[], Awaitable[tuple[T, int]]]) -> T:
        """Caches the result of `work`, which also returns its size.
        The least recently used results are evicted."""

        async def run() -> T:
            try:
                result, size = await work()
            finally:
                del self._under_way[key]
            self._size += size
            while self._size > MOST_BYTES and self._results:
                self._size -= self._results.popitem(last=False)[1][1]
            self._results[key] = result, size
            return result

        if key in self._results:
            self._results.move_to_end(key)
            return cast(T, self._results[key][0])
        if key not in self._under_way:
            self._under_way[key] = asyncio.create_task(run())
        # If one caller is cancelled, the work must go on for the others.
        return cast(T, await asyncio.shield(self._under_way[key]))
