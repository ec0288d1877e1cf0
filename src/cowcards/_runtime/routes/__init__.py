"""The requests that need no second device, which a server and a browser both answer.

There is one module for each topic. A new one needs only its name here.
"""

from collections.abc import Iterator
from importlib import import_module

from cowcards._runtime.routes.router import Router

_TOPICS = (
    "tables",
    "seats",
    "replays",
    "tutorials",
    "pads",
    "daily",
    "challenges",
    "puzzles",
    "players",
    "progress",
    "nights",
)


def routers() -> Iterator[Router]:
    """Imports each topic only when it is reached, so that a browser deals its first game sooner."""
    return (import_module(f"{__name__}.{topic}").router for topic in _TOPICS)
