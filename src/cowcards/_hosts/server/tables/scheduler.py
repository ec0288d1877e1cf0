"""Sets the timers that tables ask for, takes over overdue duties, and frees idle tables."""

import asyncio
from contextlib import suppress
from functools import partial

from cowcards._hosts.server.limits import ClientLimits, current_address, current_client
from cowcards._hosts.server.shared_threads import UNWATCHED
from cowcards._hosts.server.tables.held_table import HeldTable
from cowcards._hosts.server.tables.peers import Peers
from cowcards._hosts.server.tables.search_pool import SearchPool
from cowcards._hosts.server.tables.table_cache import TableCache
from cowcards._runtime.tables import duties
from cowcards._runtime.tables.duties import Duty
from cowcards._runtime.tables.presence import NOBODY
from cowcards._storage.errors import UnavailableError

ROUND_SECONDS = 1
TAKE_OVER_SECONDS = 1
"""How overdue a duty must be before a process takes it over from the process that wrote last."""
IDLE_SECONDS = 60


class Scheduler:
    def __init__(
        self, tables: TableCache, peers: Peers, search_pool: SearchPool, limits: ClientLimits
    ) -> None:
        self._limits = limits
        self._tables, self._peers, self._search_pool = tables, peers, search_pool
        self._clock, self._spawn = tables.clock, tables.background.spawn
        tables.on_change = self._plan

    def start(self) -> None:
        self._spawn(self._round())

    async def _round(self) -> None:
        try:
            now, tables = self._clock.now(), self._tables
            self._peers.send_heartbeat(now)
            self._search_pool.gauge_load()
            for held in list(tables.held.values()):
                if not held.visitors:
                    self._tidy(held, now)
            with suppress(UnavailableError):
                await tables.uptime.note(now, due := await tables.logs.next_due())
                if due is not None and due <= now:
                    await self._resume_overdue(now)
        finally:
            self._clock.call_at(self._clock.now() + ROUND_SECONDS, self.start)

    def _tidy(self, held: HeldTable, now: float) -> None:
        if held.viewers:
            if held.stale and held.id not in self._tables.damaged:
                self._tables.refresh(held)
        elif now - held.visited > IDLE_SECONDS and all(
            duty.at > now + IDLE_SECONDS for duty, _ in held.timers.values()
        ):
            self._tables.forget(held)

    async def _resume_overdue(self, now: float) -> None:
        """Takes up duties left by a restart, a fault, an unloaded table or a dead process."""
        tables = self._tables
        for table_id in await tables.logs.due(now - TAKE_OVER_SECONDS if tables.shared else now):
            held = tables.held.get(table_id)
            in_hand = held and ("game" in held.timers or held.visitors)
            if not in_hand and table_id not in tables.damaged:
                self._spawn(self._adopt(table_id))

    async def _adopt(self, table_id: str) -> None:
        async with self._tables.visit(table_id) as held:
            self._plan(held, True)

    def _plan(self, held: HeldTable, ours: bool) -> None:
        """Sets the table's timers.
        The process that wrote the last change runs the game's next duty."""
        mine = ours or not self._tables.shared
        game, presence = duties.next_duty(held.table), held.live.presence_duty()
        if game or presence or held.timers:
            self._set_timer(held, "game", game, mine)
            self._set_timer(held, "presence", presence, True)

    def _set_timer(self, held: HeldTable, name: str, duty: Duty | None, mine: bool) -> None:
        if name in held.timers:
            if held.timers[name][0] == duty:
                return
            held.timers.pop(name)[1].cancel()
            if name == "game" and held.search:
                held.search.cancel()
        if duty and mine:
            # A bot searches now but moves at its set time, so that its timing reveals nothing.
            move, wait = self._think(held, duty.level) if duty.level else (None, 0)
            at = max(duty.at, self._clock.now() + wait) if wait else duty.at
            start = lambda: self._spawn(self._carry_out(held, name, duty, move))  # noqa: E731
            held.timers[name] = duty, self._clock.call_at(at, start)

    def _think(self, held: HeldTable, level: str) -> tuple[asyncio.Future[str] | None, float]:
        """Starts a bot's search.
        Also returns the seconds by which the rate limit delays its move."""
        table, client, wait = held.table, current_client(), 0.0
        if bots_only := all(table.bots):
            watched = held.live.presence != NOBODY
            client = client if watched else UNWATCHED
            wait = self._limits.logs_wait(current_address.get())
            if not watched or table.settings.pace == "instant":
                wait = max(wait, self._limits.bots_move(current_address.get()))
        search = duties.bot_search(table, level)
        held.search = self._spawn(self._search_pool.choose_move(search, client, int(bots_only)))
        return held.search, wait

    async def _carry_out(
        self, held: HeldTable, name: str, duty: Duty, move: asyncio.Future[str] | None
    ) -> None:
        try:
            chosen = await move if move else ""
            async with self._tables.visit(held.id, catch_up=False) as current:
                await self._tables.change(current, partial(current.live.carry_out, duty, chosen))
                self._plan(current, False)  # the duty may just have been postponed
        finally:
            if name in held.timers and held.timers[name][0] == duty:
                del held.timers[name]
