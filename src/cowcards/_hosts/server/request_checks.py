"""Checks every request before it is routed, and adds security headers to every answer.

It also strips the public URL's path prefix, so that no route needs to know the prefix.
"""

import ipaddress
import time
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cowcards._hosts.server.callers import address_of, largest_body
from cowcards._hosts.server.limits import current_address
from cowcards._hosts.server.options import Options
from cowcards._hosts.server.page.page_html import POLICY
from cowcards._hosts.server.page.unknown_host import unknown_host_page, wants_page
from cowcards._hosts.server.problems import OWN_HEADER, refusal_for
from cowcards._hosts.server.services import Services
from cowcards._runtime.refusals import NotAllowedError, TooManyError
from cowcards._text import Message as Sentence
from cowcards._text import languages, message, say

_DEFAULT_HEADERS = (
    (b"content-security-policy", f"{POLICY}; frame-ancestors 'none'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
    (OWN_HEADER.encode(), b"1"),
)
# Nobody can register a public name under these, so they are safe from DNS rebinding.
_PRIVATE_SUFFIXES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
_LONGEST_WISHES = 200
_WRONG_HOST = message("server-wrong-host")


class RequestChecks:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app, self._services = app, services
        self._prefix = services.options.prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        lacks_slash = scope["path"] == self._prefix
        # A proxy may have stripped the prefix already.
        if scope["path"].startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        headers: dict[bytes, bytes] = dict(scope["headers"])
        wishes = headers.get(b"accept-language", b"")[:_LONGEST_WISHES].decode("latin-1")
        languages.set_for_task(languages.accepted(wishes))
        current_address.set(address := address_of(scope))
        refusal = _why_foreign(
            self._services.options, headers.get(b"host", b""), headers.get(b"origin")
        )
        if scope["type"] == "websocket":
            if refusal:
                await send({"type": "websocket.close"})
            else:
                await self._app(scope, receive, send)
            return
        # Without the slash, the page would be outside its service worker's scope.
        app = RedirectResponse(f"{self._prefix}/") if lacks_slash else self._app
        try:
            if refusal:
                raise NotAllowedError(refusal)
            limits = self._services.limits
            (limits.request if scope["path"].startswith("/api/") else limits.file_request)(address)
        except (NotAllowedError, TooManyError) as error:
            app = refusal_for(error)
        if refusal == _WRONG_HOST and wants_page(scope):
            app = unknown_host_page(scope, self._prefix)
        if scope["method"] not in ("GET", "HEAD"):
            # `curl -d` labels JSON as a form. Other sites' forms are stopped by the Origin check.
            others = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
            limit = largest_body(scope["path"])
            receive = _limit_body(receive, limit, headers.get(b"content-length", b""))
        await self._answer(app, scope, receive, send)

    async def _answer(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 500

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, given = message["status"], {name for name, _ in message["headers"]}
                extra = (pair for pair in _DEFAULT_HEADERS if pair[0] not in given)
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        try:
            await app(scope, receive, send_with_headers)
        finally:
            route = getattr(scope.get("route"), "name", "other")
            self._services.metrics.answered(route, status, time.perf_counter() - began)


@lru_cache(maxsize=256)
def _why_foreign(options: Options, host: bytes, origin: bytes | None) -> Sentence | None:
    address = host.decode("latin-1").lower()
    if not _is_ours(options, address):
        return _WRONG_HOST
    public = options.public_url and options.public_url.removesuffix(options.prefix)
    ours = (f"http://{address}", f"https://{address}", public)
    if origin is not None and origin.decode("latin-1").lower() not in ours:
        return message("server-wrong-origin")
    return None


def _is_ours(options: Options, address: str) -> bool:
    """Whether the host name is one of ours. Refusing other names defeats DNS rebinding."""
    try:
        parts = urlsplit(f"//{address}")
        name, _ = parts.hostname, parts.port
    except ValueError:
        return False
    if not name or parts.netloc != address or "@" in address:
        return False
    if name in (options.host.lower(), urlsplit(options.public_url or "").hostname):
        return True
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return "." not in name or name.endswith(_PRIVATE_SUFFIXES)
    return True


def _limit_body(receive: Receive, limit: int, declared: bytes) -> Receive:
    size = 0

    async def receive_within_limit() -> Message:
        nonlocal size
        if not declared.isdigit() or float(declared) <= limit:
            message = await receive()
            size += len(message.get("body", b""))
            if size <= limit:
                return message
        raise HTTPException(413, say("server-too-large", most=limit))

    return receive_within_limit
