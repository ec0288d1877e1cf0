"""Reads a table from the database, without holding up the event loop."""

import asyncio
from contextlib import suppress

from cowcards._runtime.tables import damage, snapshots
from cowcards._runtime.tables.table import Table
from cowcards._storage.documents import Documents
from cowcards._storage.errors import UnavailableError
from cowcards._storage.logs import Logs


async def load(table_id: str, logs: Logs, documents: Documents) -> Table | None:
    # If the snapshot is damaged in any way, fall back on the log.
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        snapshot = (await documents.read("snapshot", table_id)).body
        if version := snapshots.version_of(snapshot):
            log = await logs.read(table_id, version - 1)
            if table := await asyncio.to_thread(snapshots.restore, snapshot, log):
                return table
    if not (log := await logs.read(table_id)):
        return None
    with damage.reported():
        table, taken = await asyncio.to_thread(snapshots.replay, table_id, log)
    if taken:
        with suppress(UnavailableError):
            await documents.replace("snapshot", table_id, taken)
    return table
