"""Getting a seat on another device."""

from fastapi import Response

from cowcards._hosts.server.callers import FromCaller, new_router, reply
from cowcards._runtime import tokens
from cowcards._runtime.routes.seats import grant
from cowcards._runtime.tables import claims, seating
from cowcards._runtime.wire.answers import ClaimMade, Seated, SeatPass
from cowcards._runtime.wire.requests import ClaimRequest, RedeemPass

router = new_router("Seats", "/api/tables/{id}")


@router.post("/passes", status_code=201, response_model=SeatPass)
async def issue_pass(id: str, caller: FromCaller) -> Response:
    """Issues a link that also gives your seat to one other device. It lasts ten minutes."""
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
    seat, token = await grant(
        id, body, caller, lambda change, digest: seating.redeem_pass(change, secret, digest)
    )
    return reply(Seated(seat=seat, token=token), 201)


@router.post("/claims", status_code=201, response_model=ClaimMade)
async def claim_seat(id: str, body: ClaimRequest, caller: FromCaller) -> Response:
    """Asks the host for a seat whose token you have lost."""
    caller.services.limits.claims.spend(f"{id[:20]} {caller.subnet}")
    claim, token = await grant(
        id, body, caller, lambda change, digest: claims.make(change, body.seat, body.name, digest)
    )
    return reply(ClaimMade(claim=claim, token=token), 201)
