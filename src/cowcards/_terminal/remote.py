"""A server's table as a client sees it: HTTP for commands, a socket for news, and retries."""

import http.client
import json
import queue
import re
import secrets
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from cowcards._terminal.screen import Json

_TIMEOUT = 15
_RETRY_SECONDS = 0.5
_GATEWAY_FAULTS = {502, 503, 504}
_PATH = re.compile(
    r"(?P<prefix>.*?)/(?:(?:t|api/tables)/(?P<id>[\w-]+)|(?P<code>[A-Za-z-]{6,8}))/?"
)


class RefusedError(Exception):
    """The server's answer was no, or there was none. The message is a sentence for the player."""

    def __init__(self, detail: str, status: int = 0) -> None:
        super().__init__(detail)
        self.status = status


class Link(NamedTuple):
    server: str
    table: str | None
    code: str | None
    seat_pass: str | None


def parse_link(text: str) -> Link:
    """An invite link, a link that carries a seat, or a server's address and a table's code."""
    text = text.strip().strip("<>")
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        usable = url.scheme in {"http", "https"} and url.hostname and url.port != 0
    except ValueError:
        usable = False
    path = _PATH.fullmatch(url.path) if usable and url.path.isascii() else None
    if path is None:
        raise RefusedError(
            "That is not a table's link. One looks like http://192.168.1.5:2697/t/abc123; "
            "with a six-letter code, use http://192.168.1.5:2697/CODE."
        )
    seat_pass = parse_qs(url.fragment).get("pass", [None])[0]
    return Link(f"{url.scheme}://{url.netloc}{path['prefix']}", path["id"], path["code"], seat_pass)


def request(
    url: str, body: Json | None = None, token: str | None = None, patience: float = 0
) -> Any:
    """GET, or POST `body`. Retries for `patience` seconds share a key, so they act only once."""
    headers = {"Accept": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    if body is not None:
        headers |= {"Content-Type": "application/json", "Idempotency-Key": secrets.token_urlsafe()}
    sent = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), headers)
    give_up = time.monotonic() + patience
    while True:
        try:
            with urllib.request.urlopen(sent, timeout=_TIMEOUT) as reply:
                return json.loads(reply.read() or "null")
        except urllib.error.HTTPError as error:
            failure = RefusedError(_detail(error), error.code)
            if error.code not in _GATEWAY_FAULTS:
                raise failure from None
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
            cause = getattr(cause, "strerror", None) or cause
            failure = RefusedError(f"Can't reach {urlsplit(url).netloc}: {cause}.")
        except ValueError:
            raise RefusedError(f"{urlsplit(url).netloc} is not a cowcards server.") from None
        if time.monotonic() >= give_up:
            raise failure
        time.sleep(_RETRY_SECONDS)


def _detail(error: urllib.error.HTTPError) -> str:
    try:
        return str(json.loads(error.read())["detail"])
    except (OSError, ValueError, LookupError, TypeError):
        return f"The server answered {error.code} {error.reason}."


class Feed:
    """The table's messages, read in the background. It reconnects for as long as it is open.

    Besides the server's messages it gives `{"type": "offline"}` once for each lost connection.
    `on_message` hears each at once, on the background thread.
    """

    def __init__(self, url: str, token: str | None, on_message: Callable[[Json], None]) -> None:
        self._url = "ws" + url.removeprefix("http") + "/live"
        self._token = token
        self._on_message = on_message
        self._messages: queue.SimpleQueue[Json] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._socket: ClientConnection | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def next(self, timeout: float) -> Json | None:
        try:
            return self._messages.get(timeout=timeout)
        except queue.Empty:
            return None

    def close(self) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close()

    def _deliver(self, message: Json) -> None:
        self._messages.put(message)
        self._on_message(message)

    def _listen(self) -> None:
        failures = 0
        while not self._closed.is_set():
            try:
                with connect(self._url, open_timeout=_TIMEOUT, close_timeout=1) as self._socket:
                    # With no version the whole history comes again, so there are no gaps to mend.
                    self._socket.send(json.dumps({"token": self._token}))
                    for frame in self._socket:
                        message = json.loads(frame)
                        self._deliver(message)
                        failures *= message["type"] == "error"
            except (OSError, ValueError, WebSocketException):
                pass
            if not failures and not self._closed.is_set():
                self._deliver({"type": "offline"})
            failures += 1
            self._closed.wait(min(_RETRY_SECONDS * failures, 5))
