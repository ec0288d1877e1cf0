"""What every route needs: who is calling, and a quick way to answer."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.types import Scope

from cowcards._hosts.server.limits import network_of
from cowcards._hosts.server.services import Services
from cowcards._runtime import tokens
from cowcards._runtime.refusals import InvalidError, WrongTokenError
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.wire import base as wire
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._text import message

SHORTEST_SECRET_KEY = 16
LONGEST_KEY = 200


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def reply(answer: Any, status: int = 200) -> Response:
    """Skips FastAPI's second check of the answer, which mypy and the tests have made."""
    return Response(to_json(answer), status, media_type="application/json")


@dataclass(frozen=True, slots=True)
class Caller:
    request: Request
    services: Services
    token: str | None
    """The digest of the Bearer token."""
    key: str | None

    @property
    def client(self) -> str:
        return address_of(self.request.scope)

    @property
    def network(self) -> str:
        """What counts as one client for a limit."""
        return network_of(self.client)[0]

    def receipt(self, body: wire.Request | None = None) -> Receipt | None:
        """For a request made with a token: its key means nothing to any other token."""
        if self.key is None:
            return None
        return _receipt(self.token or "", self.key, self.path, body.chosen() if body else "")

    def secret_receipt(self, body: wire.Request) -> Receipt | None:
        """For a request that is answered with a token: whoever repeats its key gets one too."""
        if self.key is None:
            return None
        if len(self.key) < SHORTEST_SECRET_KEY:
            raise InvalidError(message("refusal-key-short", least=SHORTEST_SECRET_KEY))
        return _receipt("secret", self.key, self.path, body.chosen())

    @property
    def path(self) -> str:
        return str(self.request.scope["path"])


def move_receipt(
    table_id: str, move: MoveRequest, token: str | None, key: str | None
) -> Receipt | None:
    """The same whichever way the move came, so that it can be sent again by the other."""
    if not key:
        return None
    body = {"version": move.version, "move": move.move}
    body |= {"until_playable": True} if move.until_playable else {}
    return _receipt(token or "", key, f"/api/tables/{table_id}/moves", body)


def _receipt(owner: str, key: str, path: str, body: object) -> Receipt:
    # The request's digest is salted by the key, as a body may hold a hidden row.
    return Receipt(tokens.digest(owner, key), tokens.digest(key, path, str(body))[:8])


def caller_of(request: Request, key: str | None) -> Caller:
    token = None
    if (header := request.headers.get("authorization")) is not None:
        scheme, _, text = header.strip().partition(" ")
        if scheme.lower() != "bearer" or not text:
            raise WrongTokenError('Send your token as "Authorization: Bearer TOKEN".')
        token = tokens.digest(text.strip())
    return Caller(request, services_of(request), token, key or None)


class _CallerDependency(HTTPBearer):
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
        return caller_of(request, idempotency_key)


FromCaller = Annotated[Caller, Depends(_CallerDependency(scheme_name="Token", auto_error=False))]
