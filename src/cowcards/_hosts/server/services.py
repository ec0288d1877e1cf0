"""The parts of a running server. Routes reach them through `callers.services_of`."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.host_changes import HostChanges
from cowcards._hosts.server.idle_reviews import IdleReviews
from cowcards._hosts.server.limits import ClientLimits, current_address
from cowcards._hosts.server.metrics import Metrics
from cowcards._hosts.server.network import NetworkAccess
from cowcards._hosts.server.options import Options
from cowcards._hosts.server.players import Players
from cowcards._hosts.server.replay_cache import ReplayCache
from cowcards._hosts.server.reviews import Reviews
from cowcards._hosts.server.shared_threads import SharedThreads
from cowcards._hosts.server.tables.peers import Peers
from cowcards._hosts.server.tables.scheduler import Scheduler
from cowcards._hosts.server.tables.search_pool import SearchPool
from cowcards._hosts.server.tables.table_cache import TableCache
from cowcards._hosts.server.web_push.delivery import Delivery
from cowcards._hosts.server.web_push.notifier import Notifier
from cowcards._storage import upkeep
from cowcards._storage.bus import EVERYONE, Bus
from cowcards._storage.database import Database
from cowcards._storage.documents import Documents
from cowcards._storage.errors import UnavailableError
from cowcards._storage.players import personal_data
from cowcards._storage.replays import StoredReplays
from cowcards._text import message

_HOUR = 3600
_logger = logging.getLogger(__name__)


class Services:
    def __init__(self, options: Options, clock: Clock | None = None) -> None:
        """Opens and migrates the database, or raises `OpenError`."""
        self.options = options
        self.clock = clock = clock or Clock()
        self.database = Database(options.database)
        self.bus = Bus(self.database)
        self.documents = Documents(self.database, clock.now)
        self.tables = TableCache(self.database, self.bus, self.documents, clock)
        self.replays = ReplayCache(StoredReplays(self.database))
        self.players = Players(self.database, self.bus, self.tables, self.replays)
        delivery = Delivery(self.documents, clock, options.public_url)
        self.notifier = Notifier(self.database, self.tables, delivery)
        self.peers = Peers(self.tables, self.bus, self.players.hear)
        self.search_pool = SearchPool()
        self.limits = ClientLimits(clock, options.limit_scale)
        self.tables.logs.on_stored = lambda size: self.limits.logged(current_address.get(), size)
        self.scheduler = Scheduler(self.tables, self.peers, self.search_pool, self.limits)
        self.reviews = Reviews(clock, self.search_pool)
        self.idle_reviews = IdleReviews(lambda: self.reviews.busy)
        self.document_threads = SharedThreads("documents", message("server-documents-busy"))
        self.document_locks = WeakValueDictionary[str, asyncio.Lock]()
        self.network = NetworkAccess(options)
        self.host_changes = HostChanges(
            self.database, self.tables, self.players, self.network.usual_url
        )
        searches = self.search_pool.threads.turns
        self.metrics = Metrics(
            {
                "tables_in_memory": ("Tables in use here.", lambda: len(self.tables.held)),
                "damaged_tables": ("Logs that can't be read.", lambda: len(self.tables.damaged)),
                "notifications_heard": ("From other processes.", lambda: self.bus.heard),
                "sockets": ("Open WebSockets.", lambda: self.limits.sockets),
                "thinkers_waiting": ("Bots and hints in line.", lambda: searches.jobs),
            }
        )

    async def start(self) -> None:
        alone, due = await self.bus.alone(), await self.tables.logs.next_due()
        await self.tables.uptime.start(self.clock.now(), due, alone=alone)
        self.peers.start()
        self.scheduler.start()
        self.players.start()
        self.host_changes.start()
        if days := self.options.expire_days:
            self._expire_hourly(days)

    async def close(self) -> None:
        await self.network.close()
        await self.tables.background.close()
        await self.notifier.close()
        with suppress(UnavailableError):
            due = await self.tables.logs.next_due()
            await self.tables.uptime.note(self.clock.now(), due, stopping=True)
        await self.bus.close()
        await self.reviews.close()
        await self.idle_reviews.close()
        for threads in (self.search_pool.threads, self.replays.threads, self.document_threads):
            threads.close()
        self.database.close()

    def _expire_hourly(self, days: float) -> None:
        self.tables.background.spawn(self._expire(self.clock.now() - days * 24 * _HOUR))
        self.clock.call_at(self.clock.now() + _HOUR, partial(self._expire_hourly, days))

    async def _expire(self, before: float) -> None:
        with suppress(UnavailableError):
            while gone := await self.database.write(partial(upkeep.expire, before)):
                _logger.info("Expired %d tables.", len(gone))
                for table_id in gone:
                    self.tables.drop(table_id)
                self.bus.send(EVERYONE, {"expired": list(gone)})
            while count := await self.database.write(partial(personal_data.expire, before)):
                _logger.info("Expired %d players.", count)
        self.replays.clear()
