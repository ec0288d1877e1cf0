"""Declares routes, for each host to serve in its own way.

A route's function takes the `{names}` in its path, a `body`, a `caller` and `Query` arguments, as
it needs them. Its annotations say how to read them, and what it answers.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple, TypeVar

Function = TypeVar("Function", bound=Callable[..., Awaitable[Any]])
Method = Literal["GET", "POST"]


class Query(NamedTuple):
    """Annotates a number that comes after the path's `?`."""

    least: int
    description: str | None = None

    @property
    def limits(self) -> dict[str, int]:
        return {"ge": self.least}


class File(NamedTuple):
    """A response that the client saves as a file."""

    name: str
    media_type: str
    data: bytes


class Route(NamedTuple):
    method: Method
    path: str
    status: int
    function: Callable[..., Awaitable[Any]]
    openapi: dict[str, Any] | None
    """Extra OpenAPI fields that the annotations can't express."""


class Router:
    def __init__(self, topic: str, prefix: str) -> None:
        self.topic, self._prefix = topic, prefix
        self.routes: list[Route] = []

    def get(
        self, path: str, *, openapi: dict[str, Any] | None = None
    ) -> Callable[[Function], Function]:
        return self._declare("GET", path, 200, openapi)

    def post(
        self, path: str, status: int = 200, *, openapi: dict[str, Any] | None = None
    ) -> Callable[[Function], Function]:
        return self._declare("POST", path, status, openapi)

    def _declare(
        self, method: Method, path: str, status: int, openapi: dict[str, Any] | None
    ) -> Callable[[Function], Function]:
        def add(function: Function) -> Function:
            self.routes.append(Route(method, self._prefix + path, status, function, openapi))
            return function

        return add
