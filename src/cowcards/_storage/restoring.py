"""Puts a SQLite backup in place of a database, and keeps the database that it replaces."""

import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from cowcards._storage import upkeep
from cowcards._storage.connect import open_engine, sqlite_file
from cowcards._storage.errors import InUseError, OpenError
from cowcards._storage.players import hosting
from cowcards._storage.sole_server import sole_server
from cowcards._text import say


def restore(backup: Path, url: str, confirm: Callable[[], None]) -> Path | None:
    """Returns where the replaced database is kept, or None if there was none.

    `confirm` is called before replacing a database, once the backup is known to be sound.
    """
    if (file := sqlite_file(url)) is None:
        raise OpenError(say("server-restore-postgres"))
    file = Path(os.path.realpath(file))
    if not backup.is_file():
        raise OpenError(say("server-backup-no-source", source=str(backup)))
    if file.exists() and backup.samefile(file):
        raise OpenError(say("server-restore-same", file=str(file)))
    try:
        with (
            sole_server(file, "cowcards restore"),
            tempfile.TemporaryDirectory(dir=file.parent, prefix=".cowcards-") as folder,
        ):
            draft = _checked_copy(backup, Path(folder, "restored.db"))
            kept = None
            if file.exists():
                confirm()
                kept = _keep(file)
                _repeat_removals(file, draft)
                _copy_owner(file, draft)
            # The old write-ahead log would be applied to the new file, and corrupt it.
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{file}{suffix}").unlink(missing_ok=True)
            draft.replace(file)
    except InUseError:
        raise OpenError(say("server-restore-served", file=str(file))) from None
    except OSError as error:
        raise OpenError(say("server-restore-failed", file=str(backup), cause=str(error))) from None
    return kept


def _checked_copy(backup: Path, draft: Path) -> Path:
    try:
        upkeep.copy_file(backup, draft)
    except sqlite3.Error as error:
        raise OpenError(say("server-restore-failed", file=str(backup), cause=str(error))) from None
    open_engine(str(draft)).dispose()  # this refuses a newer release's backup
    return draft


def _repeat_removals(file: Path, draft: Path) -> None:
    """Keeps the backup from bringing back players who were deleted, or devices that were shut out.

    A database that is too damaged to list them can still be replaced.
    """
    ended: dict[str, str] = {}
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as old:
        ended.update(old.execute("SELECT token, reason FROM ended_tokens"))
    engine = open_engine(str(draft))
    try:
        with engine.begin() as db:
            hosting.end_devices(db, ended, time.time())
    finally:
        engine.dispose()


def _keep(file: Path) -> Path:
    """Copies the bytes as they are, because the database may be too damaged to open."""
    stem = f"{file.stem}-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    choices = (file.with_name(f"{stem}{f'-{n}' if n else ''}{file.suffix}") for n in count())
    kept = next(each for each in choices if not os.path.lexists(each))
    for suffix in ("", "-wal", "-journal"):
        if (source := Path(f"{file}{suffix}")).exists():
            target = Path(f"{kept}{suffix}")
            target.touch(mode=0o600)
            with source.open("rb") as old, target.open("wb") as copy:
                shutil.copyfileobj(old, copy)
                copy.flush()
                os.fsync(copy.fileno())
            _copy_owner(file, target)
    return kept


def _copy_owner(source: Path, target: Path) -> None:
    """When root restores a database, the server's own user must still be able to open it."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(target, source.stat().st_uid, source.stat().st_gid)
