"""Runs transactions off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import TypeVar

import sqlalchemy as sa

from cowcards._storage.connect import open_engine
from cowcards._storage.errors import RaceError, UnavailableError
from cowcards._text import say

T = TypeVar("T")
Work = Callable[[sa.Connection], T]

_READERS = 3
_logger = logging.getLogger(__name__)


class Database:
    """All writes share one thread, so they never wait on each other's locks. Reads use others."""

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self.shared = self.engine.dialect.name == "postgresql"
        """Whether other processes may be serving the same tables."""
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(_READERS, "database-reader")
        self._other_writes, self._other_reads = (
            asyncio.Semaphore(1),
            asyncio.Semaphore(_READERS - 1),
        )

    async def read(self, work: Work[T], *, for_play: bool = False) -> T:
        """Runs a read. One thread is reserved for reads `for_play`, which moves wait for."""
        async with nullcontext() if for_play else self._other_reads:
            return await asyncio.get_running_loop().run_in_executor(self._readers, self._run, work)

    async def write(self, work: Work[T], *, for_play: bool = False) -> T:
        """Returns once committed. A broken unique key raises `RaceError`.

        Writes that are not `for_play` reach the thread one at a time,
        so a move waits for one of them at most.
        """
        async with nullcontext() if for_play else self._other_writes:
            return await asyncio.get_running_loop().run_in_executor(self._writer, self._run, work)

    async def forget_old_pages(self) -> None:
        """Empties SQLite's write-ahead log, which keeps earlier copies of rows."""
        if not self.shared:
            await self.write(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    def _run(self, work: Work[T], *, may_retry: bool = True) -> T:
        committing = False
        try:
            with self.engine.begin() as connection:
                result = work(connection)
                committing = True
        except sa.exc.IntegrityError:
            raise RaceError from None
        except sa.exc.DBAPIError as error:
            # Retry if a pooled connection died while idle,
            # but never retry a commit that may have worked.
            if error.connection_invalidated and may_retry and not committing:
                return self._run(work, may_retry=False)
            cause = str(error.orig).partition("\n")[0]
            _logger.error("The database failed: %s", cause)
            raise UnavailableError(_for_players(cause)) from None
        return result


def _for_players(cause: str) -> str:
    if "full" in cause or "No space" in cause:
        return say("server-disk-full")
    return say("server-database-locked" if "lock" in cause else "server-database-away")
