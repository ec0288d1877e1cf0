"""Getting a seat's token."""

from collections.abc import Callable

from fastapi import APIRouter, Response
from pydantic import BaseModel

from cowcards._server.calls import Call, Caller, reply
from cowcards._server.wire.answers import ClaimMade, Seated, SeatPass
from cowcards._server.wire.requests import ClaimRequest, Join, RedeemPass
from cowcards._tables import claims, seating, tokens
from cowcards._tables.change import Change

router = APIRouter(prefix="/api/tables/{id}", tags=["Seats"])


@router.post("/seats", status_code=201, response_model=Seated)
async def take_seat(id: str, body: Join, call: Caller) -> Response:
    """409 when the table is full."""
    seat, token = await _grant(
        id, body, call, lambda change, held: seating.join(change, body.name, body.seat, held)
    )
    return reply(Seated(seat=seat, token=token), 201)


@router.post("/passes", status_code=201, response_model=SeatPass)
async def issue_pass(id: str, call: Caller) -> Response:
    """A link that gives your seat to one other device as well, within ten minutes."""
    hub, secret = call.site.hub, tokens.new_token()
    async with hub.visit(id) as room:
        expires = await hub.change(
            room, lambda change: seating.issue_pass(change, tokens.digest(secret)), call.token
        )
    link = call.site.network.link(call.request, f"/t/{id}#pass={secret}")
    return reply(SeatPass(**link, secret=secret, expires=expires), 201)


@router.post("/passes/redeem", status_code=201, response_model=Seated)
async def redeem_pass(id: str, body: RedeemPass, call: Caller) -> Response:
    secret = tokens.digest(body.secret)
    seat, token = await _grant(
        id, body, call, lambda change, held: seating.redeem_pass(change, secret, held)
    )
    return reply(Seated(seat=seat, token=token), 201)


@router.post("/claims", status_code=201, response_model=ClaimMade)
async def claim_seat(id: str, body: ClaimRequest, call: Caller) -> Response:
    """Asks the host for a seat whose token you have lost."""
    call.site.claims.spend(f"{id[:20]} {call.network}")
    claim, token = await _grant(
        id, body, call, lambda change, held: claims.make(change, body.seat, body.name, held)
    )
    return reply(ClaimMade(claim=claim, token=token), 201)


async def _grant(
    table_id: str, body: BaseModel, call: Call, decide: Callable[[Change, str], int]
) -> tuple[int, str]:
    """Makes a token, and lets `decide` give its digest a place at the table."""
    hub, token, receipt = call.site.hub, tokens.new_token(), call.secret_receipt(body)
    async with hub.visit(table_id) as room:
        place = await hub.change(
            room, lambda change: decide(change, tokens.digest(token)), call.token, receipt
        )
    return place, token
