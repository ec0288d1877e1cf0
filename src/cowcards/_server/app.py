"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from cowcards._server import problems
from cowcards._server.express import Express
from cowcards._server.guard import Guard
from cowcards._server.pages import pages
from cowcards._server.routes import ROUTERS
from cowcards._server.site import Site
from cowcards._server.wire.answers import Problem

_DESCRIPTION = """\
Play COWBELL and Cows & Chickens. Make a table, take a seat, and send moves with the seat's token.
`/api/tables/{id}/live` is a WebSocket that pushes the state, and then every change.
"""


def make_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await site.start()
        try:
            yield
        finally:
            await site.close()

    failure = {"model": Problem, "description": "Refused: `detail` says why."}
    app = FastAPI(
        title="cowcards",
        version=version("cowcards"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": failure, "5XX": failure},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = pages()
    problems.install(app)
    app.add_middleware(Express)
    app.add_middleware(Guard, site=site)
    return app
