"""Knows when nobody could move: the server was down or asleep, or its database was away."""

from typing import Any

from cowcards._runtime.documents import Document
from cowcards._runtime.tables.clocks import Outage
from cowcards._storage.documents import Documents

_SHORTEST_OUTAGE_SECONDS = 2.5
_OUTAGES_KEPT = 50


class Uptime:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._outages: list[Outage] = []
        self.seen = 0.0
        """When the server was last known to be working."""

    def outages(self, now: float) -> list[Outage]:
        if now - self.seen > _SHORTEST_OUTAGE_SECONDS:
            return [*self._outages, (self.seen, now)]
        return self._outages

    async def note(self, now: float, *, store: bool) -> None:
        """Call this at the start, then every second. Storing matters only while a clock runs."""

        def noted(old: Document) -> Any:
            if old.body:
                self.seen = max(self.seen, old.body["seen"])
                self._outages = _apart(sorted([*self._outages, *map(tuple, old.body["outages"])]))
            return {"seen": now, "outages": self.outages(now)[-_OUTAGES_KEPT:]}

        # Documents of the kind "secret" never expire.
        if store:
            body = (await self._documents.change("secret", "uptime", noted)).body
        else:
            body = noted(
                Document() if self.seen else await self._documents.read("secret", "uptime")
            )
        self.seen, self._outages = now, [(start, end) for start, end in body["outages"]]


def _apart(outages: list[Outage]) -> list[Outage]:
    """Two processes may report the same outage, which must count once."""
    apart: list[Outage] = []
    for start, end in outages:
        if apart and start <= apart[-1][1]:
            apart[-1] = (apart[-1][0], max(end, apart[-1][1]))
        else:
            apart.append((start, end))
    return apart
