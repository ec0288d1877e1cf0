"""Players that cost little, so that the server is what a benchmark measures."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

Json = dict[str, Any]


class RefusedError(RuntimeError):
    def __init__(self, path: str, status: int, answer: bytes) -> None:
        super().__init__(f"{path} answered {status}: {answer!r}")
        self.status = status


class HttpClient:
    """One kept-alive HTTP connection. It retries with the same key, as the page does."""

    def __init__(self, *ports: int, address: str | None = None) -> None:
        """A server that trusts this machine as a proxy takes the client to be at `address`."""
        self._address = address
        self._ports = list(ports)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.retries = 0

    async def call(
        self,
        path: str,
        body: Json | bytes | None = None,
        token: str | None = None,
        method: str = "",
    ) -> Any:
        method = method or ("GET" if body is None else "POST")
        data = b"" if body is None else body if isinstance(body, bytes) else to_json(body)
        head = [
            f"{method} {'' if path == '/openapi.json' else '/api'}{path} HTTP/1.1",
            "Host: 127.0.0.1",
            "Content-Type: application/json",
            f"Content-Length: {len(data)}",
            f"Idempotency-Key: {secrets.token_hex(16)}",
            *([f"Authorization: Bearer {token}"] if token else []),
            *([f"X-Forwarded-For: {self._address}"] if self._address else []),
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
                        return from_json(answer or b"null")
                    if status != 503:
                        raise RefusedError(path, status, answer)
                self.retries += 1
                await asyncio.sleep(0.05)

    async def _send(self, request: bytes) -> tuple[int, bytes]:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._ports[0])
        reader, writer = self._streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0] or 0)
        return int(head[9:12]), await reader.readexactly(length)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


async def open_table(
    line: HttpClient, game: str, seats: Sequence[str], players: Sequence[Json] = (), **options: Any
) -> tuple[str, list[str]]:
    """A table's path, and the tokens of its people: `players` or guests, in the first seats."""
    made = await line.call("/tables", {"game": game, "seats": list(seats), **options})
    path = f"/tables/{made['id']}"
    joins = [{"name": player["name"], "player": player["token"]} for player in players]
    joins += [{"name": secrets.token_hex(3)} for _ in range(seats.count("human") - len(joins))]
    return path, [(await line.call(f"{path}/seats", join))["token"] for join in joins]


async def make_group(line: HttpClient, size: int) -> tuple[str, list[Json]]:
    """A group's path, and its new players."""
    players = [await line.call("/players", {"name": f"Player {n}"}) for n in range(size)]
    made = await line.call("/groups", {"name": "Farm"}, players[0]["token"])
    path = f"/groups/{made['id']}"
    for player in players[1:]:
        await line.call(f"{path}/members", {"invite": made["invite"]}, player["token"])
    return path, players


async def open_socket(port: int, path: str) -> ClientConnection:
    url = f"ws://127.0.0.1:{port}{path}"
    return await connect(url, proxy=None, compression=None, ping_interval=None)


class Player:
    """A seat on protocol 2. Like the page, it reconnects, and sends a move again with its key."""

    def __init__(self, ports: Sequence[int], path: str, token: str) -> None:
        self._ports, self._path, self.token = list(ports), path, token
        self._socket: ClientConnection | None = None
        self.version, self.status = 0, ""
        self.legal: list[str] = []
        self.push_sizes: list[int] = []
        self.retries = 0

    async def catch_up(self, version: int) -> None:
        while self.version < version:
            await self._receive()

    async def move(self, move: str) -> None:
        """Returns once the server has said that the move is stored."""
        key = secrets.token_hex(16)
        request = to_json({"type": "move", "key": key, "version": self.version, "move": move})
        while True:
            if self._socket is not None:
                with suppress(WebSocketException):
                    await self._socket.send(request, text=True)
            while (answer := await self._receive())["type"] not in ("moved", "refused", "state"):
                pass
            if answer["type"] == "moved":
                return
            if answer["type"] == "refused" and answer["status"] != 503:
                raise RuntimeError(f"{move} was refused: {answer}")

    async def _receive(self) -> Json:
        """After a lost connection, this is the `state` of a new one."""
        while True:
            try:
                if self._socket is None:
                    self._socket = await open_socket(self._ports[0], f"/api{self._path}/live")
                    await self._socket.send(
                        to_json({"token": self.token, "protocol": 2}), text=True
                    )
                data = await self._socket.recv(decode=False)
                break
            except (OSError, WebSocketException):
                self.close()
                self._ports.append(self._ports.pop(0))
                self.retries += 1
                await asyncio.sleep(0.05)
        message: Json = from_json(data)
        if message["type"] == "error" and message["status"] != 503:
            raise RuntimeError(f"The socket was closed: {message}")
        if "legal" in message:
            self.version, self.status = message["version"], message["status"]
            self.legal = message["legal"]
        if message["type"] == "change":
            self.push_sizes.append(len(data))
        return message

    def close(self) -> None:
        if self._socket:
            self._socket.transport.abort()
        self._socket = None
