"""Figures for Prometheus, and a log line for each request. Both name the route, never the path."""

import logging
from collections.abc import Callable, Mapping
from functools import cache

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_logger = logging.getLogger("cowcards.requests")


class Metrics:
    def __init__(self, gauges: Mapping[str, tuple[str, Callable[[], float]]]) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        for name, (meaning, read) in gauges.items():
            Gauge(f"cowcards_{name}", meaning, registry=registry).set_function(read)
        answered = Counter(
            "cowcards_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        seconds = Histogram(
            "cowcards_request_seconds",
            "Time to answer.",
            ["route"],
            registry=registry,
            buckets=_BUCKETS,
        )
        self._answered, self._seconds = cache(answered.labels), cache(seconds.labels)

    def answered(self, route: str, status: int, seconds: float) -> None:
        self._answered(route, status).inc()
        self._seconds(route).observe(seconds)
        level = logging.WARNING if status >= 500 else logging.INFO
        if _logger.isEnabledFor(level):
            facts = {"route": route, "status": status, "ms": round(1000 * seconds, 1)}
            _logger.log(level, "Answered a request.", extra={"facts": facts})

    def text(self) -> bytes:
        return generate_latest(self._registry)
