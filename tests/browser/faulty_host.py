"""Stands in front of a server or a file host on loopback, and fails as real networks do."""

import re
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

FAULTS = ("slow", "stalls", "foreign 404", "foreign 200", "foreign JSON", "gone")
SLOW_SECONDS = 3


def _answer(status, kind, body):
    head = f"HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}"
    return f"{head}\r\nConnection: close\r\n\r\n{body}".encode()


_FOREIGN = {
    "foreign 404": _answer("404 Not Found", "text/html", "<h1>This tunnel is closed</h1>"),
    "foreign 200": _answer("200 OK", "text/html", "<h1>This domain is for sale</h1>"),
    "foreign JSON": _answer("404 Not Found", "application/json", '{"detail": "Not Found"}'),
    "gone": b"",
}


class _Connection(BaseRequestHandler):
    def handle(self):
        host = self.server
        host.connections.add(self.request)
        with suppress(OSError):
            if not (start := self.request.recv(65536)):
                return
            changed = host.changed
            fault = host.fault if re.search(host.paths, start.split(b" ")[1].decode()) else None
            if fault in _FOREIGN:
                self.request.sendall(_FOREIGN[fault])
                return
            if fault == "slow":
                changed.wait(SLOW_SECONDS)
            with socket.create_connection(("127.0.0.1", host.behind)) as behind:
                # One request for each connection, so that each meets its own fault.
                behind.sendall(start.replace(b"Connection: keep-alive", b"Connection: close"))
                threading.Thread(target=_copy, args=(self.request, behind), daemon=True).start()
                if fault != "stalls":
                    _copy(behind, self.request)
                    return
                head, blank, body = behind.recv(65536).partition(b"\r\n\r\n")
                self.request.sendall(head + blank + body[: len(body) // 2])
                changed.wait()

    def finish(self):
        self.server.connections.discard(self.request)


def _copy(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


class FaultyHost(ThreadingTCPServer):
    """Passes requests at `url` on to the port `behind`. Browsers count it as a secure origin."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, behind):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.behind, self.url = behind, f"http://127.0.0.1:{self.server_address[1]}"
        self.connections, self.changed = set(), threading.Event()
        self.fault, self.paths = None, ""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.fail(None)
        self.shutdown()
        self.server_close()

    def fail(self, fault, paths=""):
        """Drops every connection. From now on, paths that match `paths` meet the fault, if any."""
        changed, self.changed = self.changed, threading.Event()
        self.fault, self.paths = fault, paths
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        changed.set()
