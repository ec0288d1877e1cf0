"""Joins the frames that a socket is sent together, such as a `change` and its `moved`.

Each write is a system call, and those are among the largest costs of a move.
"""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class JoiningProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(_JoiningTransport(transport))  # type: ignore[arg-type]


class _JoiningTransport:
    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._loop, self._unwritten = transport, asyncio.get_running_loop(), b""
        self.pause_reading, self.resume_reading = transport.pause_reading, transport.resume_reading

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._unwritten:
            self._loop.call_soon(self._flush)
        self._unwritten += data

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        if self._unwritten and not self._transport.is_closing():
            self._transport.write(self._unwritten)
        self._unwritten = b""
