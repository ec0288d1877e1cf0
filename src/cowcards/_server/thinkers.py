"""Bots and hints think on threads, and think less when the server is busy."""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from cowcards._tables.games import Kind, SeatView
from cowcards._tables.refusals import TooManyError
from cowcards._tables.table import Table

T = TypeVar("T")

_LEAST_EFFORT = 0.02
_BUSY_SHARE = 0.7
_SHORTEST_GAUGE_SECONDS = 0.5
_MOST_WAITING_FOR_A_HINT = 50
_logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        # One core stays free for people's moves.
        self._threads = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._pool = ThreadPoolExecutor(self._threads, "thinker")
        self.waiting = 0
        self._room = 1.0
        self._gauged = time.monotonic(), time.process_time()

    @property
    def effort(self) -> float:
        """The share of its usual search that the next thinker gets."""
        return max(_LEAST_EFFORT, min(self._room, 2 * self._threads / (self.waiting + 1)))

    def gauge_load(self) -> None:
        """Call this now and then. Thinking gives way while the process is nearly flat out."""
        (then, used), self._gauged = self._gauged, (time.monotonic(), time.process_time())
        if (seconds := self._gauged[0] - then) > _SHORTEST_GAUGE_SECONDS:
            busy = (self._gauged[1] - used) / seconds > _BUSY_SHARE * self._threads
            self._room = max(_LEAST_EFFORT, min(1, self._room * (0.5 if busy else 1.5)))

    def choose(self, table: Table, level: str) -> asyncio.Future[str]:
        """A move for the seat to act, from that seat's view alone."""
        assert table.play is not None
        view = table.play.view(table.play.turn)
        return self._submit(partial(_choose, table.kind, level, view, self.effort))

    def hint(self, kind: Kind, view: SeatView) -> asyncio.Future[tuple[str, str]]:
        if self.waiting >= _MOST_WAITING_FOR_A_HINT:
            raise TooManyError("The coach is busy. Ask again in a moment.")
        return self._submit(partial(kind.hint, view, self.effort))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _submit(self, work: Callable[[], T]) -> asyncio.Future[T]:
        future = asyncio.get_running_loop().run_in_executor(self._pool, work)
        self.waiting += 1
        future.add_done_callback(self._finished)
        return future

    def _finished(self, _: object) -> None:
        self.waiting -= 1


def _choose(kind: Kind, level: str, view: SeatView, effort: float) -> str:
    try:
        return kind.choose(level, view, effort)
    except Exception as error:
        # A weak move is better than a frozen table. The message might quote a hidden card.
        _logger.error("The %s %s bot failed: %s", level, kind.name, type(error).__name__)
        return str(secrets.choice(view.to_dict()["legal"]))
