"""One module of routes for each topic. A new one needs only its name here."""

from . import about, daily, invites, pads, replays, seats, tables, tutorials

ROUTERS = [each.router for each in (tables, seats, invites, replays, tutorials, pads, daily, about)]
