"""Bots and hints search on threads, and search less when their client or the server is busy."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

from cowcards._hosts.server.limits import current_client
from cowcards._hosts.server.shared_threads import SharedThreads
from cowcards._text import message

T = TypeVar("T")

_LEAST_EFFORT = 0.02
_BUSY_SHARE = 0.7
_SHORTEST_GAUGE_SECONDS = 0.5


class SearchPool:
    def __init__(self) -> None:
        # One client's searches leave a core free for people's moves.
        self._cores = max(1, min(4, (os.cpu_count() or 1) - 1))
        # Even if one client and the unwatched tables use all they may, one thread is still free.
        busy = message("refusal-coach-busy")
        self.threads = SharedThreads("search", busy, self._cores + 2, self._cores)
        self.headroom = 1.0
        self._gauged: tuple[float, float] | None = None

    def effort(self, client: str) -> float:
        """The share of its usual search that this client's next search gets."""
        turns = self.threads.turns
        queue = max(turns.jobs_of(client) + 1, turns.clients)
        return max(_LEAST_EFFORT, min(self.headroom, 2 * self._cores / queue))

    def gauge_load(self) -> None:
        """Lowers search effort while the event loop is busy. Call it now and then on that loop."""
        now = time.monotonic(), time.thread_time()
        (then, used), self._gauged = self._gauged or now, now
        if (seconds := now[0] - then) > _SHORTEST_GAUGE_SECONDS:
            busy = (now[1] - used) / seconds > _BUSY_SHARE
            self.headroom = max(_LEAST_EFFORT, min(1, self.headroom * (0.5 if busy else 1.5)))

    async def answer(self, search: Callable[[float], T]) -> T:
        """Runs a search for the current request, or refuses if the client's queue is full."""
        effort = self.effort(current_client())
        return await self.threads.run(lambda: search(effort))

    async def choose_move(self, search: Callable[[float], T], client: str, rank: int) -> T:
        effort = self.effort(client)
        return await self.threads.run_for(client, lambda: search(effort), rank)
