"""Answers the page's requests and feeds it live tables, as a server would."""

import json
import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from inspect import signature
from typing import Any
from urllib.parse import parse_qsl, unquote

from cowcards._errors import DataError
from cowcards._hosts.browser.caller import LocalCaller
from cowcards._hosts.browser.store import Store
from cowcards._hosts.browser.tables import LocalTables, PageViewer
from cowcards._hosts.browser.worker import Worker, encode
from cowcards._runtime import reading
from cowcards._runtime.refusals import DamagedError, RefusalError
from cowcards._runtime.routes import routers
from cowcards._runtime.routes.router import File, Route
from cowcards._runtime.sender import move_receipt
from cowcards._runtime.wire.requests import Hello, SocketMove
from cowcards._text import languages, message, say

_logger = logging.getLogger(__name__)


class NeedsServerError(RefusalError):
    status = 501


class Host:
    def __init__(self, worker: Worker, language: str = languages.ENGLISH) -> None:
        languages.set_for_process(languages.accepted(language))
        self._worker, self._store = worker, Store(worker)
        self._tables = LocalTables(self._store)
        self._viewers: dict[int, PageViewer] = {}

    async def receive(self, text: str, body: Iterable[int] | None = None) -> None:
        """Takes one of the messages in `web/src/transport/messages.ts`."""
        sent = json.loads(text)
        match sent["type"]:
            case "request":
                await self._answer(sent, bytes(body or b""))
            case "send":
                await self._take(sent["id"], sent["table"], sent["message"])
            case "close":
                await self._catch_up(sent["table"], leaving=self._viewers.pop(sent["id"], None))
            case "changed":
                await self._catch_up(sent["table"])

    async def _answer(self, sent: dict[str, Any], body: bytes) -> None:
        path, _, query = f"/api{sent['path']}".partition("?")
        token, key = sent.get("token") or None, sent.get("key")
        caller = LocalCaller(token, key, path, body, self._store, self._tables)
        try:
            route, given = _find(sent["method"], path)
            answer = await route.function(
                **_arguments(route, dict(parse_qsl(query)) | given, caller)
            )
            if isinstance(answer, File):
                answer = {
                    "name": answer.name,
                    "type": answer.media_type,
                    "text": answer.data.decode(),
                }
            self._post({"type": "answer", "id": sent["id"], "answer": answer})
        except Exception as error:
            self._post({"type": "refusal", "id": sent["id"], **_explained(error)})

    async def _take(self, feed: int, table_id: str, sent: dict[str, Any]) -> None:
        def send(push: Any) -> None:
            self._post({"type": "push", "id": feed, "message": push})

        viewer = self._viewers.setdefault(feed, PageViewer(send=send))
        is_move, key = sent.get("type") == "move", sent.get("key")
        try:
            if is_move:
                move = reading.read(SocketMove, sent)
                receipt = move_receipt(table_id, move, viewer.token, key)
                version = await self._tables.move(table_id, move, viewer.token, receipt)
                send({"type": "moved", "key": key, "version": version})
            else:
                async with self._tables.visit(table_id) as held:
                    held.live.greet(viewer, reading.read(Hello, sent))
                    self._tables.publish(held)
        except Exception as error:
            send(
                ({"type": "refused", "key": key} if is_move else {"type": "error"})
                | _explained(error)
            )

    async def _catch_up(self, table_id: str, leaving: PageViewer | None = None) -> None:
        if table_id in self._tables.held:
            with suppress(RefusalError, DamagedError):  # the next request will report the error
                async with self._tables.visit(table_id) as held:
                    held.live.viewers.discard(leaving)
                    self._tables.publish(held)

    def _post(self, answer: dict[str, Any]) -> None:
        self._worker.post(encode(answer))


def _find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in (route for router in routers() for route in router.routes):
        pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)
        if route.method == method and (found := re.fullmatch(pattern, path)):
            return route, {name: unquote(text) for name, text in found.groupdict().items()}
    raise NeedsServerError(message("browser-needs-server"))


def _arguments(route: Route, given: dict[str, str], caller: LocalCaller) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, parameter in signature(route.function).parameters.items():
        if name == "caller":
            arguments[name] = caller
        elif name == "body":
            arguments[name] = reading.read(parameter.annotation, json.loads(caller.body or "null"))
        elif name in given:
            arguments[name] = reading.read_text(parameter.annotation, given[name], name)
    return arguments


def _explained(error: Exception) -> dict[str, Any]:
    match error:
        case RefusalError():
            return {"status": error.status, "detail": str(error)}
        case DataError():
            return {"status": 422, "detail": str(error)}
        case DamagedError():
            return {"status": 500, "detail": say("browser-table-damaged")}
    _logger.error("A request failed.", exc_info=error)
    return {"status": 500, "detail": say("browser-failed")}
