"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from cowcards import _engine
from cowcards._hosts.server import problems
from cowcards._hosts.server.loop_shares import LoopShares
from cowcards._hosts.server.openapi import openapi_route
from cowcards._hosts.server.page.engine_files import engine_route
from cowcards._hosts.server.page.pages import pages
from cowcards._hosts.server.request_checks import RequestChecks
from cowcards._hosts.server.routes import ROUTERS
from cowcards._hosts.server.services import Services
from cowcards._hosts.server.sockets import Sockets


def make_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await services.start()
        try:
            yield
        finally:
            await services.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.services = services
    # The folder is chosen now, as an upgrade may change the package while this server runs.
    engine = _engine.location()
    # `include_router` would build every route again, and stall the first request while it did.
    app.router.routes += [route for router in ROUTERS for route in router.routes]
    app.router.routes += [engine_route(engine), openapi_route(app, services.options.prefix)]
    app.router.default = pages(services, engine)
    problems.install(app)
    shares = LoopShares()
    app.add_middleware(Sockets, services=services, shares=shares)
    app.add_middleware(shares.middleware)
    app.add_middleware(RequestChecks, services=services)
    return app
