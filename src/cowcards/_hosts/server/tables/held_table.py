"""A table in this process's memory, and the sockets that view it."""

import asyncio
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import json
from starlette.types import Send

from cowcards._hosts.server.clock import Timer
from cowcards._runtime.players.awaited import Reason
from cowcards._runtime.tables.duties import Duty
from cowcards._runtime.tables.live import LiveTable, Viewer
from cowcards._runtime.tables.table import Table
from cowcards._runtime.wire.commands import Reaction
from cowcards._storage.logs import Listing
from cowcards._text import say

MOST_UNSENT = 256
CLOSING_SECONDS = 2
_encoder = json.Encoder(enc_hook=str)  # a card is a subclass of str


def encode(message: Any) -> str:
    return _encoder.encode(message).decode()


@dataclass(slots=True, eq=False)
class SocketViewer(Viewer):
    """Messages wait here for `write`, so that a slow socket holds nobody else up."""

    unsent: list[str] = field(default_factory=list)
    close_code: int | None = None
    close_timeout: asyncio.Timeout | None = None
    """A timeout that ends `write` if the last messages can't be sent."""
    _woken: asyncio.Future[None] | None = None

    @property
    def open(self) -> bool:
        return self.close_code is None

    def send(self, text: str) -> None:
        if len(self.unsent) >= MOST_UNSENT:
            self.dismiss(429, say("refusal-socket-behind"))
        elif self.close_code is None:
            self._queue(text)

    def dismiss(self, status: int, detail: str) -> None:
        if self.close_code is None:
            self.close_code = 4000 + status
            self._queue(encode({"type": "error", "status": status, "detail": detail}))
            if self.close_timeout:
                self.close_timeout.reschedule(asyncio.get_running_loop().time() + CLOSING_SECONDS)

    async def write(self, send: Send) -> None:
        loop = asyncio.get_running_loop()
        while self.unsent or self.close_code is None:
            if self.unsent:
                await send({"type": "websocket.send", "text": self.unsent.pop(0)})
            else:
                self._woken = loop.create_future()
                await self._woken
        await send({"type": "websocket.close", "code": self.close_code})

    def _queue(self, text: str) -> None:
        self.unsent.append(text)
        if self._woken and not self._woken.done():
            self._woken.set_result(None)


@dataclass(slots=True, eq=False)
class HeldTable:
    """Use `table` only inside `TableCache.visit`: outside, it may be ahead of the database."""

    id: str
    loaded: LiveTable | None = None
    stale: bool = True
    """True until the table is read from the log, and again whenever a commit's outcome is unknown.
    """
    listing: Listing | None = None
    snapshot_version: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    visitors: int = 0
    visited: float = 0
    followed: float | None = None
    """When the table was last updated from its players. None forces an update at the next visit."""
    timers: dict[str, tuple[Duty, Timer]] = field(default_factory=dict)
    search: asyncio.Future[str] | None = None
    """The latest search for a bot's move."""
    reaction_keys: deque[str] | None = None
    awaited: Mapping[str, Reason] | None = None
    """The players that the table was waiting for when it was last published."""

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
            called = {"version": viewer.sent.version or 0, "seat": seat, "reaction": reaction}
            viewer.send(encode({"type": "reaction", **called}))
