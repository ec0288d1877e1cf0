"""What every route needs: who is calling, and a quick way to answer."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.types import Scope

from cowcards._server.limits import network_of
from cowcards._server.site import Site
from cowcards._tables import tokens
from cowcards._tables.change import Receipt
from cowcards._tables.refusals import InvalidError, WrongTokenError

SHORTEST_SECRET_KEY = 16
LONGEST_KEY = 200


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def reply(answer: Any, status: int = 200) -> Response:
    """Skips FastAPI's second check of the answer, which mypy and the tests have made."""
    return Response(to_json(answer), status, media_type="application/json")


@dataclass(frozen=True, slots=True)
class Call:
    request: Request
    site: Site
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

    def receipt(self, body: BaseModel | None = None) -> Receipt | None:
        """For a request made with a token: its key means nothing to any other token."""
        if self.key is None:
            return None
        return Receipt(tokens.digest(self.token or "", self.key), self._fingerprint(body))

    def secret_receipt(self, body: BaseModel) -> Receipt | None:
        """For a request that is answered with a token: whoever repeats its key gets one too."""
        if self.key is None:
            return None
        if len(self.key) < SHORTEST_SECRET_KEY:
            raise InvalidError(
                f"Use a random Idempotency-Key of at least {SHORTEST_SECRET_KEY} characters: "
                "anyone who guessed it could take your place."
            )
        return Receipt(tokens.digest("secret", self.key), self._fingerprint(body))

    def _fingerprint(self, body: BaseModel | None) -> str:
        # Salted by the key, as a body may hold a hidden row. Defaults may grow between releases.
        text = repr(body.model_dump(exclude_defaults=True)) if body else ""
        return tokens.digest(self.key or "", self.request.scope["path"], text)[:8]


def call_of(request: Request, key: str | None) -> Call:
    token = None
    if (header := request.headers.get("authorization")) is not None:
        scheme, _, text = header.strip().partition(" ")
        if scheme.lower() != "bearer" or not text:
            raise WrongTokenError('Send your token as "Authorization: Bearer TOKEN".')
        token = tokens.digest(text.strip())
    return Call(request, site_of(request), token, key or None)


class _Caller(HTTPBearer):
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
    ) -> Call:
        return call_of(request, idempotency_key)


Caller = Annotated[Call, Depends(_Caller(scheme_name="Token", auto_error=False))]
