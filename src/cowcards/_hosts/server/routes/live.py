"""The WebSocket: it takes moves, and pushes a table's state and then every change."""

import asyncio
import time
from contextlib import suppress
from typing import Any, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from cowcards._hosts.server import problems
from cowcards._hosts.server.callers import address_of, move_receipt, services_of
from cowcards._hosts.server.held_table import HeldTable, SocketViewer, encode
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire.requests import Hello, SocketMove
from cowcards._text import message, say

T = TypeVar("T")

HELLO_SECONDS = 10
FAREWELL_SECONDS = 2
_PROMPT_HELLOS = 8
_SECONDS_BETWEEN_HELLOS = 0.1
_HELLO, _MOVE = TypeAdapter(Hello), TypeAdapter(SocketMove)

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    connection = _Connection(socket, id)
    reading = asyncio.create_task(connection.read())
    writing = asyncio.create_task(connection.write())
    try:
        await connection.viewer.dismissed.wait()
        await asyncio.wait([writing], timeout=FAREWELL_SECONDS)  # a stalled reader gets no longer
    finally:
        reading.cancel()
        writing.cancel()


class _Connection:
    def __init__(self, socket: WebSocket, table_id: str) -> None:
        self._socket, self._table_id = socket, table_id
        self._services, self._address = services_of(socket), address_of(socket.scope)
        self._held: HeldTable | None = None
        self._hellos = 0
        self.viewer = SocketViewer()

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
            while isinstance(text := await self.viewer.outbox.get(), str):
                await self._socket.send({"type": "websocket.send", "text": text})
            await self._socket.send_text(encode(text))
            await self._socket.close(4000 + text["status"])
        self.viewer.dismissed.set()

    async def read(self) -> None:
        viewer, clock = self.viewer, self._services.clock

        def require_hello() -> None:
            if self._held is None:
                viewer.dismiss(408, say("refusal-no-hello"))

        timer = clock.call_at(clock.now() + HELLO_SECONDS, require_hello)
        try:
            with self._services.limits.socket(self._address):
                while (frame := await self._socket.receive())["type"] == "websocket.receive":
                    if viewer.dismissed.is_set():
                        break
                    await self._answer(_parsed(frame.get("text") or frame.get("bytes") or ""))
                    await asyncio.sleep(0)  # waiting messages would otherwise keep the event loop
        except problems.EXPECTED as error:
            viewer.dismiss(*problems.explained(error))
        finally:
            timer.cancel()
            viewer.dismiss(499, say("refusal-socket-closed"))
            if self._held and viewer in self._held.viewers:
                self._held.viewers.remove(viewer)
                self._services.tables.refresh(self._held)

    async def _answer(self, data: Any) -> None:
        if isinstance(data, dict) and data.get("type") == "move":
            await self._move(data)
            return
        self._services.limits.request(self._address)
        if data == {"type": "ping"}:
            self.viewer.send(encode({"type": "pong", "version": self.viewer.shown.version or 0}))
        else:
            await self._greet(_checked(_HELLO, data))

    async def _move(self, data: dict[str, Any]) -> None:
        services, token, began = self._services, self.viewer.token, time.perf_counter()
        key = data.get("key") if isinstance(data.get("key"), str) else None
        try:
            services.limits.request(self._address)
            request = _checked(_MOVE, data)
            receipt = move_receipt(self._table_id, request, token, key)
            version = await services.tables.move(self._table_id, request, token, receipt)
        except problems.EXPECTED as error:
            status, detail = problems.explained(error)
            self.viewer.send(
                encode({"type": "refused", "key": key, "status": status, "detail": detail})
            )
        else:
            status = 200
            self.viewer.send(encode({"type": "moved", "key": key, "version": version}))
        services.metrics.answered("socket_move", status, time.perf_counter() - began)

    async def _greet(self, hello: Hello) -> None:
        """A state costs many moves' work, so a socket that keeps asking for one has to wait."""
        tables = self._services.tables
        async with tables.visit(self._table_id) as held:
            held.live.greet(self.viewer, hello)
            self._held = held
            tables.publish(held, recount=True)
        self._hellos += 1
        if self._hellos > _PROMPT_HELLOS:
            await asyncio.sleep(_SECONDS_BETWEEN_HELLOS)


def _parsed(text: str | bytes) -> Any:
    try:
        return from_json(text)
    except (ValueError, TypeError):
        raise InvalidError(message("refusal-socket-not-json")) from None


def _checked(adapter: TypeAdapter[T], data: Any) -> T:
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        raise InvalidError(problems.complaint(error.errors())) from None
