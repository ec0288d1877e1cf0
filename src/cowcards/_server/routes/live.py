"""The WebSocket that pushes a table's state, and then every change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json

from cowcards._server import problems
from cowcards._server.calls import address_of, site_of
from cowcards._server.hub import Hub
from cowcards._server.room import Room, Watcher, encode
from cowcards._server.wire.requests import Hello
from cowcards._tables import tokens
from cowcards._tables.refusals import InvalidError, TooManyError

HELLO_SECONDS = 10
FAREWELL_SECONDS = 2
MOST_SPECTATORS = 200

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    hub, watcher = site_of(socket).hub, Watcher()
    listening = asyncio.create_task(_listen(socket, hub, id, watcher))
    speaking = asyncio.create_task(_speak(socket, watcher))
    try:
        await watcher.dismissed.wait()
        listening.cancel()
        await asyncio.wait([speaking], timeout=FAREWELL_SECONDS)  # a stalled reader gets no longer
    finally:
        listening.cancel()
        speaking.cancel()


async def _speak(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        while isinstance(message := await watcher.outbox.get(), str):
            await socket.send_text(message)
        await socket.send_text(encode(message))
        await socket.close(4000 + message["status"])
    watcher.dismissed.set()


async def _listen(socket: WebSocket, hub: Hub, table_id: str, watcher: Watcher) -> None:
    room: Room | None = None
    limits, address = site_of(socket).limits, address_of(socket.scope)
    impatience = hub.clock.call_at(
        hub.clock.now() + HELLO_SECONDS,
        lambda: watcher.dismiss(408, 'Send a first message, such as {"token": "…"} or {}.'),
    )
    try:
        with limits.socket(address):
            while (frame := await socket.receive())["type"] == "websocket.receive":
                limits.request(address)
                hello = _parsed(frame.get("text") or frame.get("bytes") or "")
                if hello is None:
                    watcher.send(encode({"type": "pong", "version": watcher.version or 0}))
                    continue
                impatience.cancel()
                async with hub.visit(table_id) as room:
                    _admit(room, watcher, hello)
                    hub.show_presence(room)
    except tuple(problems.STATUSES) as error:
        watcher.dismiss(*problems.explained(error))
    finally:
        impatience.cancel()
        watcher.dismiss(499, "The connection was closed.")
        if room and watcher in room.watchers:
            room.watchers.remove(watcher)
            hub.refresh(room)


def _parsed(text: str | bytes) -> Hello | None:
    """None for a ping."""
    try:
        message = from_json(text)
        return None if message == {"type": "ping"} else Hello.model_validate(message)
    except ValidationError as error:
        raise InvalidError(problems.complaint(error.errors())) from None
    except (ValueError, TypeError):
        raise InvalidError('Messages are JSON, such as {"token": "…"} or {}.') from None


def _admit(room: Room, watcher: Watcher, hello: Hello) -> None:
    token = tokens.digest(hello.token) if hello.token else None
    actor = room.table.actor(token)
    newcomer = actor.seat is None and not actor.host and watcher not in room.watchers
    if newcomer and room.here.spectators >= MOST_SPECTATORS:
        raise TooManyError("Too many people are watching this table. Try again later.")
    watcher.token, watcher.also = token, tuple(map(tokens.digest, hello.also))
    watcher.version, watcher.actor = hello.version, None
    room.watchers.add(watcher)
