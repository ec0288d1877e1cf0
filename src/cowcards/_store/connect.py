"""Opens a database by its URL, and brings its schema up to date."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from cowcards._folders import data_folder
from cowcards._store.errors import OpenError

LOCK_WAIT_SECONDS = 3
_MIGRATION_LOCK = int.from_bytes(b"cowcards")
_URL_FORMS = "Use sqlite:///FILE or postgresql://USER@HOST/NAME."
# Notice a dead network in seconds, where TCP alone would take many minutes.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": 9000,
}


def default_url() -> str:
    return str(data_folder() / "tables.db")


def open_engine(text: str) -> sa.Engine:
    """An engine on a migrated database. A plain path means a SQLite file."""
    url, path = _parsed(text), sqlite_file(text)
    try:
        engine = _sqlite(url, path) if path else _postgres(url)
        try:
            migrate(engine)
        except BaseException:
            engine.dispose()
            raise
    except (sa.exc.DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        shown = path or url.set(query={}).render_as_string()  # a query can hold a password
        raise OpenError(f"Can't open the database {shown}: {cause}") from None
    return engine


def migrate(engine: sa.Engine) -> None:
    """Upgrade in one transaction, under a lock, so that processes may start together."""
    config = Config()
    config.set_main_option("script_location", "cowcards._store:migrations")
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
            raise OpenError(
                "This database was written by a newer release of cowcards, and was left as it is. "
                "Upgrade cowcards, or choose another with --database."
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()
        if sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def sqlite_file(text: str) -> Path | None:
    """None if the URL is PostgreSQL's."""
    url = _parsed(text)
    if url.get_backend_name() != "sqlite":
        return None
    if not url.database or url.database == ":memory:":
        raise OpenError(f"The database needs a file. {_URL_FORMS}")
    return Path(url.database).expanduser()


def _parsed(text: str) -> sa.URL:
    if "://" not in text:
        return sa.URL.create("sqlite", database=text)
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise OpenError(f"That is not a database URL. {_URL_FORMS}") from None
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise OpenError(f"cowcards can't store tables in {url.get_backend_name()}. {_URL_FORMS}")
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
    def outlast_a_power_cut(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    options = f"{url.query.get('options', '')} -c lock_timeout={LOCK_WAIT_SECONDS}s"
    timeouts = {name: value for name, value in _POSTGRES_TIMEOUTS.items() if name not in url.query}
    try:
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={**timeouts, "options": options},
            hide_parameters=True,
        )
    except ImportError:
        raise OpenError(
            'PostgreSQL needs the "postgres" extra. In the project, run: pip install ".[postgres]"'
        ) from None
