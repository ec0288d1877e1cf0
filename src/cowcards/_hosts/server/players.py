"""Identifies players by token, writes to their journals, and tells their tables of changes."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from cowcards._hosts.server.replay_cache import ReplayCache
from cowcards._hosts.server.tables.table_cache import TableCache
from cowcards._runtime.refusals import DamagedError, NotAllowedError, NotFoundError, WrongTokenError
from cowcards._runtime.routes.caller import Seen
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.wire.facts import AnyFact, DeviceFact, FaceFact, NameFact
from cowcards._storage.bus import EVERYONE, Bus, Notification
from cowcards._storage.database import Database
from cowcards._storage.errors import RaceError, UnavailableError
from cowcards._storage.players import accounts, appearances, erasure, facts, journal
from cowcards._storage.players.accounts import Account
from cowcards._storage.schema import ACTIVITY_STEP
from cowcards._text import message

T = TypeVar("T")

_ANSWER_SECONDS = 5
_RETRY_SECONDS = 60
_ERASED_AT_ONCE = 100
_TABLES_TOLD_AT_ONCE = 10


class Act(NamedTuple):
    """One request's transaction, in which its player is locked."""

    db: sa.Connection
    me: Account
    repeat: bool
    """Whether the request has already taken effect, and so needs only an answer."""


class Players:
    """Every `token` here is a digest. If `only` is given, the token must be that player's."""

    def __init__(
        self, database: Database, bus: Bus, tables: TableCache, replays: ReplayCache
    ) -> None:
        self._database, self._bus, self._tables, self._replays = database, bus, tables, replays
        self._clock, self._erasing = tables.clock, asyncio.Lock()

    def start(self) -> None:
        """Finishes erasing deleted players' names, if an earlier attempt was interrupted."""
        self._tables.background.spawn(self.erase_all_names())
        self._clock.call_at(self._clock.now() + _RETRY_SECONDS, self.start)

    async def find(self, token: str) -> Account | None:
        if account := await self._database.read(lambda db: accounts.find(db, token)):
            await self.note_seen([account])
        return account

    async def require(self, token: str | None, only: str | None = None) -> Account:
        account = await self._database.read(lambda db: _only(accounts.require(db, token), only))
        await self.note_seen([account])
        return account

    async def note_seen(self, some: Collection[Account]) -> None:
        now = self._clock.now()
        if devices := [each.device for each in some if now - each.seen_at > ACTIVITY_STEP]:
            with suppress(UnavailableError):  # a full disk needn't stop anyone reading
                await self._database.write(lambda db: accounts.note_seen(db, devices, now))

    async def act(
        self, token: str | None, only: str | None, receipt: Receipt | None, work: Callable[[Act], T]
    ) -> T:
        now = self._clock.now()

        def run(db: sa.Connection) -> T:
            me = _only(accounts.lock(db, token, now), only)
            return work(Act(db, me, accounts.is_repeat(db, me.id, receipt)))

        return await self._database.write(run)

    async def add_facts(
        self,
        player: str,
        sent: Sequence[AnyFact],
        after: Seen | None = None,
        receipt: Receipt | None = None,
    ) -> journal.Added | None:
        """Adds facts. A large set is split into transactions,
        so that moves are stored in between."""

        def add(some: Sequence[AnyFact], db: sa.Connection) -> journal.Added | None:
            if not accounts.lock_players(db, [player]):
                raise WrongTokenError(message("account-unknown"))
            if after and facts.count(db, player, *after.prefixes) != after.facts:
                return None
            if accounts.is_repeat(db, player, receipt):
                return journal.Added([], [])
            added = journal.add(db, player, some, self._clock.now())
            if added.new:
                journal.require_room(db, player)
            return added

        total = journal.Added([], [])
        for some in journal.batches(sent):
            try:
                added = await self._database.write(partial(add, some))
            except RaceError:  # another process made the same pad's or challenge's document first
                added = await self._database.write(partial(add, some))
            if added is None:
                return None
            total, after = journal.Added(total.new + added.new, total.known + added.known), None
        if any(isinstance(fact, NameFact | FaceFact | DeviceFact) for fact in total.new):
            await self.changed(player)
        return total

    async def changed(self, *players: str) -> None:
        """Call this after a player's name or devices change, or the player is deleted."""
        self._tables.note_changed(players)
        self._bus.send(EVERYONE, {"players": list(players)})
        if self._database.shared:
            # Other processes hear a moment late.
            # Updating the tables now makes their stale writes fail.
            latest = partial(accounts.tables_of, player=players[0], most=_TABLES_TOLD_AT_ONCE)
            for table_id in await self._database.read(latest):
                await self._follow(table_id)

    def hear(self, news: Notification) -> None:
        """Handles news about players from another process."""
        if "players" in news:
            self._tables.note_changed(news["players"])
        if "erased" in news:
            self._replays.clear()

    async def erase_names(self) -> None:
        """Erases deleted players' names. With very many tables, it finishes in the background."""
        if task := self._tables.background.spawn(self.erase_all_names()):
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.shield(task), _ANSWER_SECONDS)

    async def erase_all_names(self) -> None:
        async with self._erasing:
            erased = False
            while due := await self._database.read(partial(appearances.due, most=_ERASED_AT_ONCE)):
                for each in due:
                    if each.kind == "table":
                        await self._follow(each.item)
                    await self._database.write(partial(erasure.erase, appearance=each))
                erased = True
                self._replays.clear()
                self._bus.send(EVERYONE, {"erased": True})
            if erased:
                await self._database.forget_old_pages()

    async def _follow(self, table_id: str) -> None:
        with suppress(NotFoundError, DamagedError):
            async with self._tables.visit(table_id) as held:
                await self._tables.follow_players(held)


def _only(account: Account, only: str | None) -> Account:
    if only is not None and only != account.id:
        raise NotAllowedError(message("account-not-yours"))
    return account
