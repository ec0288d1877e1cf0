"""Opens a database by its URL, and brings its schema up to date."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from cowcards._storage.errors import OpenError
from cowcards._storage.players import upgrade
from cowcards._text import say

LOCK_WAIT_SECONDS = 3
_MIGRATION_LOCK = int.from_bytes(b"cowcards")
_POSTGRES_SCHEME = re.compile(r"postgres(ql)?(\+\w+)?://")
# Notice a dead network in seconds, where TCP alone would take many minutes.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": 9000,
}


def open_engine(text: str) -> sa.Engine:
    """An engine on a migrated database. A plain path means a SQLite file."""
    with _opening(text) as engine:
        migrate(engine)
    return engine


def exists(text: str) -> bool:
    """Whether cowcards has used this database before. Nothing is created or migrated."""
    if path := sqlite_file(text):
        try:
            if path.stat().st_size == 0:
                return False
        except OSError:
            return False
    with _opening(text) as engine:
        found = sa.inspect(engine).has_table("alembic_version")
    engine.dispose()
    return found


def name_of(text: str) -> str:
    """Names a database for its host, without any password."""
    if path := sqlite_file(text):
        return str(path.absolute())
    settings = _postgres_settings(text)
    return " ".join(
        f"{key}={settings[key]}" for key in ("host", "port", "dbname") if key in settings
    )


@contextmanager
def _opening(text: str) -> Iterator[sa.Engine]:
    """Yields a new engine. If its first use fails, disposes of it and raises `OpenError`."""
    path = sqlite_file(text)
    try:
        engine = _sqlite(_sqlite_url(text), path) if path else _postgres(_postgres_settings(text))
        try:
            yield engine
        except BaseException:
            engine.dispose()
            raise
    except (sa.exc.DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise OpenError(say("server-cant-open", database=name_of(text), cause=cause)) from None


def migrate(engine: sa.Engine) -> None:
    """Upgrade in one transaction, under a lock, so that processes may start together."""
    config = Config()
    config.set_main_option("script_location", "cowcards._storage:migrations")
    scripts = ScriptDirectory.from_config(config)
    sqlite = engine.dialect.name == "sqlite"
    with engine.connect() as connection:
        if sqlite:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        found = MigrationContext.configure(connection).get_current_revision()
        if found and found not in {script.revision for script in scripts.walk_revisions()}:
            raise OpenError(say("server-database-newer"))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        if before_journals := (found or "") < "0005":
            upgrade.from_0004(connection)
        connection.commit()
        if sqlite and before_journals:
            connection.exec_driver_sql("VACUUM")  # free pages may hold deleted players' names
        if sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def sqlite_file(text: str) -> Path | None:
    """Returns the SQLite file's path, or None for a PostgreSQL URL."""
    if _POSTGRES_SCHEME.match(text):
        return None
    url = _sqlite_url(text)
    if not url.database or url.database == ":memory:":
        raise OpenError(say("server-database-no-file"))
    return Path(url.database).expanduser()


def _sqlite_url(text: str) -> sa.URL:
    if "://" not in text:
        return sa.URL.create("sqlite", database=text)
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise OpenError(say("server-database-not-url")) from None
    if url.get_backend_name() != "sqlite":
        raise OpenError(say("server-database-unsupported", engine=url.get_backend_name()))
    return url


def _sqlite(url: sa.URL, path: Path) -> sa.Engine:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds everyone's hidden cards
    engine = sa.create_engine(
        url.set(database=str(path)),
        connect_args={"timeout": LOCK_WAIT_SECONDS},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def on_connect(connection: sqlite3.Connection, _: object) -> None:
        make_durable(connection)
        connection.execute("PRAGMA secure_delete = ON")  # or an erased name stays in the file

    return engine


def make_durable(connection: sqlite3.Connection) -> None:
    """Have each commit outlast a power cut."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache


def _postgres_settings(text: str) -> dict[str, Any]:
    """libpq's keywords, from a URL in SQLAlchemy's form or in libpq's own."""
    try:
        import psycopg
    except ImportError:
        raise OpenError(say("server-postgres-missing")) from None
    text = _POSTGRES_SCHEME.sub("postgresql://", text, count=1)
    with suppress(sa.exc.ArgumentError, ValueError):
        url = sa.make_url(text).set(drivername="postgresql+psycopg")
        # Only libpq reads a list of hosts, or a socket's folder in place of a host.
        if not re.search("[,%]", url.host or ""):
            return dict(url.get_dialect()().create_connect_args(url)[1])
    try:
        return psycopg.conninfo.conninfo_to_dict(text)
    except psycopg.ProgrammingError:  # its message can quote a password
        raise OpenError(say("server-database-not-url")) from None


def _postgres(settings: dict[str, Any]) -> sa.Engine:
    engine = sa.create_engine(
        "postgresql+psycopg://",
        # Without `client_encoding`, psycopg would return bytes for text from a SQL_ASCII database.
        connect_args={**_POSTGRES_TIMEOUTS, **settings, "client_encoding": "utf8"},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def on_connect(connection: Any, _: object) -> None:
        # This is not set as a start-up option, as PgBouncer refuses those.
        connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
        connection.commit()

    return engine
