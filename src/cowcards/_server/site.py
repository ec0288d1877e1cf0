"""The parts of a running server. Routes reach them through `calls.site_of`."""

from cowcards._server.clock import Clock
from cowcards._server.coach import Coach
from cowcards._server.expiry import expire_old_tables
from cowcards._server.hub import Hub
from cowcards._server.keeper import Keeper
from cowcards._server.limiter import Limiter
from cowcards._server.limits import Limits
from cowcards._server.metrics import Metrics
from cowcards._server.network import Network
from cowcards._server.options import Options
from cowcards._server.peers import Peers
from cowcards._server.thinkers import Thinkers
from cowcards._server.uptime import Uptime
from cowcards._store.bus import Bus
from cowcards._store.database import Database
from cowcards._store.documents import Documents
from cowcards._store.logs import Logs


class Site:
    def __init__(self, options: Options, clock: Clock | None = None) -> None:
        """Opens and migrates the database, or raises `OpenError`."""
        self.options = options
        self.clock = clock = clock or Clock()
        self.database = Database(options.database)
        self.bus = Bus(self.database)
        self.documents = Documents(self.database, clock.now)
        self.uptime = Uptime(self.documents)
        logs = Logs(self.database, self.bus)
        self.hub = Hub(logs, clock, self.uptime, shared=self.database.shared)
        self.peers = Peers(self.hub, self.bus)
        self.thinkers = Thinkers()
        self.keeper = Keeper(self.hub, self.peers, self.thinkers)
        self.coach = Coach(clock, self.thinkers)
        self.network = Network(options)

        self.limits = Limits(clock, options.limit_scale)
        self.code_tries = Limiter(clock, 15, 5, "Too many tries. Wait a minute, or use the link.")
        self.reactions = Limiter(clock, 10, 30, "That's a lot of mooing. Wait a moment.")
        self.uploads = Limiter(clock, 20, 10, "That's a lot of records. Wait a minute.")
        self.claims = Limiter(clock, 10, 5, "The host has been asked. Give them a minute.")
        self.metrics = Metrics(
            {
                "tables_in_memory": ("Tables in use here.", lambda: len(self.hub.rooms)),
                "damaged_tables": ("Logs that can't be read.", lambda: len(self.hub.damaged)),
                "sockets": ("Open WebSockets.", lambda: self.limits.sockets),
                "thinkers_waiting": ("Bots and hints in line.", lambda: self.thinkers.waiting),
            }
        )

    async def start(self) -> None:
        await self.uptime.note(self.clock.now(), store=False)
        self.peers.start()
        self.keeper.start()
        if days := self.options.expire_days:
            self.hub.spawn(expire_old_tables(self.hub, self.database, self.bus, days))

    async def close(self) -> None:
        await self.network.close()
        await self.hub.close()
        await self.bus.close()
        self.thinkers.close()
        self.coach.close()
        self.database.close()
