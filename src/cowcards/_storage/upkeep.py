"""Database maintenance: backing up, copying, and deleting old tables."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from cowcards._storage import schema
from cowcards._storage.connect import make_durable, open_engine, sqlite_file
from cowcards._storage.errors import OpenError
from cowcards._text import say

_ROWS_AT_ONCE = 5000
_EXPIRED_AT_ONCE = 50


def back_up(url: str, target: Path) -> None:
    """Copy a SQLite database as it stands at one moment, while a server goes on using it."""
    source = sqlite_file(url)
    if source is None:
        raise OpenError(say("server-backup-postgres"))
    if not source.is_file():
        raise OpenError(say("server-backup-no-source", source=str(source)))
    if os.path.lexists(target):
        raise OpenError(say("server-backup-exists", target=str(target)))
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".cowcards-") as folder:
            draft = Path(folder, "backup.db")
            copy_file(source, draft)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = str(getattr(error, "strerror", error))
        raise OpenError(
            say("server-backup-failed", source=str(source), target=str(target), cause=cause)
        ) from None


def copy_file(source: Path, draft: Path) -> None:
    """Raises `OpenError` if `source` is not cowcards', and `sqlite3.Error` if it is damaged."""
    draft.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
        if not live.execute("PRAGMA table_info(alembic_version)").fetchall():
            raise OpenError(say("server-backup-no-source", source=str(source)))
        make_durable(copy)
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
        copy.execute("VACUUM")  # free pages may still hold names that were erased
        if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)


def copy(source_url: str, target_url: str) -> dict[str, int]:
    """Copy a SQLite database into an empty one, all or nothing. Counts each table's rows."""
    if sqlite_file(source_url) is None:
        raise OpenError(say("server-copy-postgres"))
    with ExitStack() as stack:
        # From a snapshot, so that the source is neither locked nor migrated.
        snapshot = Path(stack.enter_context(tempfile.TemporaryDirectory()), "snapshot.db")
        back_up(source_url, snapshot)
        try:
            with _transaction(str(snapshot)) as source, _transaction(target_url) as target:
                tables = schema.metadata.sorted_tables
                if any(target.execute(table.select().limit(1)).first() for table in tables):
                    raise OpenError(say("server-copy-not-empty"))
                return {table.name: _copy_rows(table, source, target) for table in tables}
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise OpenError(say("server-copy-failed", cause=cause)) from None


@contextmanager
def _transaction(url: str) -> Iterator[sa.Connection]:
    engine = open_engine(url)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _copy_rows(table: sa.Table, source: sa.Connection, target: sa.Connection) -> int:
    copied = 0
    for rows in source.execute(table.select()).mappings().partitions(_ROWS_AT_ONCE):
        target.execute(table.insert(), [dict(row) for row in rows])
        copied += len(rows)
    return copied


def expire(before: float, connection: sa.Connection) -> Sequence[str]:
    """Deletes some of the data that has been unused since `before`.
    Returns the deleted tables' ids."""
    tables, documents = schema.tables, schema.documents
    # A table whose clock is running is in use, however long its turn takes.
    stale = (tables.c.active_at < before - schema.ACTIVITY_STEP) & tables.c.due_at.is_(None)
    some = sa.select(tables.c.id).where(stale).limit(_EXPIRED_AT_ONCE)
    # Not DELETE … RETURNING, which needs SQLite 3.35.
    gone = connection.scalars(some.with_for_update(skip_locked=True)).all()
    connection.execute(tables.delete().where(tables.c.id.in_(gone)))
    for part in (schema.entries, schema.seats, schema.invitations, schema.departures):
        connection.execute(part.delete().where(part.c.table_id.in_(gone)))
    if not gone:
        connection.execute(schema.replays.delete().where(schema.replays.c.created_at < before))
        old = sa.and_(documents.c.active_at < before, documents.c.kind.not_in(["secret", "server"]))
        nights = schema.nights
        in_group = sa.select(nights.c.id).where(nights.c.group_id == schema.groups.c.id)
        connection.execute(documents.delete().where(old, documents.c.id.not_in(in_group)))
        has_log = sa.exists().where(documents.c.kind == "night", documents.c.id == nights.c.id)
        connection.execute(nights.delete().where(~has_log))
        item = schema.appearances.c.item
        kept = [sa.exists().where(each.c.id == item) for each in (tables, schema.replays)]
        kept.append(
            sa.exists().where(documents.c.kind == schema.appearances.c.kind, documents.c.id == item)
        )
        connection.execute(schema.appearances.delete().where(~sa.or_(*kept)))
    return gone
