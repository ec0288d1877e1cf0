"""Keeps one client's burst of requests from filling a pass of the event loop."""

import asyncio
import time
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from starlette.types import ASGIApp, Receive, Scope, Send

from cowcards._hosts.server.limits import current_client

SHARE_SECONDS = 0.005
_MOST_RETRYING = 16


@dataclass
class _Share:
    began: float = 0
    """When the client's first request of this pass started, or 0 if none has."""
    retrying: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_MOST_RETRYING))


class LoopShares:
    def __init__(self) -> None:
        self._shares: WeakValueDictionary[str, _Share] = WeakValueDictionary()

    def middleware(self, app: ASGIApp) -> ASGIApp:
        async def in_turn(scope: Scope, receive: Receive, send: Send) -> None:
            await self.wait(current_client())
            await app(scope, receive, send)

        return in_turn

    async def wait(self, client: str) -> None:
        """Returns at once, unless the client has used its share of this pass."""
        share = self._shares.get(client) or self._shares.setdefault(client, _Share())
        async with share.retrying:
            while share.began and time.perf_counter() - share.began > SHARE_SECONDS:
                await asyncio.sleep(0)
        if not share.began:
            share.began = time.perf_counter()
            asyncio.get_running_loop().call_soon(setattr, share, "began", 0)
