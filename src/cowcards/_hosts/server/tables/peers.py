"""What processes on one database tell each other: new entries, reactions, and who is present.

A process listens only to the tables that it holds in memory.
"""

from collections.abc import Callable
from functools import partial

from cowcards._hosts.server.tables.held_table import HeldTable
from cowcards._hosts.server.tables.table_cache import TableCache
from cowcards._runtime.tables.presence import NOBODY, Presence
from cowcards._runtime.wire.commands import Reaction
from cowcards._storage.bus import EVERYONE, Bus, Notification

SILENT_SECONDS = 4
"""A process that is silent for this long is taken as dead, and its viewers as gone."""


class Peers:
    def __init__(
        self, tables: TableCache, bus: Bus, on_news: Callable[[Notification], None]
    ) -> None:
        """`on_news` receives the messages that are broadcast to every process."""
        self._on_news = on_news
        self._tables, self._bus = tables, bus
        self._heard: dict[str, float] = {}
        tables.on_presence = partial(self._tell_presence, ask=False)

    def start(self) -> None:
        self._bus.start(self._hear, self._catch_up)

    def react(self, held: HeldTable, seat: int, reaction: Reaction) -> None:
        held.react(seat, reaction)
        self._bus.send(held.id, {"seat": seat, "reaction": reaction})

    def send_heartbeat(self, now: float) -> None:
        self._bus.send(EVERYONE, {})
        for process in [p for p, when in self._heard.items() if now - when > SILENT_SECONDS]:
            del self._heard[process]
            for held in self._tables.held.values():
                if held.loaded and held.live.elsewhere.pop(process, None):
                    self._tables.refresh(held)

    def _tell_presence(self, held: HeldTable, *, ask: bool) -> None:
        seats, host, spectators, looking = held.live.here
        present = [sorted(seats), host, spectators]
        self._bus.send(held.id, {"present": present, "looking": sorted(looking), "ask": ask})

    def _catch_up(self, table_id: str) -> None:
        """Reads the log and asks who is present, as messages before listening began were missed."""
        held = self._tables.held.get(table_id)
        if held and held.loaded:
            held.live.elsewhere.clear()
            held.followed = None
            self._tables.refresh(held, catch_up=True)
            self._tell_presence(held, ask=True)

    def _hear(self, process: str, table_id: str, news: Notification) -> None:
        if process not in self._heard:  # it is new, or was silent long enough to seem dead
            for each in self._tables.held.values():
                if each.viewers:
                    self._tell_presence(each, ask=True)
        self._heard[process] = self._tables.clock.now()

        if table_id == EVERYONE:
            self._on_news(news)
        for expired in news.get("expired", ()):
            self._tables.drop(expired)
        held = self._tables.held.get(table_id)
        if held is None or held.loaded is None:
            return
        if "version" in news:
            if held.viewers or held.timers or held.visitors:
                self._tables.refresh(held, catch_up=True)
        elif "reaction" in news:
            held.react(news["seat"], news["reaction"])
        elif "present" in news:
            self._note_presence(held, process, news)

    def _note_presence(self, held: HeldTable, process: str, news: Notification) -> None:
        seats, host, spectators = news["present"]
        present = Presence(frozenset(seats), host, spectators, frozenset(news["looking"]))
        held.live.elsewhere[process] = present
        if present == NOBODY:
            del held.live.elsewhere[process]
        self._tables.refresh(held)
        if news["ask"] and held.viewers:
            self._tell_presence(held, ask=False)
