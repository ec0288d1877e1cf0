"""Players that cost little, so that the server is what a benchmark measures."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]


class Line:
    """One kept-alive HTTP connection. It retries with the same key, as the page does."""

    def __init__(self, *ports: int) -> None:
        self._ports = list(ports)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.retries = 0

    async def call(self, path: str, body: Json | None = None, token: str | None = None) -> Any:
        data = b"" if body is None else to_json(body)
        head = [
            f"{'GET' if body is None else 'POST'} /api{path} HTTP/1.1",
            "Host: 127.0.0.1",
            "Content-Type: application/json",
            f"Content-Length: {len(data)}",
            f"Idempotency-Key: {secrets.token_hex(16)}",
            *([f"Authorization: Bearer {token}"] if token else []),
        ]
        async with asyncio.timeout(120):
            while True:
                try:
                    status, answer = await self._send("\r\n".join([*head, "\r\n"]).encode() + data)
                except (OSError, asyncio.IncompleteReadError):
                    self.close()
                    self._ports.append(self._ports.pop(0))
                else:
                    if status < 300:
                        return from_json(answer)
                    if status != 503:
                        raise RuntimeError(f"{path} answered {status}: {answer!r}")
                self.retries += 1
                await asyncio.sleep(0.05)

    async def _send(self, request: bytes) -> tuple[int, bytes]:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._ports[0])
        reader, writer = self._streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(head[9:12]), await reader.readexactly(length)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


async def open_table(
    line: Line, game: str, seats: Sequence[str], **options: Any
) -> tuple[str, list[str]]:
    """A table's path, and the tokens of its people, who have the first seats."""
    made = await line.call("/tables", {"game": game, "seats": list(seats), **options})
    path = f"/tables/{made['id']}"
    joins = [{"name": f"Player {n}"} for n in range(seats.count("human"))]
    return path, [(await line.call(f"{path}/seats", join))["token"] for join in joins]


async def watch(port: int, path: str, token: str | None) -> ClientConnection:
    url = f"ws://127.0.0.1:{port}/api{path}/live"
    socket = await connect(url, proxy=None, compression=None, ping_interval=None)
    await socket.send(to_json({"token": token}).decode())
    return socket
