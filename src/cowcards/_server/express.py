"""Takes a well-formed move straight to its route, as FastAPI's way there costs as much as the move.

Any other request goes the usual way, so that it is FastAPI that says what is wrong with it.
"""

import re

from fastapi import Request, Response
from pydantic_core import from_json
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cowcards._server import problems
from cowcards._server.calls import LONGEST_KEY, call_of
from cowcards._server.routes import tables
from cowcards._server.wire.requests import MoveRequest

_PATH = re.compile(r"/api/tables/(\w+)/moves")
_QUERY = re.compile(rb"(?:since=(\d{1,9}))?")
_SHORT_BODY = re.compile(r"[0-9]{1,3}")
_ROUTE = next(r for r in tables.router.routes if getattr(r, "endpoint", None) is tables.make_move)
_REFUSALS = tuple(problems.STATUSES)


class Express:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        taken: list[Message] = []

        async def take() -> Message:
            taken.append(await receive())
            return taken[0]

        async def receive_again() -> Message:
            return taken.pop() if taken else await receive()

        answer = await _answer(Request(scope), take) if scope.get("method") == "POST" else None
        await (answer or self._app)(scope, receive_again, send)


async def _answer(request: Request, take: Receive) -> Response | None:
    """None if the request is anything but an ordinary move."""
    scope, headers = request.scope, request.headers
    path, query = _PATH.fullmatch(scope["path"]), _QUERY.fullmatch(scope["query_string"])
    key, length = headers.get("idempotency-key", ""), headers.get("content-length", "")
    if not (path and query and len(key) <= LONGEST_KEY and _SHORT_BODY.fullmatch(length)):
        return None
    message = await take()
    if message.get("more_body"):
        return None
    try:
        body = MoveRequest.model_validate(from_json(message.get("body", b"")))
    except ValueError:
        return None
    scope["route"], since = _ROUTE, int(query[1]) if query[1] else None
    try:
        return await tables.make_move(path[1], body, call_of(request, key), since)
    except _REFUSALS as error:
        return problems.refusal_for(error)
