"""Applies what the host's `cowcards players` commands have changed in the database."""

from collections.abc import Callable

from cowcards._hosts.server.players import Players
from cowcards._hosts.server.tables.table_cache import TableCache
from cowcards._storage.database import Database
from cowcards._storage.players import host_changes

_POLL_SECONDS = 1


class HostChanges:
    """It polls, because SQLite has no way for one process to notify another."""

    def __init__(
        self,
        database: Database,
        tables: TableCache,
        players: Players,
        own_url: Callable[[], str | None],
    ) -> None:
        self._database, self._players, self._own_url = database, players, own_url
        self._clock, self._background = tables.clock, tables.background

    def start(self) -> None:
        self._clock.call_at(
            self._clock.now() + _POLL_SECONDS, lambda: self._background.spawn(self._poll())
        )

    async def apply(self) -> None:
        if not (pending := await self._database.read(host_changes.pending)):
            return
        for ids in pending.values():
            await self._players.changed(*ids)
        await self._players.erase_all_names()
        await self._database.write(
            lambda db: host_changes.mark_applied(db, pending, self._own_url())
        )

    async def _poll(self) -> None:
        try:
            await self.apply()
        finally:
            self.start()
