"""Checks every request before it is routed, and marks every answer."""

import ipaddress
import time
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cowcards._hosts.server.callers import address_of
from cowcards._hosts.server.options import Options
from cowcards._hosts.server.problems import refusal_for
from cowcards._hosts.server.services import Services
from cowcards._runtime.refusals import NotAllowedError, TooManyError
from cowcards.records import MOST_BYTES

LARGEST_BODY = 16 * 1024
LARGEST_RECORD = MOST_BYTES
_RECORD_PATHS = ("/api/replays",)

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_DEFAULT_HEADERS = (
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
)
# No stranger can register a name under these, and so none can point one at someone's own machine.
_PRIVATE_SUFFIXES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app, self._services = app, services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers: dict[bytes, bytes] = dict(scope["headers"])
        refusal = _refusal(
            self._services.options, headers.get(b"host", b""), headers.get(b"origin")
        )
        if scope["type"] == "websocket":
            if refusal:
                await send({"type": "websocket.close"})
            else:
                await self._app(scope, receive, send)
            return
        app = self._app
        try:
            if refusal:
                raise NotAllowedError(refusal)
            self._services.limits.request(address_of(scope))
        except (NotAllowedError, TooManyError) as error:
            app = refusal_for(error)
        if scope["method"] not in ("GET", "HEAD"):
            # `curl -d` calls JSON a form. The Origin check is what keeps real forms out.
            others = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
            limit = LARGEST_RECORD if scope["path"] in _RECORD_PATHS else LARGEST_BODY
            receive = _limiting(receive, limit, headers.get(b"content-length", b""))
        await self._answer(app, scope, receive, send)

    async def _answer(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 500

        async def marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, given = message["status"], {name for name, _ in message["headers"]}
                extra = (pair for pair in _DEFAULT_HEADERS if pair[0] not in given)
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        try:
            await app(scope, receive, marked)
        finally:
            route = getattr(scope.get("route"), "name", "other")
            self._services.metrics.answered(route, status, time.perf_counter() - began)


@lru_cache(maxsize=256)
def _refusal(options: Options, host: bytes, origin: bytes | None) -> str | None:
    address = host.decode("latin-1").lower()
    if not _is_ours(options, address):
        return "This server does not answer to that name. Start it with --public-url to allow it."
    ours = (f"http://{address}", f"https://{address}", options.public_url)
    if origin is not None and origin.decode("latin-1").lower() not in ours:
        return "Another site can't use this server. Open the game from the server's own address."
    return None


def _is_ours(options: Options, address: str) -> bool:
    """Refusing other names defeats DNS rebinding."""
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


def _limiting(receive: Receive, limit: int, declared: bytes) -> Receive:
    size = 0

    async def limited() -> Message:
        nonlocal size
        if not declared.isdigit() or float(declared) <= limit:
            message = await receive()
            size += len(message.get("body", b""))
            if size <= limit:
                return message
        raise HTTPException(413, f"That is too large. The most is {limit:,} bytes.")

    return limited
