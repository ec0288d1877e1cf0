"""Making a table, reading it, and playing at it."""

from functools import partial
from typing import Annotated, cast

from cowcards._runtime import tokens
from cowcards._runtime.refusals import DamagedError, NotFoundError
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import Query, Router
from cowcards._runtime.sender import move_receipt
from cowcards._runtime.tables import dispatch, lobby, moves, render
from cowcards._runtime.tables.table import SPECTATOR
from cowcards._runtime.wire.answers import Created, Hint, Results, Summaries, TableState
from cowcards._runtime.wire.commands import Command, NewTable
from cowcards._runtime.wire.requests import MoveRequest, ReactionRequest, SummariesRequest

router = Router("Tables", "/api")

Since = Annotated[
    int | None,
    Query(0, "A version that you have: its history and results are left out."),
]


@router.post("/tables/{id}/moves")
async def make_move(id: str, body: MoveRequest, caller: Caller, since: Since = None) -> TableState:
    """Makes a move, and answers once it is stored. 409 if stale; 422 if illegal or off turn."""
    tables = caller.tables
    await tables.move(id, body, caller.token, move_receipt(id, body, caller.token, caller.key))
    # Nothing has been awaited since the move, so the table is still as it was stored.
    return tables.held[id].live.state(caller.token, since, caller.now())


@router.get("/tables/{id}")
async def read_table(id: str, caller: Caller, since: Since = None) -> TableState:
    """Returns the table as the token's seat sees it, or without a token as a spectator sees it."""
    async with caller.tables.visit(id) as held:
        held.live.table.actor(caller.token)
        return held.live.state(caller.token, since, caller.now())


@router.get("/tables/{id}/results")
async def read_results(id: str, caller: Caller) -> Results:
    """Lists every finished game at the table, including those of earlier matches."""
    async with caller.tables.visit(id) as held:
        return render.results(held.live.table)


@router.post("/tables", 201)
async def create_table(body: NewTable, caller: Caller) -> Created:
    caller.count_creation()
    receipt, token = caller.secret_receipt(body), tokens.new_token()
    digest = tokens.digest(token)
    table_id = await caller.tables.create(
        lambda new_id, now: lobby.create(new_id, body, digest, now, receipt),
        lambda change: lobby.create_again(change, digest),
        receipt,
    )
    return Created(id=table_id, host_token=token)


@router.post("/tables/{id}/commands")
async def run_command(id: str, body: Command, caller: Caller, since: Since = None) -> TableState:
    """Runs a lobby or table command. Only an undo or a deal makes a move stale."""
    tables = caller.tables
    async with tables.visit(id) as held:
        await tables.change(held, partial(dispatch.run, body), caller.token, caller.receipt(body))
        return held.live.state(caller.token, since, caller.now())


@router.post("/tables/{id}/reactions", 204)
async def react(id: str, body: ReactionRequest, caller: Caller) -> None:
    """Shows a reaction to everyone who is connected. It is not stored."""
    async with caller.tables.visit(id) as held:
        caller.react(held, held.live.begin(caller.now(), caller.token).own_seat(), body.reaction)


@router.post("/tables/{id}/hints")
async def take_hint(id: str, caller: Caller) -> Hint:
    """Suggests a move, with its reason, from your view. Other people at the table are told."""
    tables = caller.tables
    async with tables.visit(id) as held:
        search = moves.hint_search(held.live.begin(caller.now(), caller.token))
        announce = partial(moves.announce_hint, held.live.table.moved)
    advice = await caller.search(search)
    async with tables.visit(id) as held:
        await tables.change(held, announce, caller.token, caller.receipt())
        return cast(Hint, {"version": held.live.table.version, **advice._asdict()})


@router.post("/summaries")
async def summarise(body: SummariesRequest, caller: Caller) -> Summaries:
    """Returns a short summary of each of your tables."""
    answer = Summaries(tables=[], gone=[])
    for key in body.tables:
        try:
            async with caller.tables.visit(key.id) as held:
                actor = held.live.table.holder(tokens.digest(key.token or "")) or SPECTATOR
                answer["tables"].append(render.summary(held.live.table, actor.seat, caller.now()))
        except NotFoundError:
            answer["gone"].append(key.id)
        except DamagedError:
            continue
    return answer
