"""Keeps tables going with nobody asking: bots, clocks, absent hosts, and memory."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from cowcards._server.hub import Hub
from cowcards._server.peers import Peers
from cowcards._server.room import Room
from cowcards._server.thinkers import Thinkers
from cowcards._store.errors import UnavailableError
from cowcards._tables import claims, moves, running
from cowcards._tables.change import Change

ROUND_SECONDS = 1
TAKE_OVER_SECONDS = 1
"""How late a duty must be before a process takes it from the one that wrote the last change."""
IDLE_SECONDS = 60
HOST_AWAY_SECONDS = 120


class Keeper:
    def __init__(self, hub: Hub, peers: Peers, thinkers: Thinkers) -> None:
        self._hub, self._peers, self._thinkers = hub, peers, thinkers
        self._clock = hub.clock
        hub.on_change = self._plan

    def start(self) -> None:
        self._hub.spawn(self._round())

    async def _round(self) -> None:
        try:
            now = self._clock.now()
            self._peers.beat(now)
            self._thinkers.gauge_load()
            for room in list(self._hub.rooms.values()):
                if not room.visitors:
                    self._tend(room, now)
            with suppress(UnavailableError):
                await self._hub.uptime.note(now, store=await self._hub.logs.any_due())
                await self._resume_overdue(now)
        finally:
            self._clock.call_at(self._clock.now() + ROUND_SECONDS, self.start)

    async def _resume_overdue(self, now: float) -> None:
        """After a restart, a fault, a spell out of memory, or another process's death."""
        hub = self._hub
        for table_id in await hub.logs.due(now - TAKE_OVER_SECONDS if hub.shared else now):
            room = hub.rooms.get(table_id)
            if table_id not in hub.damaged and not (room and (room.duty or room.visitors)):
                hub.spawn(self._adopt(table_id))

    async def _adopt(self, table_id: str) -> None:
        async with self._hub.visit(table_id) as room:
            self._plan(room, True)

    def _plan(self, room: Room, ours: bool) -> None:
        """Set a timer for the table's next duty, if that falls to this process."""
        duty = moves.duty(room.table)
        if duty == room.duty:
            return
        if room.timer:
            room.timer.cancel()
        room.duty = room.timer = None
        if duty is None or (self._hub.shared and not ours):
            return
        # A bot thinks now and moves at its set time, so its pace shows nothing of its cards.
        choice = self._thinkers.choose(room.table, duty.level) if duty.level else None
        room.duty = duty
        room.timer = self._clock.call_at(
            duty.at, lambda: self._hub.spawn(self._carry_out(room, duty, choice))
        )

    async def _carry_out(
        self, room: Room, duty: moves.Duty, choice: asyncio.Future[str] | None
    ) -> None:
        try:
            move = await choice if choice else ""
            async with self._hub.visit(room.id, catch_up=False) as current:
                await self._hub.change(current, lambda change: moves.carry_out(change, duty, move))
        finally:
            if room.duty == duty:
                room.duty = None

    def _tend(self, room: Room, now: float) -> None:
        if room.loaded and claims.overdue(room.table, now, room.attending(now)) is not None:
            self._hub.spawn(self._change(room, claims.grant_overdue))
        elif not room.watchers:
            busy = room.duty is not None and room.duty.at < now + IDLE_SECONDS
            if not busy and now - room.visited > IDLE_SECONDS:
                self._hub.forget(room)
        elif room.loaded is None:
            if room.id not in self._hub.damaged:
                self._hub.refresh(room)
        elif not _host_is_missed(room, now):
            room.host_away_since = None
        elif room.host_away_since is None:
            room.host_away_since = now
        elif now - room.host_away_since >= HOST_AWAY_SECONDS:
            self._hub.spawn(self._replace_host(room))

    async def _replace_host(self, room: Room) -> None:
        def decide(change: Change) -> None:
            if _host_is_missed(room, change.now):
                running.pass_host_on(change)

        await self._change(room, decide)

    async def _change(self, room: Room, decide: Callable[[Change], None]) -> None:
        async with self._hub.visit(room.id) as current:
            await self._hub.change(current, decide)


def _host_is_missed(room: Room, now: float) -> bool:
    table = room.table
    if room.presence.host or not room.presence.seats or table.ended:
        return False
    if table.host_seat is None:
        # A program may run a table from outside. It is missed only if play waits for it.
        return table.paused or (table.status == "waiting" and table.settings.wait_for_host)
    return table.seats.index(table.host_seat) not in room.attending(now)
