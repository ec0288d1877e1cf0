"""Keeps a second server off a SQLite file, where the two would silently diverge.

The lock is an open transaction on a small database beside the file. The system releases it when its
process ends, however that happens, and programs that only read or back up the file never take it.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from cowcards._storage.errors import InUseError, OpenError
from cowcards._text import say

_WAIT_SECONDS = 1


@contextmanager
def sole_server(file: Path, url: str) -> Iterator[None]:
    """Hold `file` for the server at `url`, or raise `InUseError`."""
    name = os.path.realpath(file)
    with ExitStack() as stack:
        try:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(_connect(f"{name}-lock"))
            if not _take(lock, url):
                holder = _holder(lock)
                raise InUseError(say("server-database-served", file=name, url=holder), holder)
        except (OSError, sqlite3.Error) as error:
            raise OpenError(say("server-cant-lock", file=name, cause=str(error))) from None
        if _open_under_another_name(name):
            raise InUseError(say("server-database-open-elsewhere", file=name))
        yield


def is_served(file: Path) -> bool:
    """Whether a server holds `file` now."""
    name = f"{os.path.realpath(file)}-lock"
    with suppress(OSError, sqlite3.Error):
        if Path(name).is_file():
            with closing(sqlite3.connect(name, timeout=0, isolation_level=None)) as lock:
                return not _runs_unblocked(lock, "BEGIN IMMEDIATE")
    return False


def _take(lock: sqlite3.Connection, url: str) -> bool:
    lock.execute("CREATE TABLE IF NOT EXISTS holder (url TEXT)")
    # Others can read the address only after a commit, which releases the lock for a moment.
    while _runs_unblocked(lock, "BEGIN IMMEDIATE"):
        if _holder(lock) == url:
            return True
        lock.execute("DELETE FROM holder")
        lock.execute("INSERT INTO holder VALUES (?)", (url,))
        lock.execute("COMMIT")
    return False


def _holder(lock: sqlite3.Connection) -> str:
    return str(lock.execute("SELECT max(url) FROM holder").fetchone()[0])


def _open_under_another_name(name: str) -> bool:
    """Whether the file is in use by a hard link or an earlier name, which has a different lock."""
    file = Path(name)
    if not file.is_file() or (file.stat().st_nlink == 1 and Path(f"{name}-wal").exists()):
        return False  # any user of the file, such as a backup, has it under this name
    try:
        with _connect(name) as probe:
            # In WAL mode every connection keeps a shared lock on the file itself.
            probe.execute("PRAGMA locking_mode = EXCLUSIVE")
            return not _runs_unblocked(probe, "BEGIN EXCLUSIVE")
    except sqlite3.Error:
        return False  # opening it as a database will report the problem


def _runs_unblocked(connection: sqlite3.Connection, statement: str) -> bool:
    try:
        connection.execute(statement)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _connect(name: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(name, timeout=_WAIT_SECONDS, isolation_level=None))
