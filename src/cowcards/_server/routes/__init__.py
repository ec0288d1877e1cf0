"""One module of routes for each topic. A new one needs only its line here."""

from cowcards._server.routes import about, invites, live, replays, seats, tables

ROUTERS = (
    tables.router,
    seats.router,
    live.router,
    invites.router,
    replays.router,
    about.router,
)
