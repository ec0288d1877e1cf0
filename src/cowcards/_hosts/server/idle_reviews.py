"""Reviews that nobody is waiting for. One runs at a time, and pauses while there is other work."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from cowcards._runtime.games.interface import Json, ReviewPart

_PAUSE_SECONDS = 0.05
_MOST_KEPT = 50


class IdleReviews:
    def __init__(self, is_busy: Callable[[], bool]) -> None:
        self._is_busy = is_busy
        self._thread = ThreadPoolExecutor(1, "idle-reviews")
        self._reviews: dict[str, Future[Json | None]] = {}
        self._closed = threading.Event()

    def ask(self, name: str, parts: Iterator[ReviewPart]) -> Json | None:
        """The review if it is done. There is no queue, so it starts only if none is running."""
        if review := self._reviews.get(name):
            if review.done() and review.exception():
                del self._reviews[name]
            return review.result() if review.done() else None
        if all(each.done() for each in self._reviews.values()):
            for old in list(self._reviews)[:-_MOST_KEPT]:
                del self._reviews[old]
            self._reviews[name] = self._thread.submit(self._work, parts)
        return None

    async def close(self) -> None:
        self._closed.set()
        await asyncio.to_thread(self._thread.shutdown)

    def _work(self, parts: Iterator[ReviewPart]) -> Json | None:
        review: Json | None = None
        while self._wait_until_idle() and (part := next(parts, None)):
            review = part.review
        return review

    def _wait_until_idle(self) -> bool:
        """Blocks while the server is busy. Returns False if the server is closing."""
        while self._is_busy():
            if self._closed.wait(_PAUSE_SECONDS):
                break
        return not self._closed.is_set()
