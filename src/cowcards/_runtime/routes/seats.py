"""Taking a seat, and finding the seats that a device holds."""

from collections.abc import Callable
from functools import partial

from cowcards._runtime import tokens
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import Router
from cowcards._runtime.tables import holding, render, seating
from cowcards._runtime.tables.change import Change
from cowcards._runtime.wire.answers import Roles, Seated
from cowcards._runtime.wire.requests import Join, RolesRequest
from cowcards._runtime.wire_types import Request

router = Router("Seats", "/api/tables/{id}")


@router.post("/seats", 201)
async def take_seat(id: str, body: Join, caller: Caller) -> Seated:
    """Takes a seat. 409 if the table is full, or the player already has a seat at it."""
    holder = await caller.holder(body.player)

    def join(change: Change, digest: str) -> int:
        return seating.join(change, body.name, body.seat, digest, holder, body.face, body.program)

    seat, token = await grant(id, body, caller, join)
    return Seated(seat=seat, token=token)


@router.post("/roles")
async def find_roles(id: str, body: RolesRequest, caller: Caller) -> Roles:
    """Returns the role of each of a device's tokens. A player's token then works for their seat."""
    tables, digests, holders = caller.tables, list(map(tokens.digest, body.tokens)), {}
    async with tables.visit(id) as held:
        await tables.follow_players(held)
        table = held.live.table
        wanted = any(seat.player for seat in table.seats)
        unknown = [
            pair for pair in zip(body.tokens, digests, strict=True) if not table.holder(pair[1])
        ]
    for token, digest in unknown if wanted else ():
        if holder := await caller.find_holder(token):
            holders[digest] = holder
    async with tables.visit(id) as held:
        shared = await tables.change(held, partial(holding.admit, digests, holders))
        actors = map(held.live.table.holder, digests)
        return Roles(roles=[render.role(each) if each else None for each in actors], shared=shared)


async def grant(
    table_id: str, body: Request, caller: Caller, decide: Callable[[Change, str], int]
) -> tuple[int, str]:
    """Makes a token, and calls `decide` to give its digest a seat or a claim at the table."""
    tables, token, receipt = caller.tables, tokens.new_token(), caller.secret_receipt(body)
    async with tables.visit(table_id) as held:
        place = await tables.change(
            held, lambda change: decide(change, tokens.digest(token)), caller.token, receipt
        )
    return place, token
