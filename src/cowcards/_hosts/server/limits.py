"""How much one client may ask for. docs/limits.md lists these figures."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv6Address, ip_address

from cowcards._hosts.server.clock import Clock
from cowcards._runtime.refusals import TooManyError
from cowcards._text import Message, message

MOST_SOCKETS_A_CLIENT = 400
MOST_SOCKETS = 10_000
OWN_MACHINE_SCALE = 25
"""Multiplies the limits of the server's own machine, for bots and for load tests."""
_MOST_CLIENTS = 50_000
_MEGABYTE = 1_000_000
_LEAST_UPLOAD = 200_000

current_address: ContextVar[str] = ContextVar("current_address", default="")
"""The address of the client being served, or empty for the server's own work. Tasks and timers
inherit it, so a table's bots count against the client that last acted there."""


@lru_cache(maxsize=4096)
def subnet_of(address: str) -> tuple[str, bool]:
    """Returns the client's key, and whether it is this machine. An IPv6 /64 is one client."""
    try:
        ip = ip_address(address)
    except ValueError:
        return address, False
    if isinstance(ip, IPv6Address):
        if not ip.ipv4_mapped:
            return ip.packed[:8].hex(), ip.is_loopback
        ip = ip.ipv4_mapped
    return str(ip), ip.is_loopback


def current_client() -> str:
    return subnet_of(current_address.get())[0]


class RateLimit:
    """A token bucket for each client: `burst` at once, and `per_minute` after that."""

    def __init__(self, clock: Clock, burst: int, per_minute: float, refusal: Message) -> None:
        self._clock, self._burst, self._rate, self._refusal = clock, burst, per_minute / 60, refusal
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str, cost: float = 1) -> None:
        self.check(client, cost)
        self.borrow(client, cost)

    def check(self, client: str, cost: float = 1) -> None:
        if (missing := cost - self._left(client)) > 0:
            raise TooManyError(self._refusal, missing / self._rate)

    def borrow(self, client: str, cost: float = 1) -> float:
        """Spends `cost` even if that leaves a debt.
        Returns the seconds until the debt is repaid."""
        left = self._left(client) - cost
        self._buckets[client] = (left, self._clock.now())
        self._buckets.move_to_end(client)
        if len(self._buckets) > _MOST_CLIENTS:
            self._buckets.popitem(last=False)
        return max(0, -left / self._rate)

    def _left(self, client: str) -> float:
        if client not in self._buckets:
            return self._burst
        left, then = self._buckets[client]
        return min(self._burst, left + max(0, self._clock.now() - then) * self._rate)

    def refund(self, client: str) -> None:
        self.spend(client, -1)


class ClientLimits:
    """The rate limits for each client. Each is large enough for a school of 100 on one address."""

    def __init__(self, clock: Clock, scale: float) -> None:
        self._scale = scale
        self._requests = RateLimit(clock, 3000, 12_000, message("server-many-requests"))
        self._files = RateLimit(clock, 20_000, 12_000, message("server-many-requests"))
        self._tables = RateLimit(clock, 400, 100, message("server-many-tables"))
        self._bytes = RateLimit(clock, 50 * _MEGABYTE, _MEGABYTE / 3, message("server-many-bytes"))
        self._logs = RateLimit(
            clock, 100 * _MEGABYTE, 100 * _MEGABYTE / 60, message("server-many-bytes")
        )
        self._bots_moves = RateLimit(clock, 20_000, 1200, message("server-many-requests"))
        self.code_tries = RateLimit(clock, 15, 5, message("server-many-tries"))
        self.reactions = RateLimit(clock, 10, 30, message("server-many-reactions"))
        self._uploads = RateLimit(
            clock, 40 * _MEGABYTE, 20 * _MEGABYTE, message("server-many-records")
        )
        self.claims = RateLimit(clock, 10, 5, message("server-many-claims"))
        self._players = RateLimit(clock, 200, 20, message("account-many-players"))
        self.phrase_tries = RateLimit(clock, 10, 1, message("account-many-phrases"))
        self.invitations = RateLimit(clock, 10, 1, message("account-many-invitations"))
        self.downloads = RateLimit(clock, 5, 1, message("account-many-downloads"))
        self._sockets: Counter[str] = Counter()
        self.sockets = 0

    def request(self, address: str) -> None:
        client, cost = self._client_and_cost(address)
        self._requests.spend(client, cost)
        self._logs.check(client, 0)

    def file_request(self, address: str) -> None:
        """Counts a request outside the API. A browser makes over a hundred to cache the app."""
        self._files.spend(*self._client_and_cost(address))

    def store(self, address: str, size: int) -> None:
        """Call this before storing `size` more bytes for a client, outside a table's log."""
        client, cost = self._client_and_cost(address)
        self._bytes.spend(client, size * cost)

    def logged(self, address: str, size: int) -> None:
        """Counts bytes added to a table's log. A client in debt has its requests refused."""
        client, cost = self._client_and_cost(address)
        self._logs.borrow(client, size * cost)

    def logs_wait(self, address: str) -> float:
        """Returns the seconds until the client may add to tables' logs again."""
        return self._logs.borrow(subnet_of(address)[0], 0)

    def upload(self, address: str, size: int) -> None:
        """Call this before reading a large body, which then has to be held and parsed."""
        self._uploads.spend(subnet_of(address)[0], max(size, _LEAST_UPLOAD))

    def bots_move(self, address: str) -> float:
        """Counts a move at a table of only bots. Returns the seconds that the move must wait."""
        return self._bots_moves.borrow(*self._client_and_cost(address))

    def new_table(self, address: str) -> None:
        """Counts a new table, scorepad, group or daily diary."""
        self._tables.spend(*self._client_and_cost(address))

    def new_player(self, address: str) -> None:
        self._players.spend(*self._client_and_cost(address))

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        client, cost = self._client_and_cost(address)
        if self._sockets[client] * cost >= MOST_SOCKETS_A_CLIENT:
            raise TooManyError(message("server-many-sockets"))
        if self.sockets >= MOST_SOCKETS * max(1, self._scale):
            raise TooManyError(message("server-full"))
        self._sockets[client] += 1
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    def _client_and_cost(self, address: str) -> tuple[str, float]:
        client, own = subnet_of(address)
        return client, 1 / (self._scale * (OWN_MACHINE_SCALE if own else 1))
