"""Turning a device's notifications on and off."""

import asyncio
import re

from fastapi import Response

from cowcards._hosts.server.callers import FromCaller, new_router, reply
from cowcards._hosts.server.players import Act
from cowcards._hosts.server.web_push import encryption, endpoints
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire import notifications as wire
from cowcards._storage.players import subscriptions
from cowcards._storage.players.subscriptions import Subscription
from cowcards._text import message

router = new_router("Players", "/api/players/{id}/notifications")

_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")


@router.get("", response_model=wire.ServerKey)
async def read_server_key(id: str, caller: FromCaller) -> Response:
    """Returns the key that a browser needs to subscribe. It is the same for everyone, for good."""
    await caller.account(id)
    return reply(wire.ServerKey(key=await caller.services.notifier.delivery.public_key()))


@router.post("", status_code=204)
async def subscribe(id: str, body: wire.Subscribe, caller: FromCaller) -> None:
    """Notifies this device of the player's turns and invitations. It replaces any subscription."""
    await caller.account(id)
    if endpoints.service_of(body.endpoint) is None:
        raise InvalidError(message("notification-unknown-service"))
    if not await asyncio.to_thread(encryption.are_keys, body.p256dh, body.auth):
        raise InvalidError(message("notification-bad-keys"))
    if not _LANGUAGE_TAG.fullmatch(body.language):
        raise InvalidError(message("notification-bad-language"))

    def store(act: Act) -> None:
        new = Subscription(act.me.device, id, body.endpoint, body.p256dh, body.auth, body.language)
        if not act.repeat:
            subscriptions.store(act.db, new, caller.now())

    await caller.act(id, body, store)


@router.delete("", status_code=204)
async def unsubscribe(id: str, caller: FromCaller) -> None:
    await caller.act(id, None, lambda act: subscriptions.remove(act.db, act.me.device))
