"""Figures for Prometheus, and a log line for each request. Both name the route, never the path."""

import logging
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate

from prometheus_client import CollectorRegistry, Metric, ProcessCollector, core, generate_latest

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)
_logger = logging.getLogger("cowcards.requests")


class Metrics:
    """Counts in plain numbers, as the library's counters take a lock for every move."""

    def __init__(self, gauges: Mapping[str, tuple[str, Callable[[], float]]]) -> None:
        self._gauges, self._registry = gauges, CollectorRegistry()
        self._statuses: Counter[tuple[str, int]] = Counter()
        self._buckets: Counter[tuple[str, int]] = Counter()
        self._seconds: dict[str, float] = {}
        ProcessCollector(registry=self._registry)
        self._registry.register(self)

    def answered(self, route: str, status: int, seconds: float) -> None:
        self._statuses[route, status] += 1
        self._buckets[route, bisect_left(_BUCKETS, seconds)] += 1
        self._seconds[route] = self._seconds.get(route, 0) + seconds
        level = logging.WARNING if status >= 500 else logging.INFO
        if _logger.isEnabledFor(level):
            facts = {"route": route, "status": status, "ms": round(1000 * seconds, 1)}
            _logger.log(level, "Answered a request.", extra={"facts": facts})

    def collect(self) -> Iterator[Metric]:
        for name, (meaning, read) in self._gauges.items():
            yield core.GaugeMetricFamily(f"cowcards_{name}", meaning, read())
        labels = ["route", "status"]
        requests = core.CounterMetricFamily("cowcards_requests", "Requests answered.", None, labels)
        for (route, status), count in self._statuses.items():
            requests.add_metric([route, str(status)], count)
        times = core.HistogramMetricFamily(
            "cowcards_request_seconds", "Time to answer.", labels=["route"]
        )
        limits = [*map(str, _BUCKETS), "+Inf"]
        for route, seconds in self._seconds.items():
            counts = accumulate(self._buckets[route, index] for index in range(len(limits)))
            times.add_metric([route], list(zip(limits, counts, strict=True)), seconds)
        yield from (requests, times)

    def text(self) -> bytes:
        return generate_latest(self._registry)
