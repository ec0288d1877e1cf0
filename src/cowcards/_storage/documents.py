"""JSON documents that are rewritten whole. A version settles races between writers."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from cowcards._runtime.documents import Document
from cowcards._storage.database import Database, Work
from cowcards._storage.document_rows import DocumentKind
from cowcards._storage.errors import RaceError, UnavailableError
from cowcards._storage.schema import documents
from cowcards._text import say

_ATTEMPTS = 10


class Documents:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def read(self, kind: DocumentKind, name: str) -> Document:
        query = sa.select(documents.c.version, documents.c.body).filter_by(kind=kind, id=name)
        row = await self._database.read(
            lambda connection: connection.execute(query).first(), for_play=kind == "snapshot"
        )
        return Document(row.version, json.loads(row.body)) if row else Document()

    async def change(
        self, kind: DocumentKind, name: str, edit: Callable[[Document], Any]
    ) -> Document:
        """Store the new body that `edit` gives. It runs again if someone else writes first."""
        for _ in range(_ATTEMPTS):
            old = await self.read(kind, name)
            with suppress(RaceError):
                return await self.write(kind, name, old, edit(old))
        raise UnavailableError(say("server-changes-at-once"))

    async def replace(self, kind: DocumentKind, name: str, text: str) -> None:
        """Stores JSON over whatever was there, as for a cache.
        If two write at once, either may win."""
        row = {"kind": kind, "id": name, "version": 1, "body": text, "active_at": self._now()}

        def work(connection: sa.Connection) -> None:
            connection.execute(documents.delete().filter_by(kind=kind, id=name))
            connection.execute(documents.insert().values(row))

        with suppress(RaceError):
            await self._database.write(work)

    async def write(
        self,
        kind: DocumentKind,
        name: str,
        old: Document,
        body: Any,
        then: Work[None] | None = None,
    ) -> Document:
        """Raises `RaceError` if someone else has written since `old` was read.

        `then` runs in the same transaction.
        """
        values = {"version": old.version + 1, "body": json.dumps(body), "active_at": self._now()}

        def work(connection: sa.Connection) -> None:
            update = documents.update().filter_by(kind=kind, id=name, version=old.version)
            if not old.version:
                connection.execute(documents.insert().values(kind=kind, id=name, **values))
            elif not connection.execute(update.values(values)).rowcount:
                raise RaceError
            if then:
                then(connection)

        if body == old.body:
            return old
        await self._database.write(work)
        return Document(old.version + 1, body)
