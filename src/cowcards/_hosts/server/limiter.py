"""Rate limits, as a token bucket for each client."""

from collections import OrderedDict

from cowcards._hosts.server.clock import Clock
from cowcards._runtime.refusals import TooManyError

_MOST_CLIENTS = 50_000


class Limiter:
    """Allows `burst` at once, and `per_minute` after that."""

    def __init__(self, clock: Clock, burst: int, per_minute: float, message: str) -> None:
        self._clock, self._burst, self._rate, self._message = clock, burst, per_minute / 60, message
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str, cost: float = 1) -> None:
        now = self._clock.now()
        left, then = self._buckets.get(client, (self._burst, now))
        left = min(self._burst, left + max(0, now - then) * self._rate)
        if left < cost:
            raise TooManyError(self._message, (cost - left) / self._rate)
        self._buckets[client] = (left - cost, now)
        self._buckets.move_to_end(client)
        if len(self._buckets) > _MOST_CLIENTS:
            self._buckets.popitem(last=False)
