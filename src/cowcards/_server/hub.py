"""The one way to read or change a table: check, apply, commit, and only then answer and push.

Memory is only a cache of the logs, so any process can serve any table.
"""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from cowcards._server.clock import Clock
from cowcards._server.room import Room
from cowcards._server.uptime import Uptime
from cowcards._store.errors import DamagedError, RaceError, UnavailableError
from cowcards._store.logs import Append, Listing, Logs
from cowcards._store.schema import ACTIVITY_STEP
from cowcards._tables import clocks, entries, moves, tokens
from cowcards._tables.change import Change, Receipt
from cowcards._tables.refusals import NotFoundError, NotNowError, RefusalError
from cowcards._tables.table import Table

T = TypeVar("T")

ID = re.compile(r"[a-z2-7]{20}")
_NO_TABLE = "There is no such table here. Check the link, or ask for a new one."
_ATTEMPTS = 10
_logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, logs: Logs, clock: Clock, uptime: Uptime, *, shared: bool) -> None:
        self.logs, self.clock, self.uptime, self.shared = logs, clock, uptime, shared
        self.rooms: dict[str, Room] = {}
        self.damaged: set[str] = set()
        self.on_change: Callable[[Room, bool], None] = lambda room, ours: None
        """Called for a newer table; `ours` if this process wrote the change."""
        self.on_presence: Callable[[Room], None] = lambda room: None
        """Called when the people connected to this process have changed."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    @asynccontextmanager
    async def visit(self, table_id: str, *, catch_up: bool = True) -> AsyncIterator[Room]:
        """The room, with its table loaded, and to oneself.

        Without `catch_up` it may lag behind other processes, which `change` allows for.
        """
        if not ID.fullmatch(table_id):
            raise NotFoundError(_NO_TABLE)
        room = self.rooms.get(table_id) or self.rooms.setdefault(table_id, Room(table_id))
        room.visitors += 1
        try:
            async with room.lock:
                if room.loaded is None or (catch_up and self.shared):
                    await self._read(room)
                now = self.clock.now()
                if clocks.correction(room.table, now, outages := self.uptime.outages(now)):
                    await self.change(room, lambda change: clocks.correct(change, outages))
                yield room
        finally:
            room.visitors -= 1
            room.visited = self.clock.now()
            if room.loaded is None and not room.visitors and not room.watchers:
                self.forget(room)

    async def create(
        self,
        make: Callable[[str, float], Change],
        again: Callable[[Change], object],
        receipt: Receipt | None,
    ) -> str:
        """Store the table that `make(id, now)` begins, and give its id.

        The id follows from the receipt, so a repeated request finds its table, and runs `again`.
        """
        table_id = tokens.public_id(receipt.key if receipt else tokens.new_token())
        while True:
            change = make(table_id, self.clock.now())
            listing = _listing(change.table)
            try:
                await self.logs.append(Append(table_id, 0, change.recorded, listing))
            except RaceError:
                with suppress(NotFoundError):  # then it was only the short code that was taken
                    async with self.visit(table_id) as room:
                        await self.change(room, again, None, receipt)
                    return table_id
            else:
                if table_id not in self.rooms:
                    room = Room(table_id, change.table, listing, visited=change.now)
                    self.rooms[table_id] = room
                    self.on_change(room, True)
                return table_id

    async def change(
        self,
        room: Room,
        decide: Callable[[Change], T],
        token: str | None = None,
        receipt: Receipt | None = None,
    ) -> T:
        """Within a visit: commit and push whatever `decide` records, and give its result.

        If another process writes first, `decide` runs again on the newer table.
        """
        for _ in range(_ATTEMPTS):
            now, before = self.clock.now(), room.table.version
            change = Change(room.table, now, token, receipt, room.attending(now))
            try:
                result = decide(change)
                if change.recorded:
                    await self._commit(room, before, change.recorded)
            except RaceError:
                room.loaded = None
                await self._read(room)
            except RefusalError:
                if change.recorded:
                    room.loaded = None
                elif self.shared and await self._read(room):
                    continue
                raise
            except BaseException:
                room.loaded = None
                raise
            else:
                if change.recorded:
                    self._spread(room, before, ours=True)
                return result
        raise NotNowError("A lot is happening at this table. Try again.")

    def show_presence(self, room: Room) -> None:
        """Within a visit: someone has come or gone."""
        here = room.here
        room.push(self.clock.now(), everyone=room.recount())
        if room.here != here:
            self.on_presence(room)

    def refresh(self, room: Room, *, catch_up: bool = False) -> None:
        """Soon, bring the room's watchers up to date."""

        async def visit() -> None:
            async with self.visit(room.id, catch_up=catch_up) as current:
                self.show_presence(current)

        self.spawn(visit())

    def drop(self, table_id: str) -> None:
        """The table has been deleted, so memory must not go on serving it."""

        async def unload(room: Room) -> None:
            async with room.lock:
                room.loaded = None
                for watcher in room.watchers:
                    watcher.dismiss(404, _NO_TABLE)

        if room := self.rooms.get(table_id):
            self.spawn(unload(room))

    def forget(self, room: Room) -> None:
        if room.timer:
            room.timer.cancel()
        self.rooms.pop(room.id, None)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background. What a storage fault interrupts, the keeper takes up again."""
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def settle(self) -> None:
        """Wait until nothing runs in the background."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await self.settle()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, UnavailableError | DamagedError | NotFoundError):
            _logger.error("Background work failed.", exc_info=error)

    async def _commit(self, room: Room, before: int, recorded: list[entries.Entry]) -> None:
        listing = _listing(room.table)
        changed = None if listing == room.listing else listing
        await self.logs.append(Append(room.id, before, recorded, changed))
        room.listing = listing

    async def _read(self, room: Room) -> bool:
        """Apply the entries that memory lacks. True if there were any."""
        before = room.loaded.version if room.loaded else 0
        try:
            log = await self.logs.read(room.id, before)
            if log:
                table, room.loaded = room.loaded, None
                room.loaded = _extended(room.id, table, log)
        except DamagedError as error:
            room.loaded = None
            if room.id not in self.damaged:
                # A whole id would let the reader of the server's log into the table.
                _logger.error("Table %s… is damaged. %s", room.id[:8], error)
                self.damaged.add(room.id)
            raise
        if room.loaded is None:
            raise NotFoundError(_NO_TABLE)
        if log:
            self.damaged.discard(room.id)
            room.listing = _listing(room.loaded)
            self._spread(room, before, ours=False)
        return bool(log)

    def _spread(self, room: Room, before: int, *, ours: bool) -> None:
        if room.table.framed > before:
            self.show_presence(room)
        else:
            room.push(self.clock.now())
        self.on_change(room, ours)


def _extended(table_id: str, table: Table | None, log: list[entries.Entry]) -> Table:
    try:
        if table is None:
            return entries.replay(table_id, log)
        for entry in log:
            entries.apply(table, entry)
    except Exception as error:
        # Only the kind of error: its message might quote a hidden card.
        raise DamagedError(f"An entry can't be applied ({type(error).__name__}).") from None
    return table


def _listing(table: Table) -> Listing:
    duty = moves.duty(table)
    return Listing(
        table.code, duty.at if duty else None, table.updated // ACTIVITY_STEP * ACTIVITY_STEP
    )
