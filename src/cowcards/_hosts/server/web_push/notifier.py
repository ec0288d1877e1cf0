"""Decides who is notified, and when.

Only the process that stored a change tells anyone of it, so nobody is told twice.
"""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from cowcards._hosts.server.background import Background
from cowcards._hosts.server.clock import Timer
from cowcards._hosts.server.limits import RateLimit
from cowcards._hosts.server.tables.held_table import HeldTable
from cowcards._hosts.server.tables.table_cache import TableCache
from cowcards._hosts.server.web_push.delivery import Delivery
from cowcards._runtime.players import awaited
from cowcards._runtime.players.awaited import Notification, Reason
from cowcards._runtime.refusals import TooManyError
from cowcards._runtime.tables import holding
from cowcards._storage.database import Database
from cowcards._storage.players import subscriptions
from cowcards._storage.players.subscriptions import Subscription
from cowcards._text import message

Compose = Callable[[HeldTable, str], Notification | None]
"""Returns the notification that a player should get about a table's current state, if any."""

GRACE_SECONDS = 3
"""Time for a page to reload, and for other processes to say who is looking."""
RETRY_SECONDS = (30, 300)
_CLOSING_SECONDS = 2


class Notifier:
    def __init__(self, database: Database, tables: TableCache, delivery: Delivery) -> None:
        self._database, self._tables, self._clock = database, tables, tables.clock
        self.delivery, self.background = delivery, Background()
        self._allowance = RateLimit(self._clock, 20, 2, message("server-many-requests"))
        self._pending: dict[tuple[str, str], tuple[Timer, Callable[[], None]]] = {}
        tables.on_awaited = self._plan_reminder

    def invite(self, table_id: str, players: Collection[str], by: str | None, group: str) -> None:
        def compose(held: HeldTable, player: str) -> Notification | None:
            table = held.table
            wanted = table.has_room and holding.seat_of(table, player) is None
            return awaited.invitation(table, by, group) if wanted else None

        self.background.spawn(self._notify(table_id, players, compose))

    async def close(self) -> None:
        """Sends the pending reminders at once, so that a restart does not lose them."""
        for timer, remind in list(self._pending.values()):
            timer.cancel()
            remind()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.background.settle(), _CLOSING_SECONDS)
        await self.background.close()
        await self.delivery.close()

    def _plan_reminder(self, table_id: str, player: str, reason: Reason) -> None:
        def compose(held: HeldTable, player: str) -> Notification | None:
            table = held.table
            looking = holding.seat_of(table, player) in held.live.looking
            if looking or awaited.awaited(table).get(player) != reason:
                return None
            return awaited.reminder(table, player, reason, self._clock.now())

        def remind() -> None:
            del self._pending[key]
            self.background.spawn(self._notify(table_id, [player], compose))

        if earlier := self._pending.get(key := (table_id, player)):
            earlier[0].cancel()
        self._pending[key] = self._clock.call_at(self._clock.now() + GRACE_SECONDS, remind), remind

    async def _notify(self, table_id: str, players: Collection[str], compose: Compose) -> None:
        found = await self._database.read(partial(subscriptions.of_players, players=players))
        if not found:
            return
        async with self._tables.visit(table_id) as held:
            wording = {each.player_id: compose(held, each.player_id) for each in found}
        allowed = {
            player: told for player, told in wording.items() if told and self._allows(player)
        }
        # Players who share a browser share its push address, so one message serves them all.
        for to in {each.endpoint: each for each in found if each.player_id in allowed}.values():
            self.background.spawn(self._send(to, allowed[to.player_id], compose, 0))

    async def _send(
        self, to: Subscription, told: Notification, compose: Compose, tries: int
    ) -> None:
        outcome = await self.delivery.send(to, told)
        if outcome == "dead":
            await self._database.write(partial(subscriptions.remove_dead, dead=to))
        elif outcome == "later" and tries < len(RETRY_SECONDS):
            retry = partial(self._retry, to, told.table, compose, tries + 1)
            when = self._clock.now() + RETRY_SECONDS[tries]
            self._clock.call_at(when, lambda: self.background.spawn(retry()))

    async def _retry(self, to: Subscription, table_id: str, compose: Compose, tries: int) -> None:
        """Sends again, unless the player has meanwhile moved or turned notifications off."""
        theirs = partial(subscriptions.of_players, players=[to.player_id])
        async with self._tables.visit(table_id) as held:
            told = compose(held, to.player_id)
        if told and to in await self._database.read(theirs):
            await self._send(to, told, compose, tries)

    def _allows(self, player: str) -> bool:
        try:
            self._allowance.spend(player)
        except TooManyError:
            return False
        return True
