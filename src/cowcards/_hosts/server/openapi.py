"""The API's OpenAPI document, which is put together only when someone asks for it."""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request
from fastapi.openapi.utils import get_openapi
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.routing import Route

_DESCRIPTION = """\
Play COWBELL and Cows & Chickens. Make a table, take a seat, and send moves with the seat's token.
`/api/tables/{id}/live` is a WebSocket that takes moves, and pushes every change.
"""


class ServedRoute(APIRoute):
    """A route without response schemas,
    as building them would double the server's start-up time."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        self.with_schemas = partial(APIRoute, path, endpoint, **options)
        options.update(response_model=None, responses=None)
        super().__init__(path, endpoint, **options)


def openapi_route(app: FastAPI, prefix: str) -> Route:
    @cache
    def document() -> dict[str, Any]:
        return get_openapi(
            title="cowcards",
            version=version("cowcards"),
            description=_DESCRIPTION,
            routes=[each.with_schemas() for each in app.routes if isinstance(each, ServedRoute)],
            servers=[{"url": prefix}] if prefix else None,
        )

    async def openapi(_: Request) -> JSONResponse:
        async with building:
            return JSONResponse(await asyncio.to_thread(document))

    building = asyncio.Lock()
    return Route("/openapi.json", openapi)
