"""Logs and documents in the browser's database, or in memory while the browser refuses them."""

import json
from collections.abc import Sequence
from typing import Any

from cowcards._hosts.browser.worker import Worker, encode
from cowcards._runtime.documents import Document
from cowcards._runtime.refusals import RefusalError
from cowcards._text import message

Row = tuple[int, str]
"""A version, and its JSON."""
Write = tuple[str, str, str | int, Any]
"""A key of three parts, and its value. `web/worker/database.ts` lists the kinds."""


class StorageError(RefusalError):
    """The browser's database can't be read, so nobody knows whether the item is there."""

    status = 503


class Store:
    """Stores items by kind, name and version. The version settles races between tabs."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._unsaved: dict[tuple[str, str], list[Row]] = {}

    async def read_log(self, table_id: str, after: int = 0) -> list[Any]:
        return [json.loads(text) for _, text in await self._read("table", table_id, after)]

    async def extend_log(
        self, table_id: str, after: int, entries: list[Any], writes: Sequence[Write]
    ) -> bool:
        """Appends entries to a table's log. Returns False if another tab has appended first."""
        rows = list(enumerate(map(encode, entries), after + 1))
        return await self._append("table", table_id, rows, writes, replace=False)

    async def read_document(self, kind: str, name: str) -> Document:
        rows = await self._read(kind, name, 0)
        return Document(rows[-1][0], json.loads(rows[-1][1])) if rows else Document()

    async def write_document(self, kind: str, name: str, old: Document, body: Any) -> bool:
        """Writes the document. Returns False if another tab has written since `old` was read."""
        if body == old.body:
            return True
        return await self._append(kind, name, [(old.version + 1, encode(body))], (), replace=True)

    async def values(self, kind: str, player: str, prefix: str) -> list[Any]:
        found: list[Any] | None = json.loads(await self._worker.list(kind, player, prefix))
        if found is None:
            raise StorageError(message("offline-storage-failed"))
        return found

    async def write(self, writes: Sequence[Write]) -> None:
        if writes and await self._worker.write(encode(writes)) == "failed":
            self._worker.post(encode({"type": "unsaved"}))

    async def _read(self, kind: str, name: str, after: int) -> list[Row]:
        stored: list[Row] | None = json.loads(await self._worker.read(kind, name, after))
        unsaved = self._unsaved.get((kind, name))
        if stored is None:
            # Play goes on if the caller has the earlier versions, or if none was ever stored.
            if not (after or (unsaved and unsaved[0][0] == 1)):
                raise StorageError(message("offline-storage-failed"))
            stored = []
        if unsaved:
            stored = [row for row in stored if row[0] < unsaved[0][0]]
            stored += [row for row in unsaved if row[0] > after]
        return stored

    async def _append(
        self, kind: str, name: str, rows: list[Row], writes: Sequence[Write], *, replace: bool
    ) -> bool:
        unsaved = self._unsaved.get((kind, name), [])
        if unsaved and unsaved[-1][0] >= rows[0][0]:
            return False
        outcome = await self._worker.append(
            kind, name, encode(unsaved + rows), replace, encode(writes)
        )
        if outcome == "failed":
            # Play goes on, and the next write retries these rows.
            self._unsaved[kind, name] = unsaved + rows
            self._worker.post(encode({"type": "unsaved"}))
        else:
            self._unsaved.pop((kind, name), None)
        return outcome != "race"
