"""One module of routes for each topic. A new one needs only its line here."""

from cowcards._hosts.server.routes import (
    about,
    daily,
    invites,
    pads,
    replays,
    seats,
    tables,
    tutorials,
)

ROUTERS = (
    tables.router,
    seats.router,
    invites.router,
    replays.router,
    tutorials.router,
    pads.router,
    daily.router,
    about.router,
)
