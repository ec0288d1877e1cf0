"""A server's table as a client sees it: HTTP for commands, a socket for news, and retries."""

import json
import queue
import re
import secrets
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
from socksio import SOCKSError
from websockets.exceptions import WebSocketException
from websockets.headers import build_host
from websockets.sync.client import ClientConnection, connect

from cowcards._hosts.terminal.screen import Json
from cowcards._text import languages, say

_TIMEOUT = 15
_RETRY_SECONDS = 0.5
_FIRST_TRIES = 3
_MOST_REDIRECTS = 5
_GATEWAY_FAULTS = {502, 503, 504}


class RefusedError(Exception):
    """The server refused, or did not answer. The message is a sentence for the player."""

    def __init__(self, detail: str, status: int = 0) -> None:
        super().__init__(detail)
        self.status = status


def same_server(old: str, new: str) -> bool:
    """Whether it is safe to follow `old` to `new`: the same origin, or its upgrade to HTTPS."""
    here, there = httpx.URL(old), httpx.URL(new)
    same_origin = (here.scheme, here.port) == (there.scheme, there.port)
    return here.host == there.host and (
        same_origin or (here.scheme, there.scheme) == ("http", "https")
    )


def _proxy_for(url: str) -> str | None:
    """Picks one proxy for both HTTP and the socket,
    whose libraries read the settings differently."""
    parts, proxies = urlsplit(url), getproxies()
    kind = next((kind for kind in (parts.scheme, "all", "socks") if proxies.get(kind)), None)
    if kind is None or proxy_bypass(parts.netloc):
        return None
    scheme, _, address = proxies[kind].rpartition("://")
    # Desktops write socks://, and system settings list a SOCKS proxy as http://.
    if scheme == "socks" or (kind == "socks" and not scheme.startswith("socks")):
        scheme = "socks5h"
    return f"{scheme or 'http'}://{address}"


@cache
def _client(proxy: str | None) -> httpx.Client:
    # Use the system's certificates, as the socket does, and a fresh connection for each request.
    return httpx.Client(
        proxy=proxy,
        verify=ssl.create_default_context(),
        trust_env=False,
        headers={"Accept-Language": languages.current()},
        timeout=_TIMEOUT,
        limits=httpx.Limits(max_keepalive_connections=0),
    )


def _unreachable(url: str, error: Exception) -> RefusedError:
    host, cause = urlsplit(url).netloc, re.sub(r"^\[.*?\] |\.$", "", str(error))
    if proxy := _proxy_for(url):
        address = proxy.rpartition("://")[2].rpartition("@")[2]  # without the password
        return RefusedError(say("terminal-proxy-failed", host=host, proxy=address, cause=cause))
    return RefusedError(say("terminal-unreachable", host=host, cause=cause))


def _send(url: str, body: Json | None, headers: dict[str, str]) -> httpx.Response:
    """Follows redirects itself, as httpx would turn a POST into a GET at a 301."""
    private = body is not None or "Authorization" in headers
    method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
    for _ in range(_MOST_REDIRECTS + 1):
        reply = _client(_proxy_for(url)).request(method, url, content=content, headers=headers)
        if reply.next_request is None:
            return reply
        moved = reply.next_request.url
        secure_enough = moved.scheme in ("https", reply.url.scheme)
        if not (same_server(url, str(moved)) if private else secure_enough):
            raise moved_away(url, str(moved))
        url = str(moved)
    raise RefusedError(say("terminal-redirect-loop", host=urlsplit(url).netloc), reply.status_code)


def moved_away(old: str, new: str) -> RefusedError:
    there = urlsplit(new)
    address = f"{there.scheme}://{there.netloc}"
    return RefusedError(say("terminal-redirect-unsafe", host=urlsplit(old).netloc, address=address))


def exchange(
    url: str, body: Json | None = None, token: str | None = None, retry_for: float = 0
) -> tuple[Any, str]:
    """Makes a request, and returns the answer and the address that it came from."""
    headers = {"Accept": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    if body is not None:
        headers |= {"Content-Type": "application/json", "Idempotency-Key": secrets.token_urlsafe()}
    give_up = time.monotonic() + retry_for
    while True:
        try:
            reply = _send(url, body, headers)
        except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, OSError, ValueError) as error:
            failure = _unreachable(url, error)
        else:
            if reply.is_success:
                return _json(reply), str(reply.url)
            failure = RefusedError(_detail(reply), reply.status_code)
            if reply.status_code not in _GATEWAY_FAULTS:
                raise failure
        if time.monotonic() >= give_up:
            raise failure
        time.sleep(_RETRY_SECONDS)


def request(
    url: str, body: Json | None = None, token: str | None = None, retry_for: float = 0
) -> Any:
    """GET, or POST `body`. Retries for `retry_for` seconds share a key, so they act only once."""
    return exchange(url, body, token, retry_for)[0]


def _json(reply: httpx.Response) -> Any:
    try:
        return json.loads(reply.content or "null")
    except ValueError:
        raise RefusedError(say("terminal-not-a-server", host=reply.url.netloc.decode())) from None


def _detail(reply: httpx.Response) -> str:
    try:
        return str(reply.json()["detail"])
    except (ValueError, LookupError, TypeError):
        return say("terminal-http-status", status=reply.status_code, phrase=reply.reason_phrase)


class Feed:
    """The table's messages, read in the background. It reconnects for as long as it is open.

    Besides the server's messages it yields `{"type": "offline"}` once for each lost connection, and
    an error if it can't connect in the first place. `on_message` is called with each message at
    once, on the background thread.
    """

    def __init__(self, url: str, token: str | None, on_message: Callable[[Json], None]) -> None:
        self._url = url
        self._token = token
        self._on_message = on_message
        self._messages: queue.SimpleQueue[Json] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._socket: ClientConnection | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def next(self, timeout: float) -> Json:
        """Returns the next message, or an empty dict after `timeout`."""
        try:
            return self._messages.get(timeout=timeout)
        except queue.Empty:
            return {}

    def close(self) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close()

    def _deliver(self, message: Json) -> None:
        self._messages.put(message)
        self._on_message(message)

    def _listen(self) -> None:
        failures, heard = 0, False
        while not self._closed.is_set():
            try:
                for message in self._connection(find_again=failures > 0):
                    self._deliver(message)
                    heard = True
                    if message["type"] != "error":
                        failures = 0
            except (RefusedError, ImportError, OSError, ValueError, WebSocketException) as error:
                if not heard and failures + 1 >= _FIRST_TRIES:
                    cause = (
                        error if isinstance(error, RefusedError) else _unreachable(self._url, error)
                    )
                    self._messages.put({"type": "error", "status": 0, "detail": str(cause)})
                    return
            if heard and not failures and not self._closed.is_set():
                self._deliver({"type": "offline"})
            failures += 1
            self._closed.wait(min(_RETRY_SECONDS * failures, 5))

    def _connection(self, find_again: bool) -> Iterator[Json]:
        if find_again and same_server(self._url, moved := exchange(self._url)[1]):
            self._url = moved
        url, proxy = "ws" + self._url.removeprefix("http") + "/live", _proxy_for(self._url)
        headers = {"Accept-Language": languages.current()}
        with connect(
            url, proxy=proxy, additional_headers=headers, open_timeout=_TIMEOUT, close_timeout=1
        ) as self._socket:
            # Newer releases of websockets follow redirects, to any host.
            reached = self._socket.protocol.uri
            host = build_host(reached.host, reached.port, reached.secure)
            address = f"https://{host}" if reached.secure else f"http://{host}"
            if not same_server(self._url, address):
                raise moved_away(self._url, address)
            # With no version the whole history comes again, so no event is missed.
            self._socket.send(json.dumps({"token": self._token}))
            yield from map(json.loads, self._socket)
