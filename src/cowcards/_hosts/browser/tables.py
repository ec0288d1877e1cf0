"""This device's tables: check, apply, store, and only then answer and push.

Every tab has its own copy of a table in memory. The one that wrote last runs the table's duties,
and the others follow its log.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from cowcards._hosts.browser import players
from cowcards._hosts.browser.store import Store
from cowcards._hosts.browser.worker import encode
from cowcards._runtime import tokens
from cowcards._runtime.refusals import NotFoundError, RefusalError
from cowcards._runtime.tables import clocks, damage, duties, moves, snapshots, upkeep
from cowcards._runtime.tables.change import Change, Receipt
from cowcards._runtime.tables.duties import Duty
from cowcards._runtime.tables.live import LiveTable, Viewer
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._text import message

T = TypeVar("T")

ID_PREFIX = "local-"
TAKE_OVER_SECONDS = 1
"""How overdue a duty must be before a tab takes it over from the tab that wrote last."""


@dataclass(slots=True, eq=False, kw_only=True)
class PageViewer(Viewer):
    send: Callable[[Any], None]


@dataclass(eq=False)
class LocalTable:
    id: str
    loaded: LiveTable | None = None
    stale: bool = True
    """True until it is read from the log, and whenever memory may be ahead of the log."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: tuple[Duty, asyncio.Task[None]] | None = None

    @property
    def live(self) -> LiveTable:
        assert self.loaded is not None
        return self.loaded


class LocalTables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.held: dict[str, LocalTable] = {}

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[LocalTable]:
        held = self.held.setdefault(table_id, LocalTable(table_id))
        async with held.lock:
            is_new = held.stale
            await self._read(held)
            if is_new:
                await self.follow_players(held)
            if clocks.correction(held.live.table, time.time(), ()):
                await self.change(held, partial(clocks.correct, ()))
            yield held

    async def follow_players(self, held: LocalTable) -> None:
        await upkeep.follow_players(
            held.live.table,
            partial(players.owners, self._store),
            partial(self._store.read_log, held.id),
            partial(self.change, held),
        )

    async def move(
        self, table_id: str, request: MoveRequest, token: str | None, receipt: Receipt | None
    ) -> int:
        async with self.visit(table_id) as held:
            await self.change(held, partial(moves.move, request), token, receipt)
            return held.live.table.version

    async def create(
        self,
        make: Callable[[str, float], Change],
        again: Callable[[Change], object],
        receipt: Receipt | None,
    ) -> str:
        table_id = ID_PREFIX + tokens.public_id(receipt.key if receipt else tokens.new_token())
        if not await self._store_change(make(table_id, time.time()), ()):
            async with self.visit(table_id) as held:
                await self.change(held, again, None, receipt)
        return table_id

    async def change(
        self,
        held: LocalTable,
        decide: Callable[[Change], T],
        token: str | None = None,
        receipt: Receipt | None = None,
    ) -> T:
        """If another tab writes first, `decide` runs again on the newer table."""
        while True:
            change = held.live.begin(time.time(), token, receipt)
            seated = [seat.player for seat in change.table.seats if seat.player]
            held.stale = True
            try:
                result = decide(change)
            except RefusalError:
                held.stale = bool(change.recorded)
                raise
            if not change.recorded or await self._store_change(change, seated):
                held.stale = False
                self.publish(held, ours=bool(change.recorded))
                return result
            await self._read(held)

    async def _store_change(self, change: Change, seated_before: Collection[str]) -> bool:
        """Stores the change. Returns False if another tab has written first."""
        table, writes = change.table, players.table_writes(change, seated_before)
        for version, entry in (change.rewritten or {}).items():
            writes.append(("table", table.id, version, [version, encode(entry)]))
        after = table.version - len(change.recorded)
        return await self._store.extend_log(table.id, after, change.recorded, writes)

    def publish(self, held: LocalTable, *, ours: bool = False) -> None:
        """Brings the viewers and the timer up to date. Call it inside a `visit`."""
        live, now = held.live, time.time()
        live.recount(now)
        for viewers, push in live.pushes(now):
            for viewer in viewers:
                viewer.send(push)
                if push["type"] == "error":
                    live.viewers.discard(viewer)
        # A table with no viewers runs no duties.
        duty = duties.next_duty(live.table) if live.viewers else None
        if held.timer and held.timer[0] != duty:
            held.timer[1].cancel()
            held.timer = None
        if duty and not held.timer:
            held.timer = duty, asyncio.create_task(self._await_duty(held, duty, ours))

    async def _await_duty(self, held: LocalTable, duty: Duty, ours: bool) -> None:
        search = duties.bot_search(held.live.table, duty.level) if duty.level else None
        if not ours:
            await asyncio.sleep(max(0, duty.at + TAKE_OVER_SECONDS - time.time()))
        # A bot searches now but moves at its set time, so that its timing reveals nothing.
        move = search(1) if search else ""
        await asyncio.sleep(max(0, duty.at - time.time()))
        # From here on the task must not be cancelled mid-write. An outdated duty does nothing.
        held.timer = None
        async with self.visit(held.id):
            await self.change(held, partial(held.live.carry_out, duty, move))

    async def _read(self, held: LocalTable) -> None:
        """Applies the entries that memory lacks."""
        log = await self._store.read_log(held.id, 0 if held.stale else held.live.table.version)
        if held.stale:
            if not log:
                raise NotFoundError(message("browser-no-table"))
            with damage.reported():
                table, _ = snapshots.replay(held.id, log)
            held.loaded = held.loaded or LiveTable(table)
            held.live.table = table
        elif log:
            held.stale = True
            damage.extend(held.live.table, log)
        else:
            return
        held.stale = False
        self.publish(held)
