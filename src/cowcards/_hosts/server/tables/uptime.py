"""Tracks outages, in which nobody could move as the server or its database was unavailable."""

from contextlib import suppress

from cowcards._runtime.documents import Document
from cowcards._runtime.tables.clocks import Outage
from cowcards._storage.documents import Documents
from cowcards._storage.errors import UnavailableError

_SHORTEST_OUTAGE_SECONDS = 2.5
_OUTAGES_KEPT = 50
_SOON_SECONDS = 180


class Uptime:
    """Dates a crash from the last time stored, so that any doubt is in the players' favour.

    `due` is when the next bot or clock of any table must act. If it is None, nothing is stored.
    """

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._outages: list[Outage] = []
        self._stored = 0.0
        self.seen = 0.0
        """When the server was last known to be working."""

    def outages(self, now: float) -> list[Outage]:
        return [*self._outages, (self.seen, now)] if self._lapsed(now) else self._outages

    async def start(self, now: float, due: float | None, *, alone: bool) -> None:
        """Loads the stored outages.
        Unless `alone`, another process was serving, so there was none."""
        self._learn(await self._documents.read("server", "uptime"))
        self._stored = now
        if not alone:
            self.seen = now
        with suppress(UnavailableError):  # a full disk must not keep the server from starting
            await self.note(now, due)

    async def note(self, now: float, due: float | None, *, stopping: bool = False) -> None:
        """Notes that the server is up. Call it every second.

        While `due` is far off, it writes only each time that the remaining wait halves.
        """
        if due is not None and (
            stopping or self._lapsed(now) or due - now <= max(_SOON_SECONDS, now - self._stored)
        ):

            def noted(old: Document) -> object:
                self._learn(old)
                return {"seen": now, "outages": self.outages(now)[-_OUTAGES_KEPT:]}

            await self._documents.change("server", "uptime", noted)
            self._stored = now
        self.seen, self._outages = now, self.outages(now)[-_OUTAGES_KEPT:]

    def _lapsed(self, now: float) -> bool:
        return now - self.seen > _SHORTEST_OUTAGE_SECONDS

    def _learn(self, stored: Document) -> None:
        if stored.body:
            self.seen = max(self.seen, stored.body["seen"])
            self._outages = _merged(sorted([*self._outages, *map(tuple, stored.body["outages"])]))


def _merged(outages: list[Outage]) -> list[Outage]:
    """Merges overlapping outages, as two processes may report the same outage."""
    merged: list[Outage] = []
    for start, end in outages:
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
