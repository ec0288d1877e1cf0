"""What every route needs: who is calling, and a quick way to answer."""

import asyncio
import gzip
import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.types import Scope

from cowcards._hosts.server.limits import subnet_of
from cowcards._hosts.server.openapi import ServedRoute
from cowcards._hosts.server.players import Act
from cowcards._hosts.server.services import Services
from cowcards._hosts.server.tables.held_table import HeldTable
from cowcards._hosts.server.tables.table_cache import TableCache
from cowcards._runtime import tokens, wire_types
from cowcards._runtime.documents import Document
from cowcards._runtime.refusals import WrongTokenError
from cowcards._runtime.replays import Replays
from cowcards._runtime.routes import caller as runtime
from cowcards._runtime.tables.archive import Excerpt
from cowcards._runtime.tables.holding import Holder
from cowcards._runtime.wire.answers import Problem
from cowcards._runtime.wire.commands import Reaction
from cowcards._runtime.wire.replays import ReviewProgress
from cowcards._storage.errors import RaceError
from cowcards._storage.players.accounts import Account
from cowcards._text import message
from cowcards.records import MOST_BYTES

T = TypeVar("T")

LONGEST_KEY = 200
_STORED_BYTES_A_SENT_BYTE = 3  # rows have keys and indexes


def new_router(tag: str, prefix: str = "") -> APIRouter:
    failure = {"model": Problem, "description": "Refused: `detail` says why."}
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=ServedRoute,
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


def download(data: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, 200, headers, media_type)


@dataclass(frozen=True)
class Caller(runtime.Caller):
    request: Request
    services: Services

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    @property
    def subnet(self) -> str:
        return subnet_of(self.address)[0]

    @property
    def tables(self) -> TableCache:
        return self.services.tables

    def now(self) -> float:
        return self.services.clock.now()

    def count_creation(self) -> None:
        self.services.limits.new_table(self.address)

    def count_stored(self, size: int) -> None:
        """Refuses a client whose allowance has no room for this many more stored bytes."""
        self.services.limits.store(self.address, size)

    async def account(self, only: str | None = None) -> Account:
        """The calling player. With `only`, it must be the player of that id."""
        return await self.services.players.require(self.token, only)

    async def read_as(self, only: str, read: Callable[[sa.Connection, Account], T]) -> T:
        me = await self.account(only)
        return await self.services.database.read(lambda db: read(db, me))

    async def act(
        self, only: str | None, body: wire_types.Request | None, work: Callable[[Act], T]
    ) -> T:
        """Makes a change as the calling player, in one transaction."""
        self.count_stored(_STORED_BYTES_A_SENT_BYTE * len(await self.request.body()))
        receipt = self.receipt(body) if self.request.method == "POST" else None
        return await self.services.players.act(self.token, only, receipt, work)

    async def holder(self, player_token: str | None) -> Holder | None:
        if player_token is None:
            return None
        return (await self.services.players.require(tokens.digest(player_token))).holder()

    async def diary_id(self) -> str:
        account = await self.services.players.find(self.token) if self.token else None
        return account.diary if account else await super().diary_id()

    def react(self, held: HeldTable, seat: int, reaction: Reaction) -> None:
        receipt = self.receipt()
        keys = held.reaction_keys = held.reaction_keys or deque(maxlen=16)
        if receipt is None or receipt.key not in keys:
            self.services.limits.reactions.spend(f"{held.id} {seat}")
            keys.extend([receipt.key] if receipt else [])
            self.services.peers.react(held, seat, reaction)

    async def upload(self) -> bytes:
        declared = self.request.headers.get("content-length", "")
        size = min(float(declared), MOST_BYTES) if declared.isdigit() else MOST_BYTES
        self.services.limits.upload(self.address, int(size))
        return await self.request.body()

    async def work(self, task: Callable[[], T]) -> T:
        return await self.services.document_threads.run(task)

    async def work_on_record(self, task: Callable[[], T]) -> T:
        return await self.services.replays.threads.run(task)

    async def search(self, search: Callable[[float], T]) -> T:
        return await self.services.search_pool.answer(search)

    async def read_document(self, kind: runtime.DocumentKind, name: str) -> Document:
        if kind != "secret" and not tokens.is_public_id(name):
            return Document()
        return await self.services.documents.read(kind, name)

    async def write_document(
        self, kind: runtime.DocumentKind, name: str, old: Document, body: Any
    ) -> bool:
        self.count_stored(max(0, len(json.dumps(body)) - len(json.dumps(old.body))))
        try:
            await self.services.documents.write(kind, name, old, body)
        except RaceError:
            return False
        return True

    async def table_record(self, table_id: str, excerpt: Excerpt) -> str:
        return await self.services.replays.excerpt(self.tables.logs, table_id, excerpt)

    async def store_record(self, text: str) -> str:
        return await self.services.replays.stored.add(text, self.now(), self.count_stored)

    async def read_record(self, replay_id: str) -> str:
        return await self.services.replays.stored.read(replay_id)

    async def open_replays(self, replay_id: str) -> Replays:
        return await self.services.replays.open(replay_id)

    async def lay_out(self, replay_id: str, number: int, seat: int | None) -> Any:
        data = await self.services.replays.gzipped(replay_id, number, seat)
        if "gzip" in self.request.headers.get("accept-encoding", ""):
            return Response(data, 200, {"Content-Encoding": "gzip"}, "application/json")
        data = await asyncio.to_thread(gzip.decompress, data)
        return Response(data, media_type="application/json")

    async def review(self, replay_id: str, number: int) -> ReviewProgress:
        return self.services.reviews.ask(replay_id, await self.open_replays(replay_id), number)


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
