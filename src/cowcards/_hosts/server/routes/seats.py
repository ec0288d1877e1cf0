"""Getting a seat's token."""

from collections.abc import Callable

from fastapi import Response

from cowcards._hosts.server.callers import Caller, FromCaller, new_router, reply
from cowcards._runtime import tokens
from cowcards._runtime.tables import claims, seating
from cowcards._runtime.tables.change import Change
from cowcards._runtime.wire.answers import ClaimMade, Seated, SeatPass
from cowcards._runtime.wire.requests import ClaimRequest, Join, RedeemPass
from cowcards._runtime.wire_types import Request

router = new_router("Seats", "/api/tables/{id}")


@router.post("/seats", status_code=201, response_model=Seated)
async def take_seat(id: str, body: Join, caller: FromCaller) -> Response:
    """409 when the table is full."""
    seat, token = await _grant(
        id, body, caller, lambda change, digest: seating.join(change, body.name, body.seat, digest)
    )
    return reply(Seated(seat=seat, token=token), 201)


@router.post("/passes", status_code=201, response_model=SeatPass)
async def issue_pass(id: str, caller: FromCaller) -> Response:
    """A link that gives your seat to one other device as well, within ten minutes."""
    tables, secret = caller.services.tables, tokens.new_token()
    async with tables.visit(id) as held:
        expires = await tables.change(
            held, lambda change: seating.issue_pass(change, tokens.digest(secret)), caller.token
        )
    link = caller.services.network.link(caller.request, f"/t/{id}#pass={secret}")
    return reply(SeatPass(**link, secret=secret, expires=expires), 201)


@router.post("/passes/redeem", status_code=201, response_model=Seated)
async def redeem_pass(id: str, body: RedeemPass, caller: FromCaller) -> Response:
    secret = tokens.digest(body.secret)
    seat, token = await _grant(
        id, body, caller, lambda change, digest: seating.redeem_pass(change, secret, digest)
    )
    return reply(Seated(seat=seat, token=token), 201)


@router.post("/claims", status_code=201, response_model=ClaimMade)
async def claim_seat(id: str, body: ClaimRequest, caller: FromCaller) -> Response:
    """Asks the host for a seat whose token you have lost."""
    caller.services.limits.claims.spend(f"{id[:20]} {caller.subnet}")
    claim, token = await _grant(
        id, body, caller, lambda change, digest: claims.make(change, body.seat, body.name, digest)
    )
    return reply(ClaimMade(claim=claim, token=token), 201)


async def _grant(
    table_id: str, body: Request, caller: Caller, decide: Callable[[Change, str], int]
) -> tuple[int, str]:
    """Makes a token, and lets `decide` give its digest a place at the table."""
    tables, token, receipt = caller.services.tables, tokens.new_token(), caller.secret_receipt(body)
    async with tables.visit(table_id) as held:
        place = await tables.change(
            held, lambda change: decide(change, tokens.digest(token)), caller.token, receipt
        )
    return place, token
