"""The requests that need no second device, which a server and a browser both answer.

There is one module for each topic. A new one needs only its name here.
"""

from . import (
    challenges,
    daily,
    nights,
    pads,
    players,
    progress,
    puzzles,
    replays,
    seats,
    tables,
    tutorials,
)

_TOPICS = (
    tables,
    seats,
    replays,
    tutorials,
    pads,
    daily,
    challenges,
    puzzles,
    players,
    progress,
    nights,
)
ROUTERS = [each.router for each in _TOPICS]
