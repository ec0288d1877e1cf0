"""Making a table, reading it, and playing at it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from cowcards._server import render
from cowcards._server.calls import Call, Caller, reply
from cowcards._server.room import Room
from cowcards._server.wire.answers import Created, Hint, Results, Summaries, TableState
from cowcards._server.wire.requests import MoveRequest, ReactionRequest, SummariesRequest
from cowcards._store.errors import DamagedError
from cowcards._tables import lobby, moves, running, tokens
from cowcards._tables.change import Change
from cowcards._tables.commands import Command, NewTable
from cowcards._tables.refusals import NotFoundError
from cowcards._tables.table import SPECTATOR

router = APIRouter(prefix="/api", tags=["Tables"])

Since = Annotated[
    int | None,
    Query(ge=0, description="A version that you have: its history and results are left out."),
]


@router.post("/tables/{id}/moves", response_model=TableState)
async def make_move(id: str, body: MoveRequest, call: Caller, since: Since = None) -> Response:
    """Answers once the move is stored. 409 if the game has moved on; 422 if illegal or off turn."""

    def decide(change: Change) -> None:
        moves.move(change, body.version, body.move, until_playable=body.until_playable)

    async with call.site.hub.visit(id, catch_up=False) as room:
        await call.site.hub.change(room, decide, call.token, call.receipt(body))
        return _state(room, call, since)


@router.get("/tables/{id}", response_model=TableState)
async def read_table(id: str, call: Caller, since: Since = None) -> Response:
    """The table as the token's seat sees it, or without a token as a spectator does."""
    async with call.site.hub.visit(id) as room:
        room.table.actor(call.token)
        return _state(room, call, since)


@router.get("/tables/{id}/results", response_model=Results)
async def read_results(id: str, call: Caller) -> Response:
    """Every finished game, those of earlier matches included."""
    async with call.site.hub.visit(id) as room:
        results = (*room.table.earlier_results, *room.table.results)
        return reply(Results(results=[render.result(each) for each in results]))


@router.post("/tables", status_code=201, response_model=Created)
async def create_table(body: NewTable, call: Caller) -> Response:
    call.site.limits.new_table(call.client)
    receipt, token = call.secret_receipt(body), tokens.new_token()
    held = tokens.digest(token)
    table_id = await call.site.hub.create(
        lambda new_id, now: lobby.create(new_id, body, held, now, receipt),
        lambda change: lobby.create_again(change, held),
        receipt,
    )
    return reply(Created(id=table_id, host_token=token), 201)


@router.post("/tables/{id}/commands", response_model=TableState)
async def run_command(id: str, body: Command, call: Caller, since: Since = None) -> Response:
    """Arranges the lobby, or runs the table. No command makes a move stale."""
    hub = call.site.hub
    async with hub.visit(id) as room:
        await hub.change(room, lambda c: running.run(c, body), call.token, call.receipt(body))
        return _state(room, call, since)


@router.post("/tables/{id}/reactions", status_code=204)
async def react(id: str, body: ReactionRequest, call: Caller) -> None:
    """Shown to whoever is connected, and not stored."""
    site, receipt = call.site, call.receipt()
    async with site.hub.visit(id) as room:
        seat = Change(room.table, site.clock.now(), call.token).own_seat()
        if receipt is None or receipt.key not in room.reaction_keys:
            site.reactions.spend(f"{id} {seat}")
            room.reaction_keys.extend([receipt.key] if receipt else [])
            site.peers.react(room, seat, body.reaction)


@router.post("/tables/{id}/hints", response_model=Hint)
async def take_hint(id: str, call: Caller) -> Response:
    """A move and its reason, from your own view. With several people, everyone is told."""
    site = call.site
    async with site.hub.visit(id) as room:
        table = room.table
        seat = moves.allow_hint(Change(table, site.clock.now(), call.token))
        assert table.play is not None
        moved, thought = table.moved, site.thinkers.hint(table.kind, table.play.view(seat))
    move, reason = await thought
    async with site.hub.visit(id) as room:
        await site.hub.change(
            room, lambda change: moves.announce_hint(change, moved), call.token, call.receipt()
        )
        return reply(Hint(version=room.table.version, move=move, reason=reason))


@router.post("/summaries", response_model=Summaries)
async def summarise(body: SummariesRequest, call: Caller) -> Response:
    """A line about each of your tables."""
    answer = Summaries(tables=[], gone=[])
    for key in body.tables:
        try:
            async with call.site.hub.visit(key.id) as room:
                actor = room.table.holder(tokens.digest(key.token or "")) or SPECTATOR
                answer["tables"].append(render.summary(room.table, actor.seat))
        except NotFoundError:
            answer["gone"].append(key.id)
        except DamagedError:
            continue
    return reply(answer)


def _state(room: Room, call: Call, since: int | None) -> Response:
    # Someone who has just given up their seat is answered as a spectator.
    actor, now = room.table.holder(call.token) or SPECTATOR, call.site.clock.now()
    if actor.seat is not None:
        room.polled[actor.seat] = now
    return reply(room.state(actor, since, now))
