"""Messages between processes on one PostgreSQL, by LISTEN and NOTIFY. On SQLite, nothing."""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from cowcards._store.database import Database
from cowcards._store.errors import UnavailableError

Message = dict[str, Any]

_CHANNEL = "cowcards"
_NOTIFY = sa.text(f"SELECT pg_notify('{_CHANNEL}', m) FROM unnest(CAST(:messages AS text[])) m")
_POLL_SECONDS = 0.2
_logger = logging.getLogger(__name__)


class Bus:
    """Messages can be lost while a connection is down, so they only ever say where to look."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._process = secrets.token_hex(6)
        self._stopping = threading.Event()
        self._listener: threading.Thread | None = None
        self._outbox: list[Message] = []
        self._sender: asyncio.Task[None] | None = None

    def listen(self, hear: Callable[[str, Message], None], connected: Callable[[], None]) -> None:
        """On this event loop, call `hear(process, message)` for what other processes send.

        `connected` is called each time listening starts, as anything before it was missed.
        """
        if self._database.shared:
            arguments = (asyncio.get_running_loop(), hear, connected)
            self._listener = threading.Thread(target=self._listen, args=arguments, daemon=True)
            self._listener.start()

    def send(self, message: Message) -> None:
        if self._database.shared and not self._stopping.is_set():
            self._outbox.append(message)
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._empty_outbox())

    def send_on_commit(self, connection: sa.Connection, messages: Sequence[Message]) -> None:
        payloads = [json.dumps([self._process, message]) for message in messages]
        connection.execute(_NOTIFY, {"messages": payloads})

    async def close(self) -> None:
        self._stopping.set()
        if self._sender:
            await self._sender
        if self._listener:
            await asyncio.to_thread(self._listener.join)

    async def _empty_outbox(self) -> None:
        def work(connection: sa.Connection) -> None:
            self.send_on_commit(connection, batch)

        while self._outbox:
            batch, self._outbox = self._outbox, []
            with suppress(UnavailableError):
                await self._database.write(work)

    def _listen(
        self,
        loop: asyncio.AbstractEventLoop,
        hear: Callable[[str, Message], None],
        connected: Callable[[], None],
    ) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                pooled = self._database.engine.raw_connection()
                connection = pooled.driver_connection
                assert isinstance(connection, psycopg.Connection)
                pooled.detach()
                with connection:
                    connection.autocommit = True
                    connection.execute(f"LISTEN {_CHANNEL}")
                    loop.call_soon_threadsafe(connected)
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=_POLL_SECONDS):
                            process, message = json.loads(notice.payload)
                            if process != self._process:
                                loop.call_soon_threadsafe(hear, process, message)
            except (psycopg.Error, sa.exc.DBAPIError, ValueError, TypeError) as error:
                _logger.warning("Lost touch with the other processes: %s", type(error).__name__)
                self._stopping.wait(0.5)
