"""How much one client may ask for. docs/hosting.md lists these figures."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, ip_address

from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.limiter import Limiter
from cowcards._runtime.refusals import TooManyError

SOCKETS_A_CLIENT = 200
MOST_SOCKETS = 10_000
OWN_MACHINE = 25
"""How many clients' worth the server's own machine gets, for bots and for load tests."""


@lru_cache(maxsize=4096)
def network_of(address: str) -> tuple[str, bool]:
    """What counts as one client, and whether it is this machine. A home has a whole IPv6 /64."""
    try:
        ip = ip_address(address)
    except ValueError:
        return address, False
    if isinstance(ip, IPv6Address):
        if not ip.ipv4_mapped:
            return ip.packed[:8].hex(), ip.is_loopback
        ip = ip.ipv4_mapped
    return str(ip), ip.is_loopback


class Limits:
    def __init__(self, clock: Clock, scale: float) -> None:
        self._scale = scale
        self._requests = Limiter(clock, 600, 6000, "Too many requests. Slow down a little.")
        self._tables = Limiter(clock, 100, 30, "That's a lot of new tables. Wait a minute.")
        self._sockets: Counter[str] = Counter()
        self.sockets = 0

    def request(self, address: str) -> None:
        self._requests.spend(*self._client(address))

    def new_table(self, address: str) -> None:
        """Scorepads and players of the daily row count too."""
        self._tables.spend(*self._client(address))

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        client, cost = self._client(address)
        if self._sockets[client] * cost >= SOCKETS_A_CLIENT:
            raise TooManyError("Too many tables are open from your address. Close some tabs.")
        if self.sockets >= MOST_SOCKETS * max(1, self._scale):
            raise TooManyError("The server is full. Try again later.")
        self._sockets[client] += 1
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    def _client(self, address: str) -> tuple[str, float]:
        client, own = network_of(address)
        return client, 1 / (self._scale * (OWN_MACHINE if own else 1))
