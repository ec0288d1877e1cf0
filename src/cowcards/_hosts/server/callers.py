"""What every route needs: who is calling, and a quick way to answer."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.types import Scope

from cowcards._hosts.server.limits import subnet_of
from cowcards._hosts.server.services import Services
from cowcards._runtime.refusals import WrongTokenError
from cowcards._runtime.sender import Sender, receipt_of
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.wire.answers import Problem
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._text import message

LONGEST_KEY = 200


def new_router(tag: str, prefix: str = "") -> APIRouter:
    failure = {"model": Problem, "description": "Refused: `detail` says why."}
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        responses={"4XX": failure, "5XX": failure},
        generate_unique_id_function=lambda route: route.name,
    )


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def reply(answer: Any, status: int = 200) -> Response:
    """Skips FastAPI's second check of the answer, which mypy and the tests have made."""
    return Response(to_json(answer), status, media_type="application/json")


def download(data: str | bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, 200, headers, media_type)


@dataclass(frozen=True)
class Caller(Sender):
    request: Request
    services: Services

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    @property
    def subnet(self) -> str:
        return subnet_of(self.address)[0]


def move_receipt(
    table_id: str, move: MoveRequest, token: str | None, key: str | None
) -> Receipt | None:
    """HTTP and the socket share a receipt, so a move sent on one can be retried on the other."""
    if not key:
        return None
    body = {"version": move.version, "move": move.move}
    body |= {"until_playable": True} if move.until_playable else {}
    return receipt_of(token or "", key, f"/api/tables/{table_id}/moves", body)


class _CallerDependency(HTTPBearer):
    """An `HTTPBearer`, so that the API's docs offer a place for the token."""

    async def __call__(  # type: ignore[override]
        self,
        request: Request,
        idempotency_key: Annotated[
            str | None,
            Header(
                max_length=LONGEST_KEY,
                description="A repeated POST with this key takes effect once.",
            ),
        ] = None,
    ) -> Caller:
        token = None
        if (header := request.headers.get("authorization")) is not None:
            scheme, _, token = header.strip().partition(" ")
            if scheme.lower() != "bearer" or not (token := token.strip()):
                raise WrongTokenError(message("server-bearer"))
        path = request.scope["path"]
        return Caller(token, idempotency_key or None, path, request, services_of(request))


FromCaller = Annotated[Caller, Depends(_CallerDependency(scheme_name="Token", auto_error=False))]
