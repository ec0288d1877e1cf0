"""The runtime's routes, and those that only a server has. A new module needs only its name here."""

from cowcards._hosts.server.runtime_routes import served
from cowcards._runtime import routes as runtime

from . import (
    about,
    devices,
    exchange,
    groups,
    invites,
    nights,
    notifications,
    players,
    seats,
    standings,
)

_OWN = (seats, invites, devices, exchange, players, notifications, groups, standings, nights, about)
ROUTERS = [*map(served, runtime.routers()), *(each.router for each in _OWN)]
