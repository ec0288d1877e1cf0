"""The parts of a running server. Routes reach them through `callers.services_of`."""

from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.expiry import expire_old_tables
from cowcards._hosts.server.limiter import Limiter
from cowcards._hosts.server.limits import Limits
from cowcards._hosts.server.metrics import Metrics
from cowcards._hosts.server.network import Network
from cowcards._hosts.server.options import Options
from cowcards._hosts.server.peers import Peers
from cowcards._hosts.server.reviews import Reviews
from cowcards._hosts.server.scheduler import Scheduler
from cowcards._hosts.server.search_pool import SearchPool
from cowcards._hosts.server.table_cache import TableCache
from cowcards._storage.bus import Bus
from cowcards._storage.database import Database
from cowcards._storage.documents import Documents


class Services:
    def __init__(self, options: Options, clock: Clock | None = None) -> None:
        """Opens and migrates the database, or raises `OpenError`."""
        self.options = options
        self.clock = clock = clock or Clock()
        self.database = Database(options.database)
        self.bus = Bus(self.database)
        self.documents = Documents(self.database, clock.now)
        self.tables = TableCache(self.database, self.bus, self.documents, clock)
        self.peers = Peers(self.tables, self.bus)
        self.search_pool = SearchPool()
        self.scheduler = Scheduler(self.tables, self.peers, self.search_pool)
        self.reviews = Reviews(clock, self.search_pool)
        self.network = Network(options)

        self.limits = Limits(clock, options.limit_scale)
        self.code_tries = Limiter(clock, 15, 5, "Too many tries. Wait a minute, or use the link.")
        self.reactions = Limiter(clock, 10, 30, "That's a lot of mooing. Wait a moment.")
        self.uploads = Limiter(clock, 20, 10, "That's a lot of records. Wait a minute.")
        self.claims = Limiter(clock, 10, 5, "The host has been asked. Give them a minute.")
        self.metrics = Metrics(
            {
                "tables_in_memory": ("Tables in use here.", lambda: len(self.tables.held)),
                "damaged_tables": ("Logs that can't be read.", lambda: len(self.tables.damaged)),
                "notifications_heard": ("From other processes.", lambda: self.bus.heard),
                "sockets": ("Open WebSockets.", lambda: self.limits.sockets),
                "thinkers_waiting": ("Bots and hints in line.", lambda: self.search_pool.waiting),
            }
        )

    async def start(self) -> None:
        await self.tables.uptime.note(self.clock.now(), store=False)
        self.peers.start()
        self.scheduler.start()
        if days := self.options.expire_days:
            self.tables.background.spawn(
                expire_old_tables(self.tables, self.database, self.bus, days)
            )

    async def close(self) -> None:
        await self.network.close()
        await self.tables.background.close()
        await self.bus.close()
        self.search_pool.close()
        self.reviews.close()
        self.database.close()
