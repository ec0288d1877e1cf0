"""Prometheus metrics, and a log line for each request. Both name the route, never the path."""

import logging
from collections.abc import Callable, Mapping
from functools import cache

import prometheus_client as prometheus

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)
_logger = logging.getLogger("cowcards.requests")


class Metrics:
    def __init__(self, gauges: Mapping[str, tuple[str, Callable[[], float]]]) -> None:
        registry = self._registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        for name, (meaning, read) in gauges.items():
            prometheus.Gauge(f"cowcards_{name}", meaning, registry=registry).set_function(read)
        requests = prometheus.Counter(
            "cowcards_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        times = prometheus.Histogram(
            "cowcards_request_seconds",
            "Time to answer.",
            ["route"],
            registry=registry,
            buckets=_BUCKETS,
        )
        self._requests, self._times = cache(requests.labels), cache(times.labels)

    def answered(self, route: str, status: int, seconds: float) -> None:
        self._requests(route, status).inc()
        self._times(route).observe(seconds)
        level = logging.WARNING if status >= 500 else logging.INFO
        if _logger.isEnabledFor(level):
            facts = {"route": route, "status": status, "ms": round(1000 * seconds, 1)}
            _logger.log(level, "Answered a request.", extra={"facts": facts})

    def text(self) -> bytes:
        return prometheus.generate_latest(self._registry)
