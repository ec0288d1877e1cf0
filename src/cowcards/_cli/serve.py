"""`cowcards serve`, and the bare `cowcards` that also opens the browser."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from enum import StrEnum
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from cowcards._cli.options import DatabaseOption, fail
from cowcards._text import say

if TYPE_CHECKING:
    from socket import socket

    from cowcards._hosts.server.options import Options

USUAL_PORT = 2697  # COWS, on a phone's keypad
_LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0"
_SPARE_PORTS = 20


class LogLevel(StrEnum):
    info = "info"
    warning = "warning"
    error = "error"


def _origin(text: str | None) -> str | None:
    if not text:
        return None
    try:
        parts = urlsplit(text.strip().lower().rstrip("/"))
        usual = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and not (parts.path or parts.query or parts.username or parts.port == 0):
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual}')}"
    except (KeyError, ValueError):
        pass
    raise typer.BadParameter("Give a scheme and a host alone, such as https://cows.example.org")


def _networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(part, strict=False)) for part in text.replace(",", " ").split())
    except ValueError:
        fail("--trust-proxy takes addresses or networks, such as 127.0.0.1,10.0.0.0/8.")


def serve(
    host: Annotated[
        str, typer.Option(envvar="COWCARDS_HOST", help="The address to listen on.")
    ] = _LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="COWCARDS_PORT", help="0 takes any free port.")
    ] = USUAL_PORT,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="COWCARDS_PUBLIC_URL",
            callback=_origin,
            help="Where players reach this server, for invite links.",
        ),
    ] = None,
    wifi: Annotated[
        bool, typer.Option("--wifi", envvar="COWCARDS_WIFI", help="Let your home network join.")
    ] = False,
    trust_proxy: Annotated[
        str,
        typer.Option(
            metavar="A,B…",
            envvar="COWCARDS_TRUST_PROXY",
            help="Addresses or networks of proxies whose X-Forwarded headers are believed.",
        ),
    ] = "",
    limit_scale: Annotated[
        float,
        typer.Option(
            min=0.01,
            max=1e6,
            envvar="COWCARDS_LIMIT_SCALE",
            help="Multiplies each client's limits.",
        ),
    ] = 1,
    expire_days: Annotated[
        float | None,
        typer.Option(
            min=1,
            envvar="COWCARDS_EXPIRE_DAYS",
            help="Delete tables, replays, scorepads and streaks unchanged for this long.",
        ),
    ] = None,
    log_level: Annotated[
        LogLevel,
        typer.Option(case_sensitive=False, envvar="COWCARDS_LOG_LEVEL", help="info logs requests."),
    ] = LogLevel.warning,
) -> None:
    """Host tables for browsers, terminals and bots."""
    from cowcards._hosts.server.listening import local_url
    from cowcards._hosts.server.options import Options
    from cowcards._storage.connect import default_url, sqlite_file
    from cowcards._storage.errors import OpenError
    from cowcards._storage.sole_server import sole_server

    options = Options(
        database=database or default_url(),
        host=_EVERYWHERE if wifi else host.strip("[]"),
        public_url=public_url,
        trusted_proxies=_networks(trust_proxy),
        limit_scale=limit_scale,
        expire_days=expire_days,
    )
    listener = _bind(options.host, port) or fail(
        f"Port {port} is in use, perhaps by another cowcards. "
        "Stop that program, or choose another port with --port (0 takes any free one)."
    )
    try:
        file = sqlite_file(options.database)
        with listener, sole_server(file, local_url(listener)) if file else nullcontext():
            _run(options, listener, log_level=log_level)
    except OpenError as error:
        fail(str(error))


def open_game() -> None:
    """Serve this machine alone, and open the browser."""
    from cowcards._folders import data_folder
    from cowcards._hosts.server.listening import local_url
    from cowcards._hosts.server.options import Options
    from cowcards._storage.connect import default_url, sqlite_file
    from cowcards._storage.errors import InUseError, OpenError
    from cowcards._storage.sole_server import sole_server

    options = Options(database=os.environ.get("COWCARDS_DATABASE") or default_url())
    first = os.environ.get("COWCARDS_PORT") or str(USUAL_PORT)
    if not (first.isascii() and first.isdigit() and int(first) <= 65535):
        fail("COWCARDS_PORT must be a number from 0 to 65535.")
    for port in range(int(first), min(int(first) + _SPARE_PORTS, 65536)):
        if listener := _bind(_LOOPBACK, port):
            break
    else:
        fail(f"Ports {first} to {port} are all in use. Try: cowcards serve --port 0")
    try:
        file = sqlite_file(options.database) or data_folder() / "postgresql"
        with listener, sole_server(file, local_url(listener)):
            if port != int(first):
                print(f"Another program has port {first}, so cowcards is using {port}.")
            _run(options, listener, _open_browser)
    except OpenError as error:
        if not (isinstance(error, InUseError) and error.url):
            fail(str(error))
        # A browser keeps its seats by port, so a second `cowcards` leads to the first.
        print(say("server-already-running", url=error.url))
        _open_browser(error.url)


def _bind(host: str, port: int) -> "socket | None":
    """None if the port is in use."""
    from cowcards._hosts.server.listening import bind

    try:
        return bind(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return None
        fail(f"Can't listen on {host}, port {port}: {error}. Check --host and --port.")


def _run(
    options: "Options",
    listener: "socket",
    then: Callable[[str], None] = lambda url: None,
    log_level: LogLevel = LogLevel.warning,
) -> None:
    from cowcards._hosts.server import listening, network
    from cowcards._hosts.server.logging_setup import start_logging
    from cowcards._hosts.server.services import Services

    start_logging(log_level)
    port = listener.getsockname()[1]
    everywhere = network.listens_everywhere(options.host)
    url = listening.local_url(listener)

    def ready() -> None:
        print(f"cowcards is at {url}")
        if options.public_url:
            print(f"Players reach it at {options.public_url}")
        elif everywhere and (address := network.home_address()):
            print(f"Other devices on this network reach it at {listening.url_of(address, port)}")
        print("Press Ctrl+C to stop. Every game is saved as it is played.", flush=True)
        then(url)

    listening.run(Services(options), listener, ready)


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    # With no screen, a text browser would take over the terminal.
    if sys.platform != "linux" or any(os.environ.get(name) for name in screens):
        threading.Thread(target=webbrowser.open, args=(url,)).start()
