"""The WebSocket: it takes moves, and pushes a table's state and then every change.

It is plain ASGI, as the framework's wrappers would add a cost to every frame.
"""

import asyncio
import logging
import re
import time
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette.types import ASGIApp, Receive, Scope, Send

from cowcards._hosts.server import problems
from cowcards._hosts.server.callers import address_of
from cowcards._hosts.server.limits import current_client
from cowcards._hosts.server.loop_shares import LoopShares
from cowcards._hosts.server.services import Services
from cowcards._hosts.server.tables.held_table import HeldTable, SocketViewer, encode
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.sender import move_receipt
from cowcards._runtime.wire.requests import Hello, SocketMove
from cowcards._text import languages, message, say

T = TypeVar("T")

HELLO_SECONDS = 10
_PATH = re.compile("/api/tables/([^/]+)/live")
_PROMPT_HELLOS = 8
_SECONDS_BETWEEN_HELLOS = 0.1
_logger = logging.getLogger(__name__)
_HELLO, _MOVE = TypeAdapter(Hello), TypeAdapter(SocketMove)


class Sockets:
    def __init__(self, app: ASGIApp, services: Services, shares: LoopShares) -> None:
        self._app, self._services, self._shares = app, services, shares

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (path := _PATH.fullmatch(scope["path"])):
            await receive()
            await send({"type": "websocket.accept"})
            connection = _Connection(self._services, self._shares, path[1], address_of(scope))
            await connection.run(receive, send)
        else:
            await self._app(scope, receive, send)


class _Connection:
    def __init__(self, services: Services, shares: LoopShares, table_id: str, address: str) -> None:
        self._services, self._table_id, self._address = services, table_id, address
        self._shares, self._viewer = shares, SocketViewer()
        self._held: HeldTable | None = None
        self._hellos, self._moving = 0, False

    async def run(self, receive: Receive, send: Send) -> None:
        reading = asyncio.create_task(self._read(receive))
        try:
            with suppress(OSError, RuntimeError):  # the other end has gone or stalled
                async with asyncio.timeout(None) as self._viewer.close_timeout:
                    await self._viewer.write(send)
        finally:
            self._viewer.close_timeout = None
            self._viewer.dismiss(499, say("refusal-socket-closed"))
            # Don't cancel a move in progress,
            # or it could be stored after its table has been reloaded.
            if not self._moving:
                reading.cancel()

    async def _read(self, receive: Receive) -> None:
        viewer, clock = self._viewer, self._services.clock

        def require_hello() -> None:
            if self._held is None:
                viewer.dismiss(408, say("refusal-no-hello"))

        timer = clock.call_at(clock.now() + HELLO_SECONDS, require_hello)
        try:
            with self._services.limits.socket(self._address):
                while viewer.open and (frame := await receive())["type"] == "websocket.receive":
                    data = _parsed(frame.get("text") or frame.get("bytes") or "")
                    self._moving = isinstance(data, dict) and data.get("type") == "move"
                    await (self._move(data) if self._moving else self._answer(data))
                    self._moving = False
        except problems.EXPECTED as error:
            viewer.dismiss(*problems.explained(error))
        except Exception:
            _logger.exception("A socket failed.")
            viewer.dismiss(500, say("refusal-socket-closed"))
        finally:
            timer.cancel()
            viewer.dismiss(499, say("refusal-socket-closed"))
            if self._held and viewer in self._held.viewers:
                self._held.viewers.remove(viewer)
                self._services.tables.refresh(self._held)

    async def _move(self, data: dict[str, Any]) -> None:
        services, token, began = self._services, self._viewer.token, time.perf_counter()
        key = data.get("key") if isinstance(data.get("key"), str) else None
        answer: dict[str, Any]
        try:
            services.limits.request(self._address)
            request = _checked(_MOVE, data)
            receipt = move_receipt(self._table_id, request, token, key)
            version = await services.tables.move(self._table_id, request, token, receipt)
            status, answer = 200, {"type": "moved", "key": key, "version": version}
        except problems.EXPECTED as error:
            status, detail = problems.explained(error)
            answer = {"type": "refused", "key": key, "status": status, "detail": detail}
            await asyncio.sleep(0)  # so that a run of refusals can't hog the event loop
        self._viewer.send(encode(answer))
        services.metrics.answered("socket_move", status, time.perf_counter() - began)

    async def _answer(self, data: Any) -> None:
        viewer, tables = self._viewer, self._services.tables
        self._services.limits.request(self._address)
        if data == {"type": "ping"}:
            viewer.send(encode({"type": "pong", "version": viewer.sent.version or 0}))
            await asyncio.sleep(0)
            return
        hello = _checked(_HELLO, data)
        if hello.language:
            languages.set_for_task(languages.accepted(hello.language))
        await self._shares.wait(current_client())
        async with tables.visit(self._table_id) as held:
            held.live.greet(viewer, hello)
            self._held = held
            tables.publish(held, recount=True)
        # Building a state costs as much as many moves, so a socket that keeps asking has to wait.
        self._hellos += 1
        await asyncio.sleep(_SECONDS_BETWEEN_HELLOS if self._hellos > _PROMPT_HELLOS else 0)


def _parsed(text: str | bytes) -> Any:
    try:
        return from_json(text)
    except (ValueError, TypeError):
        raise InvalidError(message("refusal-socket-not-json")) from None


def _checked(adapter: TypeAdapter[T], data: Any) -> T:
    try:
        checked: T = adapter.validator.validate_python(data)
    except ValidationError as error:
        raise InvalidError(problems.complaint(error.errors())) from None
    return checked
