"""The one way to read or change a table: check, apply, commit, and only then answer and push.

Memory is only a cache of the logs, so any process can serve any table.
"""

import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from cowcards._hosts.server.background import Background
from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.tables import loading
from cowcards._hosts.server.tables.held_table import HeldTable
from cowcards._hosts.server.tables.uptime import Uptime
from cowcards._runtime import tokens
from cowcards._runtime.players.awaited import Reason, awaited
from cowcards._runtime.players.finished import news_of
from cowcards._runtime.refusals import DamagedError, NotFoundError, NotNowError, RefusalError
from cowcards._runtime.tables import clocks, damage, duties, moves, snapshots, upkeep
from cowcards._runtime.tables.change import Change, Receipt
from cowcards._runtime.tables.live import LiveTable
from cowcards._runtime.tables.table import Table
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._storage.bus import Bus
from cowcards._storage.database import Database
from cowcards._storage.documents import Documents
from cowcards._storage.errors import RaceError
from cowcards._storage.logs import Append, Listing, Logs
from cowcards._storage.players import accounts
from cowcards._storage.schema import ACTIVITY_STEP
from cowcards._text import message, say

T = TypeVar("T")

_ATTEMPTS = 10
_FOLLOW_SECONDS = 1
"""How often a table rechecks its players, in case a message from another process was lost."""
_logger = logging.getLogger(__name__)


class TableCache:
    def __init__(self, database: Database, bus: Bus, documents: Documents, clock: Clock) -> None:
        self.logs, self.clock, self.shared = Logs(database, bus), clock, database.shared
        self._database, self._bus, self._documents = database, bus, documents
        self.uptime = Uptime(documents)
        self.background = Background()
        self.held: dict[str, HeldTable] = {}
        self.damaged: set[str] = set()
        self.on_change: Callable[[HeldTable, bool], None] = lambda held, ours: None
        """Called when a table or its presence changes. `ours` is true if this process wrote it."""
        self.on_presence: Callable[[HeldTable], None] = lambda held: None
        """Called when the people connected to this process have changed."""
        self.on_awaited: Callable[[str, str, Reason], None] = lambda table_id, player, reason: None
        """Called when a change that this process wrote has left a table waiting for a player."""

    @asynccontextmanager
    async def visit(self, table_id: str, *, catch_up: bool = True) -> AsyncIterator[HeldTable]:
        """Loads the table and holds its lock.

        Without `catch_up` the table may lag behind other processes, which `change` allows for.
        """
        held = await self._enter(table_id, catch_up)
        try:
            yield held
        finally:
            self._leave(held)

    async def _enter(self, table_id: str, catch_up: bool) -> HeldTable:
        held = self.held.get(table_id)
        if held is None:
            if not tokens.is_public_id(table_id):
                raise NotFoundError(message("refusal-no-table"))
            held = self.held[table_id] = HeldTable(table_id)
        held.visitors += 1
        try:
            await held.lock.acquire()
        except BaseException:
            held.visitors -= 1
            raise
        try:
            if held.stale or (catch_up and self.shared):
                await self._read(held)
            held.visited = now = self.clock.now()
            if clocks.correction(held.table, now, outages := self.uptime.outages(now)):
                await self.change(held, partial(clocks.correct, outages))
            is_due = catch_up and self.shared and now - (held.followed or 0) > _FOLLOW_SECONDS
            if held.followed is None or is_due:
                await self.follow_players(held)
        except BaseException:
            self._leave(held)
            raise
        return held

    def _leave(self, held: HeldTable) -> None:
        held.lock.release()
        held.visitors -= 1
        if held.stale and not held.visitors and not held.viewers:
            self.forget(held)

    async def follow_players(self, held: HeldTable) -> None:
        held.followed = self.clock.now()
        try:
            await upkeep.follow_players(
                held.table,
                lambda ids: self._database.read(partial(accounts.owners, ids=ids)),
                partial(self.logs.read, held.id),
                partial(self.change, held),
            )
        except BaseException:
            held.followed = None
            raise

    def note_changed(self, players: Collection[str]) -> None:
        """Makes these players' cached tables reload the players before any further view or
        change."""
        for held in self.held.values():
            if held.stale or not held.table.names_of.keys().isdisjoint(players):
                held.followed = None
                if held.viewers or held.timers:
                    self.refresh(held)

    async def move(
        self, table_id: str, request: MoveRequest, token: str | None, receipt: Receipt | None
    ) -> int:
        """Makes a person's move, from the socket or from HTTP, and returns the table's version."""
        held = await self._enter(table_id, False)  # like `visit`, but cheaper
        try:
            await self.change(held, partial(moves.move, request), token, receipt)
            return held.table.version
        finally:
            self._leave(held)

    async def create(
        self,
        make: Callable[[str, float], Change],
        again: Callable[[Change], object],
        receipt: Receipt | None,
    ) -> str:
        """Stores the new table from `make(id, now)`, and returns its id.

        The id is derived from the receipt, so a repeated request finds its table, and runs `again`.
        """
        table_id = tokens.public_id(receipt.key if receipt else tokens.new_token())
        while True:
            change = make(table_id, self.clock.now())
            listing, news = _listing(change.table), news_of(change.table, change.recorded)
            try:
                await self.logs.append(Append(table_id, 0, change.recorded, listing, news))
            except RaceError:
                # No such table means that only the short code clashed.
                with suppress(NotFoundError):
                    async with self.visit(table_id) as held:
                        await self.change(held, again, None, receipt)
                    return table_id
            else:
                if table_id not in self.held:
                    live = LiveTable(change.table)
                    held = HeldTable(table_id, live, False, listing, visited=change.now)
                    self.held[table_id] = held
                    self._bus.listen(table_id)
                    self.on_change(held, True)
                return table_id

    async def change(
        self,
        held: HeldTable,
        decide: Callable[[Change], T],
        token: str | None = None,
        receipt: Receipt | None = None,
    ) -> T:
        """Commits and pushes the entries that `decide` records, and returns its result.

        Call it inside a `visit`.
        If another process writes first, `decide` runs again on the newer table.
        """
        for _ in range(_ATTEMPTS):
            change = held.live.begin(self.clock.now(), token, receipt)
            try:
                result = decide(change)
                if change.recorded:
                    await self._commit(held, change)
            except RaceError:
                held.stale = True
                await self._read(held)
            except RefusalError:
                if change.recorded:
                    held.stale = True
                elif self.shared and await self._read(held):
                    continue
                raise
            except BaseException:
                held.stale = True
                raise
            else:
                if change.recorded:
                    self.publish(held, ours=True)
                return result
        raise NotNowError(message("refusal-table-busy"))

    def publish(self, held: HeldTable, *, ours: bool = False, recount: bool = False) -> None:
        """Updates viewers and timers, inside a `visit`. Pass `recount` if anyone came or went."""
        here, now = held.live.here, self.clock.now()
        if recount:
            held.live.recount(now)
        held.push(now)
        if held.live.here != here:
            self.on_presence(held)
        self.on_change(held, ours)
        if held.table.had_players:
            before, held.awaited = held.awaited or {}, awaited(held.table)
            for player, reason in held.awaited.items() - before.items() if ours else ():
                self.on_awaited(held.id, player, reason)

    def refresh(self, held: HeldTable, *, catch_up: bool = False) -> None:
        """Brings the table's viewers up to date, in the background."""

        async def visit() -> None:
            async with self.visit(held.id, catch_up=catch_up) as current:
                self.publish(current, recount=True)

        self.background.spawn(visit())

    def drop(self, table_id: str) -> None:
        """Unloads a table that has been deleted, and disconnects its viewers."""

        async def unload(held: HeldTable) -> None:
            async with held.lock:
                held.stale = True
                for viewer in held.viewers:
                    viewer.dismiss(404, say("refusal-no-table"))

        if held := self.held.get(table_id):
            self.background.spawn(unload(held))

    def forget(self, held: HeldTable) -> None:
        for _, timer in held.timers.values():
            timer.cancel()
        self.held.pop(held.id, None)
        self._bus.unlisten(held.id)

    async def _commit(self, held: HeldTable, change: Change) -> None:
        table, recorded = held.table, change.recorded
        listing = _listing(table)
        changed = None if listing == held.listing else listing
        after, news = table.version - len(recorded), news_of(table, recorded)
        await self.logs.append(Append(held.id, after, recorded, changed, news, change.rewritten))
        held.listing = listing
        if table.version == table.dealt >= held.snapshot_version + snapshots.ENTRIES_APART:
            held.snapshot_version, taken = table.version, snapshots.take(table)
            self.background.spawn(self._documents.replace("snapshot", held.id, taken))

    async def _read(self, held: HeldTable) -> bool:
        """Apply the entries that memory lacks. True if there were any."""
        try:
            if held.stale:
                table = await loading.load(held.id, self.logs, self._documents)
                if table is None:
                    raise NotFoundError(message("refusal-no-table"))
                held.loaded = held.loaded or LiveTable(table)
                held.live.table, held.followed = table, None
                self._bus.listen(held.id)
            elif log := await self.logs.read(held.id, held.table.version):
                damage.extend(held.table, log)
            else:
                return False
        except DamagedError as error:
            held.stale = True
            if held.id not in self.damaged:
                # A whole id would let the reader of the server's log into the table.
                _logger.error("Table %s… is damaged. %s", held.id[:8], error)
                self.damaged.add(held.id)
            raise
        self.damaged.discard(held.id)
        held.stale, held.listing = False, _listing(held.table)
        self.publish(held)
        return True


def _listing(table: Table) -> Listing:
    duty = duties.next_duty(table)
    # A slow game's lobby may take as long to fill as a turn does, and must not expire meanwhile.
    filling = table.slow and table.status == "waiting" and table.settings.clock
    active_at = (table.used + (filling or 0)) // ACTIVITY_STEP * ACTIVITY_STEP
    return Listing(table.code, duty.at if duty else None, active_at)
