"""Runs the app under uvicorn. We bind the sockets ourselves, so that we can explain a busy port."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_network

import uvicorn
from fastapi import FastAPI

from cowcards._hosts.server.app import make_app
from cowcards._hosts.server.network import home_address, listens_everywhere
from cowcards._hosts.server.services import Services

LARGEST_MESSAGE = 4096
_GRACE_SECONDS = 5


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Invite links name an IPv4 address, so "every address" must include those.
    both = family == socket.AF_INET6 and listens_everywhere(host) and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_url(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def run(services: Services, listener: socket.socket, ready: Callable[[], object]) -> None:
    """Serve until a signal to stop. `ready` is called once requests are being answered."""
    _allow_many_sockets()
    server = make_server(services, listener, ready)
    # Garbage collection stops all play. Keep young collections small, and make full ones rare, as
    # they walk every table and socket.
    gc.freeze()
    gc.set_threshold(700, 0, 10_000)
    # A move needs the GIL a dozen times, and may wait this long for a busy thread each time.
    sys.setswitchinterval(0.001)
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _allow_many_sockets() -> None:
    """Raises the limit on open files, as the usual 1,024 allows only about 500 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))


def make_server(
    services: Services, listener: socket.socket, ready: Callable[[], object]
) -> uvicorn.Server:
    app, port = make_app(services), listener.getsockname()[1]

    async def start_extra_server(address: str) -> _ExtraServer:
        return _ExtraServer(app, address, port)

    services.network.start_extra_server = start_extra_server
    at_home = listens_everywhere(services.options.host) and home_address()
    services.network.listening_url = url_of(at_home, port) if at_home else local_url(listener)
    return _Server(_config(app, lifespan=True), ready)


def _config(app: FastAPI, *, lifespan: bool) -> uvicorn.Config:
    proxies = list(app.state.services.options.trusted_proxies)
    # A dual-stack socket reports IPv4 peers in IPv6 notation.
    networks = [ip_network(proxy) for proxy in proxies]
    proxies += [f"::ffff:{n[0]}/{96 + n.prefixlen}" for n in networks if n.version == 4]
    return uvicorn.Config(
        app,
        lifespan="on" if lifespan else "off",
        log_config=None,
        access_log=False,  # a logged table URL would let anyone into that table
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # it would cost each socket more memory than its table
        timeout_keep_alive=75,  # longer than most turns, so that a move needs no new connection
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], object]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready()


class _ExtraServer(uvicorn.Server):
    """The same app on a further address, inside the main server's event loop."""

    def __init__(self, app: FastAPI, address: str, port: int) -> None:
        super().__init__(_config(app, lifespan=False))
        self.url = url_of(address, port)
        self._serving = asyncio.create_task(self.serve([bind(address, port)]))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the main server handles signals

    async def close(self) -> None:
        self.should_exit = True
        await self._serving
