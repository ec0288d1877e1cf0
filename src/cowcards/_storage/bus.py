"""Notifications between processes on one PostgreSQL, by LISTEN and NOTIFY. On SQLite it is unused.

Each table is a topic with a channel of its own, so a process hears only of the tables it asks for.
"""

import asyncio
import json
import logging
import secrets
import selectors
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa

from cowcards._storage.database import Database
from cowcards._storage.errors import UnavailableError

Notification = dict[str, Any]
EVERYONE = ""
"""The topic that every process listens to."""

_PREFIX = "cowcards"
_NOTIFY = sa.text(
    "SELECT pg_notify(channel, payload) "
    "FROM unnest(CAST(:channels AS text[]), CAST(:payloads AS text[])) n(channel, payload)"
)
# Each process holds this lock in shared mode for as long as it listens.
_SERVING_LOCK = 0x636F7773
_ANY_SERVING = sa.text(
    "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database "
    f"WHERE locktype = 'advisory' AND objid = {_SERVING_LOCK} AND datname = current_database()"
)
_logger = logging.getLogger(__name__)


def any_serving(connection: sa.Connection) -> bool:
    """Whether a server is using this PostgreSQL database."""
    return bool(connection.scalar(_ANY_SERVING))


class Bus:
    """Notifications can be lost while a connection is down,
    so they only prompt a read of the log."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._process = secrets.token_hex(6)
        self._stopping = threading.Event()
        self._listener: threading.Thread | None = None
        self._topics = {EVERYONE}
        self._outbox: list[tuple[str, Notification]] = []
        self._sender: asyncio.Task[None] | None = None
        self.heard = 0
        """How many notifications have come from other processes."""

    def start(
        self, hear: Callable[[str, str, Notification], None], listening: Callable[[str], None]
    ) -> None:
        """On this event loop, call `hear(process, topic, news)` for what other processes send.

        `listening(topic)` is called whenever listening starts, as earlier messages were missed.
        """
        if self._database.shared:
            self._loop, self._hear, self._listening = asyncio.get_running_loop(), hear, listening
            self._waker, self._woken = socket.socketpair()
            self._waker.setblocking(False)
            self._listener = threading.Thread(target=self._keep_listening, daemon=True)
            self._listener.start()

    async def alone(self) -> bool:
        """Whether no other process is serving this database. Call it before `start`."""
        if not self._database.shared:
            return True
        return not await self._database.read(any_serving)

    def listen(self, topic: str) -> None:
        if self._listener:
            self._topics.add(topic)
            self._wake()

    def unlisten(self, topic: str) -> None:
        if topic in self._topics:
            self._topics.remove(topic)
            self._wake()

    def send(self, topic: str, news: Notification) -> None:
        if self._database.shared and not self._stopping.is_set():
            self._outbox.append((topic, news))
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._empty_outbox())

    def send_on_commit(
        self, batch: Sequence[tuple[str, Notification]], connection: sa.Connection
    ) -> None:
        channels = [_PREFIX + topic for topic, _ in batch]
        payloads = [json.dumps([self._process, news]) for _, news in batch]
        connection.execute(_NOTIFY, {"channels": channels, "payloads": payloads})

    async def close(self) -> None:
        self._stopping.set()
        if self._sender:
            await self._sender
        if self._listener:
            self._wake()
            await asyncio.to_thread(self._listener.join)
            self._waker.close()
            self._woken.close()

    def _wake(self) -> None:
        with suppress(OSError):  # a full buffer will wake the listener anyway
            self._waker.send(b".")

    async def _empty_outbox(self) -> None:
        while self._outbox:
            batch, self._outbox = self._outbox, []
            with suppress(UnavailableError):
                await self._database.write(partial(self.send_on_commit, batch))

    def _keep_listening(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                pooled = self._database.engine.raw_connection()
                connection = pooled.driver_connection
                assert isinstance(connection, psycopg.Connection)
                pooled.detach()
                with connection:
                    connection.autocommit = True
                    connection.execute("SELECT pg_advisory_lock_shared(%s)", [_SERVING_LOCK])
                    self._listen_on(connection)
            except (psycopg.Error, sa.exc.DBAPIError, ValueError, TypeError) as error:
                _logger.warning("Lost touch with the other processes: %s", type(error).__name__)
                self._stopping.wait(0.5)

    def _listen_on(self, connection: Any) -> None:
        topics: set[str] = set()
        woken = True
        with selectors.DefaultSelector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            selector.register(self._woken, selectors.EVENT_READ)
            while not self._stopping.is_set():
                if woken:
                    topics = self._follow_topics(connection, topics)
                for notice in connection.notifies(timeout=0):
                    process, news = json.loads(notice.payload)
                    if process != self._process:
                        topic = notice.channel.removeprefix(_PREFIX)
                        self.heard += 1
                        self._loop.call_soon_threadsafe(self._hear, process, topic, news)
                woken = any(key.fileobj is self._woken for key, _ in selector.select())
                if woken:
                    self._woken.recv(4096)

    def _follow_topics(self, connection: Any, had: set[str]) -> set[str]:
        wanted = self._topics.copy()
        # A topic is a table's id, which is only letters and digits.
        commands = [f'LISTEN "{_PREFIX}{topic}"' for topic in wanted - had]
        commands += [f'UNLISTEN "{_PREFIX}{topic}"' for topic in had - wanted]
        if commands:
            connection.execute(";".join(commands))
        for topic in wanted - had:
            self._loop.call_soon_threadsafe(self._listening, topic)
        return wanted
