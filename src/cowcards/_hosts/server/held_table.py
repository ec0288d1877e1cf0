"""A table in this process's memory, and the sockets that view it."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json

from cowcards._hosts.server.clock import Timer
from cowcards._runtime.tables.duties import Duty
from cowcards._runtime.tables.live import LiveTable, Viewer
from cowcards._runtime.tables.table import Table
from cowcards._runtime.wire.commands import Reaction
from cowcards._runtime.wire.pushes import ErrorMessage
from cowcards._storage.logs import Listing
from cowcards._text import say

MOST_UNSENT = 256


def encode(message: Any) -> str:
    return to_json(message).decode()


@dataclass(slots=True, eq=False)
class SocketViewer(Viewer):
    outbox: asyncio.Queue[str | ErrorMessage] = field(default_factory=asyncio.Queue)
    dismissed: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= MOST_UNSENT:
            self.dismiss(429, say("refusal-socket-behind"))
        elif not self.dismissed.is_set():
            self.outbox.put_nowait(text)

    def dismiss(self, status: int, detail: str) -> None:
        if not self.dismissed.is_set():
            self.dismissed.set()
            self.outbox.put_nowait({"type": "error", "status": status, "detail": detail})


@dataclass(slots=True, eq=False)
class HeldTable:
    """Use `table` only inside `TableCache.visit`: outside, it may be ahead of the database."""

    id: str
    loaded: LiveTable | None = None
    stale: bool = True
    """True until it is read from the log, and again after any doubt about a commit."""
    listing: Listing | None = None
    snapshot_version: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    visitors: int = 0
    visited: float = 0
    timers: dict[str, tuple[Duty, Timer]] = field(default_factory=dict)
    reaction_keys: deque[str] | None = None

    @property
    def live(self) -> LiveTable:
        assert self.loaded is not None
        return self.loaded

    @property
    def table(self) -> Table:
        return self.live.table

    @property
    def viewers(self) -> set[SocketViewer]:
        return self.loaded.viewers if self.loaded else set()

    def push(self, now: float) -> None:
        for viewers, message in self.live.pushes(now):
            text = encode(message)
            for viewer in viewers:
                if message["type"] == "error":
                    viewer.dismiss(message["status"], message["detail"])
                else:
                    viewer.send(text)

    def react(self, seat: int, reaction: Reaction) -> None:
        for viewer in self.viewers:
            called = {"version": viewer.shown.version or 0, "seat": seat, "reaction": reaction}
            viewer.send(encode({"type": "reaction", **called}))
