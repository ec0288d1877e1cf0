"""A review in a worker that may also have to move the bots and answer other pages."""

import asyncio
import time
from collections.abc import Iterator
from typing import cast

from cowcards._runtime.games.interface import ReviewPart
from cowcards._runtime.wire.replays import ReviewProgress

_SLICE_SECONDS = 0.02
_SLICES_A_REQUEST = 25


class Review:
    """A review that makes progress only while a page is polling it."""

    def __init__(self, parts: Iterator[ReviewPart]) -> None:
        self._parts, self._part = parts, ReviewPart(0)

    async def work_on(self) -> ReviewProgress:
        """Works in short slices, and lets whatever else is waiting run after each."""
        for _ in range(_SLICES_A_REQUEST):
            until = time.monotonic() + _SLICE_SECONDS
            for self._part in self._parts:  # noqa: B020
                if time.monotonic() >= until:
                    break
            if self._part.progress == 1:
                break
            await asyncio.sleep(0)
        return cast(ReviewProgress, self._part.answer())
