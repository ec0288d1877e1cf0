"""What every route needs: who is calling, and a quick way to answer."""

import asyncio
import gzip
import json
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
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
from cowcards._runtime.games.interface import Json, ReviewPart
from cowcards._runtime.nights import entries as night_entries
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.players.limits import LARGEST_DOWNLOAD
from cowcards._runtime.refusals import WrongTokenError
from cowcards._runtime.replays import Replays
from cowcards._runtime.routes import caller as runtime
from cowcards._runtime.tables.archive import Excerpt
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.tables.holding import Holder, Owner
from cowcards._runtime.wire.answers import Problem
from cowcards._runtime.wire.commands import Reaction
from cowcards._runtime.wire.facts import AnyFact
from cowcards._runtime.wire.players import PlayerState
from cowcards._runtime.wire.replays import ReviewProgress
from cowcards._storage import nights
from cowcards._storage.errors import RaceError
from cowcards._storage.players import (
    accounts,
    facts,
    group_pads,
    groups,
    journal,
    personal_data,
    totals,
)
from cowcards._storage.players.accounts import Account
from cowcards._storage.players.facts import stored_size
from cowcards._text import message
from cowcards.records import MOST_BYTES

T = TypeVar("T")

LONGEST_KEY = 200
LARGEST_BODY, LARGEST_EXCHANGE = 16 * 1024, 512 * 1024
EXCHANGE_ROUTE = "/api/device/players"
_STORED_BYTES_A_SENT_BYTE = 3  # allows for each row's key and indexes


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


def largest_body(path: str) -> int:
    if path == "/api/replays":
        return MOST_BYTES
    if path.startswith("/api/players/") and path.endswith("/data"):
        return LARGEST_DOWNLOAD
    return LARGEST_EXCHANGE if path == EXCHANGE_ROUTE else LARGEST_BODY


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def reply(answer: Any, status: int = 200) -> Response:
    """Makes a JSON response, skipping FastAPI's validation, which mypy and the tests cover."""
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
        """Runs `work` as the calling player, in one transaction."""
        self.count_stored(_STORED_BYTES_A_SENT_BYTE * len(await self.request.body()))
        receipt = self.receipt(body) if self.request.method == "POST" else None
        return await self.services.players.act(self.token, only, receipt, work)

    async def find_holder(self, token: str) -> Holder | None:
        account = await self.services.players.find(
            tokens.digest(token.removeprefix(runtime.PLAYER_PREFIX))
        )
        return account.holder() if account else None

    async def owners(self, players: Collection[str]) -> Mapping[str, Owner]:
        return await self._read(lambda db: accounts.owners(db, players)) if players else {}

    async def read_facts(self, player: str, *prefixes: str) -> list[AnyFact]:
        return await self._read(lambda db: facts.read(db, player, *prefixes))

    async def add_facts(
        self,
        player: str,
        facts: Sequence[AnyFact],
        *,
        after: runtime.Seen | None = None,
        receipt: Receipt | None = None,
    ) -> list[AnyFact] | None:
        self.count_stored(await self.work(partial(stored_size, facts)))
        added = await self.services.players.add_facts(player, facts, after, receipt)
        return added.new if added else None

    async def replace_facts(self, player: str, facts: Sequence[AnyFact]) -> None:
        def replace(some: Sequence[AnyFact], db: sa.Connection) -> None:
            if accounts.lock_players(db, [player]):
                journal.replace(db, player, some, None)

        for some in journal.batches(facts):
            await self.services.database.write(partial(replace, some))

    async def player_state(self, player: str) -> PlayerState:
        return await self._read(lambda db: totals.state(db, player))

    async def about_player(self, me: Holder) -> Mapping[str, Any]:
        self.services.limits.downloads.spend(me.player)
        return await self._read(lambda db: personal_data.about(db, me.player, me.device))

    async def diary_of(self, player: str) -> str:
        return await self._read(lambda db: str(accounts.read(db, player).diary))

    async def player_of_diary(self, diary: str) -> str | None:
        if not tokens.is_public_id(diary):
            return None
        return await self._read(lambda db: accounts.player_of_diary(db, diary))

    async def removed_from(self, group: str) -> set[str]:
        return await self._read(lambda db: groups.removed_from(db, group))

    async def _read(self, read: Callable[[sa.Connection], T]) -> T:
        return await self.services.database.read(read)

    def react(self, held: HeldTable, seat: int, reaction: Reaction) -> None:
        receipt = self.receipt()
        keys = held.reaction_keys = held.reaction_keys or deque(maxlen=16)
        if receipt is None or receipt.key not in keys:
            self.services.limits.reactions.spend(f"{held.id} {seat}")
            keys.extend([receipt.key] if receipt else [])
            self.services.peers.react(held, seat, reaction)

    async def upload(self) -> bytes:
        declared = self.request.headers.get("content-length", "")
        most = largest_body(self.path)
        size = min(float(declared), most) if declared.isdigit() else most
        self.services.limits.upload(self.address, int(size))
        return await self.request.body()

    async def work(self, task: Callable[[], T]) -> T:
        return await self.services.document_threads.run(task)

    def queue_for(self, document: str) -> asyncio.Lock:
        return self.services.document_locks.setdefault(document, asyncio.Lock())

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

        def recount(db: sa.Connection) -> None:
            if kind == "pad" and "owner" not in body:
                group_pads.follow(db, name, pads.read(Document(1, body)).pad, self.now())
            elif kind == "night":
                night = night_entries.read(name, Document(1, body))
                nights.index(db, night, len(old.body["log"]) if old.body else 0, self.now())

        try:
            await self.services.documents.write(kind, name, old, body, recount)
        except RaceError:
            return False
        return True

    async def table_record(self, table_id: str, excerpt: Excerpt) -> str:
        return await self.services.replays.excerpt(self.tables.logs, table_id, excerpt)

    async def store_record(self, text: str, players: Mapping[int, str]) -> str:
        return await self.services.replays.stored.add(text, players, self.now(), self.count_stored)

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

    async def review_when_idle(self, name: str, parts: Iterator[ReviewPart]) -> Json | None:
        return self.services.idle_reviews.ask(name, parts)


class _CallerDependency(HTTPBearer):
    """Subclasses `HTTPBearer`, so that the API's docs offer a field for the token."""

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
