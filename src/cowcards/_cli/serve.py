"""`cowcards serve`, and the bare `cowcards` that also opens the browser."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from ipaddress import ip_network
from pathlib import Path
from socket import socket
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import typer

from cowcards._cli.databases import database_url, failing_on_open_error
from cowcards._cli.options import DatabaseOption, fail
from cowcards._folders import data_folder
from cowcards._hosts.server.options import Options
from cowcards._storage.errors import InUseError
from cowcards._text import say

USUAL_PORT = 2697  # COWS, on a phone's keypad
_LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0"
_SPARE_PORTS = 20
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
# These can't be the public path, as a request with the prefix would look like one without it.
_OWN_PATHS = re.compile(r"/(api(/.*)?|assets|engine|docs|healthz|readyz|metrics)")

LogLevel = Literal["info", "warning", "error"]


def server_address(text: str | None) -> str | None:
    """A server's public address as browsers write it, with no final slash."""
    if not text:
        return None
    try:
        parts = urlsplit(text.strip())
        usual = {"http": 80, "https": 443}[parts.scheme]
        usable = parts.hostname and not (parts.query or parts.username or parts.port == 0)
    except (KeyError, ValueError):
        usable = False
    if not usable or not _PATH.fullmatch(path := parts.path.rstrip("/")):
        raise typer.BadParameter(say("server-bad-public-url"))
    if _OWN_PATHS.fullmatch(path):
        raise typer.BadParameter(say("server-public-path-taken", path=path))
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(f':{usual}')}{path}"


def _networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(part, strict=False)) for part in text.replace(",", " ").split())
    except ValueError:
        fail(say("server-bad-proxy"))


def _setting(name: str, **details: Any) -> Any:
    """An option that the environment can also give: `--log-level` is `COWCARDS_LOG_LEVEL`."""
    variable = f"COWCARDS_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=say(f"server-help-{name}"), **details)


def serve(
    host: Annotated[str, _setting("host")] = _LOOPBACK,
    port: Annotated[int, _setting("port", min=0, max=65535)] = USUAL_PORT,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None, _setting("public-url", metavar="URL", callback=server_address)
    ] = None,
    wifi: Annotated[bool, _setting("wifi")] = False,
    trust_proxy: Annotated[str, _setting("trust-proxy", metavar="A,B…")] = "",
    limit_scale: Annotated[float, _setting("limit-scale", min=0.01, max=1e6)] = 1,
    expire_days: Annotated[float | None, _setting("expire-days", min=1)] = None,
    contact: Annotated[str | None, _setting("contact", metavar="TEXT")] = None,
    log_level: Annotated[LogLevel, _setting("log-level", case_sensitive=False)] = "warning",
) -> None:
    options = Options(
        database=database_url(database),
        host=_EVERYWHERE if wifi else host.strip("[]"),
        public_url=public_url,
        trusted_proxies=_networks(trust_proxy),
        limit_scale=limit_scale,
        expire_days=expire_days,
        contact=contact,
    )
    listener = _bind(options.host, port) or fail(say("server-port-in-use", port=str(port)))
    with failing_on_open_error(), _claim(options.database, listener):
        _run(options, listener, log_level)


def open_game() -> None:
    """Serve this machine alone, and open the browser."""
    first = os.environ.get("COWCARDS_PORT") or str(USUAL_PORT)
    if not (first.isascii() and first.isdigit() and int(first) <= 65535):
        fail(say("server-bad-port"))
    for port in range(int(first), min(int(first) + _SPARE_PORTS, 65536)):
        if listener := _bind(_LOOPBACK, port):
            break
    else:
        fail(say("server-ports-in-use", first=first, last=str(port)))

    options = Options(database=database_url(os.environ.get("COWCARDS_DATABASE")))
    with failing_on_open_error():
        try:
            with _claim(options.database, listener, data_folder() / "postgresql"):
                if port != int(first):
                    print(say("server-other-port", first=first, port=str(port)))
                _run(options, listener, "warning", browser=True)
        except InUseError as error:
            if not error.url:
                raise
            # A browser stores its seats by port, so a second `cowcards` opens the first one's page.
            print(say("server-already-running", url=error.url))
            _open_browser(error.url)


def _bind(host: str, port: int) -> socket | None:
    """Returns a listening socket, or None if the port is in use."""
    from cowcards._hosts.server.listening import bind

    try:
        return bind(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return None
        fail(say("server-cant-listen", host=host, port=str(port), cause=str(error)))


@contextmanager
def _claim(database: str, listener: socket, postgres_lock: Path | None = None) -> Iterator[None]:
    """Locks a SQLite file against other servers. PostgreSQL is locked only with `postgres_lock`."""
    from cowcards._hosts.server.listening import local_url
    from cowcards._storage.connect import sqlite_file
    from cowcards._storage.sole_server import sole_server

    file = sqlite_file(database) or postgres_lock
    with listener, sole_server(file, local_url(listener)) if file else nullcontext():
        yield


def _run(options: Options, listener: socket, level: LogLevel, *, browser: bool = False) -> None:
    from cowcards import _engine
    from cowcards._hosts.server import listening, network
    from cowcards._hosts.server.logging_setup import start_logging
    from cowcards._hosts.server.services import Services
    from cowcards._storage import connect

    def ready() -> None:
        print(say("server-at", url=url))
        if options.public_url:
            print(say("server-at-public", url=options.public_url))
        elif network.listens_everywhere(options.host) and (address := network.home_address()):
            print(say("server-at-home", url=listening.url_of(address, port)))
        name = connect.name_of(options.database)
        print(say("server-database-known" if existed else "server-database-new", database=name))
        if _engine.outdated():
            print(say("engine-outdated"))
        print(say("server-how-to-stop"), flush=True)
        if browser:
            _open_browser(url)

    start_logging(level)
    existed = connect.exists(options.database)
    url, port = listening.local_url(listener), listener.getsockname()[1]
    listening.run(Services(options), listener, ready)


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    # With no screen, a text browser would take over the terminal.
    if sys.platform != "linux" or any(os.environ.get(name) for name in screens):
        threading.Thread(target=webbrowser.open, args=(url,)).start()
