"""Runs the coach's reviews on threads. Clients take turns, and long reviews have lower priority."""

import asyncio
import time
from collections import Counter, OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import Any, cast

from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.limits import current_client
from cowcards._hosts.server.shared_threads import Turns
from cowcards._hosts.server.tables.search_pool import SearchPool
from cowcards._runtime.games.interface import ReviewPart
from cowcards._runtime.refusals import TooManyError
from cowcards._runtime.replays import Replays
from cowcards._runtime.wire.replays import ReviewProgress
from cowcards._text import languages, message

MOST_WAITING_A_CLIENT = 120
MOST_WAITING = 500
ABANDONED_SECONDS = 30
TURN_SECONDS = 1.0
_MOVES_A_PLACE = 1000
"""A queued review keeps its record in memory, so a long record takes several queue places."""
_MOST_FINISHED = 200


class _AbandonedError(Exception):
    """Nobody is waiting for the review any more."""


@dataclass(slots=True)
class _Review:
    client: str
    asked: float
    part: ReviewPart = ReviewPart(0)  # noqa: RUF009
    task: asyncio.Task[Any] = field(init=False)


class Reviews:
    def __init__(self, clock: Clock, search_pool: SearchPool) -> None:
        self._clock, self._search_pool = clock, search_pool
        self._turns = Turns(total=2, per_client=1)
        # A review keeps its thread while it waits for its next turn.
        self._threads = ThreadPoolExecutor(MOST_WAITING, "reviews")
        self._reviews: OrderedDict[tuple[str, int, str], _Review] = OrderedDict()
        self._places: Counter[str] = Counter()
        self._closed = False

    @property
    def busy(self) -> bool:
        """Whether a review or a search is awaited, or the event loop is overloaded."""
        pool = self._search_pool
        return bool(self._turns.clients or pool.threads.turns.clients or pool.headroom < 1)

    def ask(self, replay_id: str, replays: Replays, number: int) -> ReviewProgress:
        """Starts the review of a game, or says how far it has got."""
        key = replay_id, replays.index(number), languages.current()
        if (review := self._reviews.get(key)) is None:
            review = self._reviews[key] = self._start(replays, key[1])
        review.asked = self._clock.now()
        self._reviews.move_to_end(key)
        if not review.task.done():
            return cast(ReviewProgress, review.part.answer())
        if error := review.task.exception():
            del self._reviews[key]
            if isinstance(error, _AbandonedError):
                return self.ask(replay_id, replays, number)
        return cast(ReviewProgress, review.task.result().answer())

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(
            *(each.task for each in self._reviews.values()), return_exceptions=True
        )
        self._threads.shutdown()

    def _start(self, replays: Replays, game: int) -> _Review:
        client, places = current_client(), 1 + replays.moves // _MOVES_A_PLACE
        if self._places[client] >= MOST_WAITING_A_CLIENT or self._places.total() >= MOST_WAITING:
            raise TooManyError(message("server-reviews-busy"), 5)
        finished = [key for key, review in self._reviews.items() if review.task.done()]
        for key in finished[:-_MOST_FINISHED]:
            del self._reviews[key]

        def free_places(task: asyncio.Task[Any]) -> None:
            self._places -= Counter({client: places})
            if not task.cancelled():
                task.exception()  # or asyncio would log each abandoned review as an error

        self._places[client] += places
        review = _Review(client, self._clock.now())
        review.task = asyncio.create_task(self._run(review, replays, game))
        review.task.add_done_callback(free_places)
        return review

    async def _run(self, review: _Review, replays: Replays, game: int) -> Any:
        loop, began, turns_taken = asyncio.get_running_loop(), 0.0, 1

        async def take_another_turn() -> None:
            self._turns.give_back(review.client)
            await self._turns.take(review.client, rank=min(turns_taken, 3))

        def take_turns() -> None:
            nonlocal began, turns_taken
            if time.monotonic() - began > TURN_SECONDS:
                asyncio.run_coroutine_threadsafe(take_another_turn(), loop).result()
                began, turns_taken = time.monotonic(), turns_taken + 1
            if self._closed or self._clock.now() - review.asked > ABANDONED_SECONDS:
                raise _AbandonedError

        def work() -> Any:
            take_turns()
            for review.part in replays.definition.review(replays.record, game, effort):
                take_turns()
            return review.part

        await self._turns.take(review.client)
        try:
            began, effort = time.monotonic(), self._search_pool.headroom
            return await loop.run_in_executor(self._threads, copy_context().run, work)
        finally:
            self._turns.give_back(review.client)
