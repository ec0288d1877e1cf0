"""Making a table, reading it, and playing at it."""

from collections import deque
from functools import partial
from typing import Annotated

from fastapi import Query, Response

from cowcards._hosts.server.callers import FromCaller, move_receipt, new_router, reply
from cowcards._runtime import tokens
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.tables import dispatch, lobby, moves, render
from cowcards._runtime.tables.table import SPECTATOR
from cowcards._runtime.wire.answers import Created, Hint, Results, Summaries, TableState
from cowcards._runtime.wire.commands import Command, NewTable
from cowcards._runtime.wire.requests import MoveRequest, ReactionRequest, SummariesRequest
from cowcards._storage.errors import DamagedError

router = new_router("Tables", "/api")

Since = Annotated[
    int | None,
    Query(ge=0, description="A version that you have: its history and results are left out."),
]


@router.post("/tables/{id}/moves", response_model=TableState)
async def make_move(
    id: str, body: MoveRequest, caller: FromCaller, since: Since = None
) -> Response:
    """Answers once the move is stored. 409 if the game has moved on; 422 if illegal or off turn."""
    tables = caller.services.tables
    await tables.move(id, body, caller.token, move_receipt(id, body, caller.token, caller.key))
    # Nothing has been awaited since the move, so the table is still as it was stored.
    return reply(tables.held[id].live.state(caller.token, since, tables.clock.now()))


@router.get("/tables/{id}", response_model=TableState)
async def read_table(id: str, caller: FromCaller, since: Since = None) -> Response:
    """The table as the token's seat sees it, or without a token as a spectator does."""
    async with caller.services.tables.visit(id) as held:
        held.table.actor(caller.token)
        return reply(held.live.state(caller.token, since, caller.services.clock.now()))


@router.get("/tables/{id}/results", response_model=Results)
async def read_results(id: str, caller: FromCaller) -> Response:
    """Every finished game, those of earlier matches included."""
    async with caller.services.tables.visit(id) as held:
        return reply(render.results(held.table))


@router.post("/tables", status_code=201, response_model=Created)
async def create_table(body: NewTable, caller: FromCaller) -> Response:
    caller.services.limits.new_table(caller.address)
    receipt, token = caller.secret_receipt(body), tokens.new_token()
    digest = tokens.digest(token)
    table_id = await caller.services.tables.create(
        lambda new_id, now: lobby.create(new_id, body, digest, now, receipt),
        lambda change: lobby.create_again(change, digest),
        receipt,
    )
    return reply(Created(id=table_id, host_token=token), 201)


@router.post("/tables/{id}/commands", response_model=TableState)
async def run_command(id: str, body: Command, caller: FromCaller, since: Since = None) -> Response:
    """Arranges the lobby, or runs the table. No command makes a move stale."""
    tables = caller.services.tables
    async with tables.visit(id) as held:
        await tables.change(held, partial(dispatch.run, body), caller.token, caller.receipt(body))
        return reply(held.live.state(caller.token, since, tables.clock.now()))


@router.post("/tables/{id}/reactions", status_code=204)
async def react(id: str, body: ReactionRequest, caller: FromCaller) -> None:
    """Shown to whoever is connected, and not stored."""
    services, receipt = caller.services, caller.receipt()
    async with services.tables.visit(id) as held:
        seat = held.live.begin(services.clock.now(), caller.token).own_seat()
        keys = held.reaction_keys = held.reaction_keys or deque(maxlen=16)
        if receipt is None or receipt.key not in keys:
            services.limits.reactions.spend(f"{id} {seat}")
            keys.extend([receipt.key] if receipt else [])
            services.peers.react(held, seat, body.reaction)


@router.post("/tables/{id}/hints", response_model=Hint)
async def take_hint(id: str, caller: FromCaller) -> Response:
    """A move and its reason, from your own view. With several people, everyone is told."""
    tables = caller.services.tables
    async with tables.visit(id) as held:
        search = moves.hint_search(held.live.begin(tables.clock.now(), caller.token))
        announce = partial(moves.announce_hint, held.table.moved)
    move, reason = await caller.services.search_pool.start_unless_busy(search)
    async with tables.visit(id) as held:
        await tables.change(held, announce, caller.token, caller.receipt())
        return reply(Hint(version=held.table.version, move=move, reason=reason))


@router.post("/summaries", response_model=Summaries)
async def summarise(body: SummariesRequest, caller: FromCaller) -> Response:
    """A line about each of your tables."""
    answer = Summaries(tables=[], gone=[])
    for key in body.tables:
        try:
            async with caller.services.tables.visit(key.id) as held:
                actor = held.table.holder(tokens.digest(key.token or "")) or SPECTATOR
                answer["tables"].append(render.summary(held.table, actor.seat))
        except NotFoundError:
            answer["gone"].append(key.id)
        except DamagedError:
            continue
    return reply(answer)
