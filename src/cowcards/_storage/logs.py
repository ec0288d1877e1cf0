"""Tables' logs. Appends that arrive together share one commit."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import msgspec
import sqlalchemy as sa
from pydantic_core import from_json

from cowcards._runtime.players.finished import TableNews
from cowcards._runtime.refusals import DamagedError
from cowcards._runtime.tables.entries import Entry
from cowcards._storage.bus import Bus
from cowcards._storage.database import Database
from cowcards._storage.errors import RaceError
from cowcards._storage.players import counting
from cowcards._storage.schema import documents, entries, tables

_BUSY_APPENDS = 2
_GATHERING_SECONDS = 0.012
"""A commit costs as much CPU as several moves, so a busy server waits this long to batch moves."""
_ROW_BYTES = 60  # a row's key and the database's own overhead
_ROWS_AT_ONCE = 300  # an old SQLite takes at most 999 values in a statement
_INSERT_ENTRIES = "INSERT INTO entries (table_id, version, body) VALUES "
_UPDATE_LISTING = tables.update().where(tables.c.id == sa.bindparam("table_id"))
_SELECT_ENTRIES = (
    sa.select(entries.c.version, entries.c.body)
    .where(entries.c.table_id == sa.bindparam("id"), entries.c.version > sa.bindparam("after"))
    .where(entries.c.version <= sa.bindparam("until"))
    .order_by(entries.c.version)
)
_encoder = msgspec.json.Encoder(enc_hook=str)  # a card is a subclass of str


def _encode(entry: Entry) -> str:
    """Encodes an entry as ASCII JSON, as the database's encoding may not be Unicode."""
    text = _encoder.encode(entry).decode()
    return text if text.isascii() else json.dumps(entry)


class Listing(NamedTuple):
    """A table's row: see `schema.tables`."""

    code: str | None
    due_at: float | None
    active_at: float


class Append(NamedTuple):
    """Entries to append atomically after version `after`, with the listing if they changed it."""

    table_id: str
    after: int
    entries: Sequence[Entry]
    listing: Listing | None = None
    news: TableNews | None = None
    rewritten: Mapping[int, Entry] | None = None
    """See `Change.rewritten`."""


_Waiting = tuple[Append, asyncio.Future[None]]


class Logs:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database, self._bus = database, bus
        self.on_stored: Callable[[int], None] = lambda size: None
        """Called in the appending task, with about how many bytes it has stored."""
        self._waiting: list[_Waiting] = []
        self._committer: asyncio.Task[None] | None = None

    async def append(self, append: Append) -> None:
        """Returns once committed. `RaceError` if the log had already gone past `after`."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await done
        self.on_stored(len(_encoder.encode(append.entries)) + _ROW_BYTES * len(append.entries))

    async def read(self, table_id: str, after: int = 0, until: int = 2**31 - 1) -> list[Entry]:
        def work(connection: sa.Connection) -> list[Entry]:
            span = {"id": table_id, "after": after, "until": until}
            rows = connection.execute(_SELECT_ENTRIES, span).all()
            if rows and rows[-1].version != after + len(rows):
                raise DamagedError("Entries are missing from the log.")
            try:
                return [from_json(row.body) for row in rows]
            except (ValueError, TypeError):
                raise DamagedError("An entry is not JSON.") from None

        return await self._database.read(work, for_play=True)

    async def find(self, code: str) -> str | None:
        query = sa.select(tables.c.id).where(tables.c.code == code)
        found: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return found

    async def due(self, before: float) -> Sequence[str]:
        """The tables at which a bot or a clock should have acted by then."""
        query = sa.select(tables.c.id).where(tables.c.due_at <= before).order_by(tables.c.due_at)
        return await self._database.read(lambda connection: connection.scalars(query).all())

    async def next_due(self) -> float | None:
        """When a bot or a clock must next act, at any table."""
        query = sa.select(sa.func.min(tables.c.due_at))
        due: float | None = await self._database.read(lambda connection: connection.scalar(query))
        return due

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            if len(batch) + len(self._waiting) > _BUSY_APPENDS:
                await asyncio.sleep(_GATHERING_SECONDS)

    async def _commit(self, batch: list[_Waiting]) -> None:
        failure: Exception | None = None
        try:
            write = partial(self._write, [append for append, _ in batch])
            await self._database.write(write, for_play=True)
        except Exception as error:
            failure = error
        if isinstance(failure, RaceError) and len(batch) > 1:
            # Halve the batch until the append that lost the race is alone.
            await self._commit(batch[: len(batch) // 2])
            await self._commit(batch[len(batch) // 2 :])
            return
        for _, done in batch:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    def _write(self, appends: list[Append], connection: sa.Connection) -> None:
        appends.sort(key=lambda append: append.table_id)  # a fixed lock order prevents deadlock
        rows = [
            (append.table_id, version, _encode(entry))
            for append in appends
            for version, entry in enumerate(append.entries, append.after + 1)
        ]
        # One statement for many rows, as each statement takes the GIL from the event loop again.
        row = "(%s,%s,%s)" if self._database.shared else "(?,?,?)"
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[start : start + _ROWS_AT_ONCE]
            statement = _INSERT_ENTRIES + ",".join([row] * len(some))
            connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))
        new, changed = [], []
        for append in appends:
            if append.rewritten:
                _rewrite(connection, append.table_id, append.rewritten)
            if listing := append.listing:
                values = listing._asdict()
                if append.after:
                    changed.append({"table_id": append.table_id, **values})
                else:
                    new.append({"id": append.table_id, **values})
        if new:
            connection.execute(tables.insert(), new)
        if changed:
            connection.execute(_UPDATE_LISTING, changed)
        if for_players := {append.table_id: append.news for append in appends if append.news}:
            counting.store_news(connection, for_players)
        if self._database.shared:
            news = [(a.table_id, {"version": a.after + len(a.entries)}) for a in appends]
            self._bus.send_on_commit(news, connection)


def _rewrite(connection: sa.Connection, table_id: str, by_version: Mapping[int, Entry]) -> None:
    update = entries.update().filter_by(table_id=table_id, version=sa.bindparam("at"))
    connection.execute(update, [{"at": at, "body": _encode(e)} for at, e in by_version.items()])
    connection.execute(documents.delete().filter_by(kind="snapshot", id=table_id))
