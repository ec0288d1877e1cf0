"""Opens records and reviews games, each on one thread of its own, so that neither stalls a move."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.search_pool import SearchPool
from cowcards._runtime.games import GAMES
from cowcards._runtime.refusals import TooManyError
from cowcards._runtime.wire.replays import ReviewProgress
from cowcards.records import Record

T = TypeVar("T")
ReviewKey = tuple[str, int]

MOST_WAITING = 8
ABANDONED_SECONDS = 30
_REVIEWS_KEPT = 100


@dataclass(slots=True)
class _Review:
    asked: float
    progress: float = 0
    result: Future[Any] = field(default_factory=Future)


class Reviews:
    def __init__(self, clock: Clock, search_pool: SearchPool) -> None:
        self._clock, self._search_pool = clock, search_pool
        self._reader = ThreadPoolExecutor(1, "record-reader")
        self._reviewer = ThreadPoolExecutor(1, "reviewer")
        self._reading = 0
        self._reviews: OrderedDict[ReviewKey, _Review] = OrderedDict()
        self._closed = threading.Event()

    async def read(self, work: Callable[[], T]) -> T:
        """For work that replays a whole record."""
        if self._reading >= 4 * MOST_WAITING:
            raise TooManyError("Many replays are being opened. Try again in a moment.")
        self._reading += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._reader, work)
        finally:
            self._reading -= 1

    def progress(self, key: ReviewKey) -> ReviewProgress | None:
        """None if this review must be started."""
        review = self._reviews.get(key)
        if review is None:
            return None
        review.asked = self._clock.now()
        self._reviews.move_to_end(key)
        if not review.result.done():
            return {"progress": round(review.progress, 3), "review": None}
        if error := review.result.exception():
            del self._reviews[key]
            if isinstance(error, CancelledError):
                return None
        return {"progress": 1, "review": review.result.result()}

    def start(self, key: ReviewKey, record: Record) -> None:
        if key in self._reviews:
            return
        finished = [old for old, review in self._reviews.items() if review.result.done()]
        if len(self._reviews) - len(finished) >= MOST_WAITING:
            raise TooManyError("The coach is reviewing other games. Try again shortly.", 5)
        for old in finished[:-_REVIEWS_KEPT]:
            del self._reviews[old]
        review = self._reviews[key] = _Review(self._clock.now())
        review.result = self._reviewer.submit(self._review, review, record, key[1])

    def close(self) -> None:
        self._closed.set()
        self._reader.shutdown(cancel_futures=True)
        self._reviewer.shutdown(cancel_futures=True)

    def _review(self, review: _Review, record: Record, game: int) -> Any:
        def report(share: float) -> None:
            if self._closed.is_set() or self._clock.now() - review.asked > ABANDONED_SECONDS:
                raise CancelledError
            review.progress = share

        report(0)
        return GAMES[record.game].review(record, game, self._search_pool.effort, report)
