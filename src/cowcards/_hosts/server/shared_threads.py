"""Threads for slow work that would stall the event loop. Clients take turns at the threads."""

import asyncio
import heapq
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from cowcards._hosts.server.limits import current_client
from cowcards._runtime.refusals import TooManyError
from cowcards._text import Message

T = TypeVar("T")

MOST_WAITING_A_CLIENT = 200
UNWATCHED = "unwatched tables"
"""A pseudo-client for unwatched tables. It gets one thread, only if no real client needs it."""


@dataclass(slots=True)
class _Queue:
    running: int = 0
    waiting: list[tuple[int, int, asyncio.Future[None]]] = field(default_factory=list)
    """A heap, by rank and then by arrival."""


class Turns:
    """Lets `total` jobs run at once, with at most `per_client` for any one client.

    `total` is more than `per_client`, so one client's long jobs never block everyone else.
    """

    def __init__(self, total: int, per_client: int) -> None:
        self._free, self._per_client = total, per_client
        self._queues: dict[str, _Queue] = {}
        self._arrivals = count()

    @property
    def clients(self) -> int:
        return len(self._queues)

    @property
    def jobs(self) -> int:
        return sum(map(self.jobs_of, self._queues))

    def jobs_of(self, client: str) -> int:
        queue = self._queues.get(client)
        return queue.running + len(queue.waiting) if queue else 0

    async def take(self, client: str, rank: int = 0) -> None:
        """Waits for a turn. Among one client's jobs, the lowest rank goes first."""
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        queue = self._queues.setdefault(client, _Queue())
        heapq.heappush(queue.waiting, place := (rank, next(self._arrivals), granted))
        self._grant()
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():
                self.give_back(client)
            elif place in queue.waiting:
                queue.waiting.remove(place)
                heapq.heapify(queue.waiting)
                self._forget_if_idle(client)
            raise

    def give_back(self, client: str) -> None:
        queue = self._queues[client] = self._queues.pop(client)  # moves the client to the back
        queue.running -= 1
        self._free += 1
        self._forget_if_idle(client)
        self._grant()

    def _grant(self) -> None:
        while self._free and (client := self._next_client()) is not None:
            queue = self._queues[client]
            *_, granted = heapq.heappop(queue.waiting)
            if granted.cancelled():
                self._forget_if_idle(client)
            else:
                queue.running += 1
                self._free -= 1
                granted.set_result(None)

    def _next_client(self) -> str | None:
        ready = (
            client
            for client, queue in self._queues.items()
            if queue.waiting and queue.running < (1 if client == UNWATCHED else self._per_client)
        )
        return min(
            ready, key=lambda each: (each == UNWATCHED, self._queues[each].running), default=None
        )

    def _forget_if_idle(self, client: str) -> None:
        if not self.jobs_of(client):
            del self._queues[client]


class SharedThreads:
    """A thread pool shared fairly. A client with too many queued jobs is refused with `busy`."""

    def __init__(self, name: str, busy: Message, total: int = 2, per_client: int = 1) -> None:
        self.turns = Turns(total, per_client)
        self._busy, self._pool = busy, ThreadPoolExecutor(total, name)

    async def run(self, work: Callable[[], T]) -> T:
        """Runs `work` for the current request's client, or refuses if its queue is full."""
        if self.turns.jobs_of(client := current_client()) >= MOST_WAITING_A_CLIENT:
            raise TooManyError(self._busy)
        return await self.run_for(client, work)

    async def run_for(self, client: str, work: Callable[[], T], rank: int = 0) -> T:
        """Runs `work` in the client's turn, however long the client's queue is."""
        await self.turns.take(client, rank)
        # The context holds the language of the request.
        running = asyncio.wrap_future(self._pool.submit(copy_context().run, work))
        # A thread can't be stopped, so the turn lasts until `work` ends,
        # even if the caller cancels.
        running.add_done_callback(lambda _: self.turns.give_back(client))
        return await asyncio.shield(running)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
