"""Bringing friends to a table: its link, its short code, and the home network."""

from fastapi import APIRouter, Response

from cowcards._server.calls import Call, Caller, reply
from cowcards._server.wire.answers import Found, Invite, Network
from cowcards._server.wire.requests import WifiRequest
from cowcards._tables import tokens
from cowcards._tables.refusals import NotFoundError

router = APIRouter(prefix="/api", tags=["Invites"])


@router.get("/tables/{id}/invite", response_model=Invite)
async def read_invite(id: str, call: Caller) -> Response:
    async with call.site.hub.visit(id) as room:
        code = room.table.code
    return reply(Invite(**call.site.network.link(call.request, f"/t/{id}"), code=code))


@router.get("/codes/{code}", response_model=Found)
async def find_table(code: str, call: Caller) -> Response:
    """The table that has this short code, until its play starts. Tries are limited."""
    call.site.code_tries.spend(call.network)
    table_id = await call.site.hub.logs.find(tokens.tidy_code(code))
    if table_id is None:
        raise NotFoundError(
            f"No table is waiting with that code. Check its {tokens.CODE_LENGTH} letters, "
            "or ask for the link if play has started."
        )
    return reply(Found(id=table_id))


@router.get("/network", response_model=Network)
async def read_network(call: Caller) -> Response:
    return _network(call)


@router.post("/network", response_model=Network)
async def set_network(body: WifiRequest, call: Caller) -> Response:
    """Opens the server to the home network, or closes it. Only from the server's own machine."""
    await call.site.network.set_wifi(call.request, body.open)
    return _network(call)


def _network(call: Call) -> Response:
    network = call.site.network
    url, may_open = network.url(call.request), network.may_open_wifi(call.request)
    return reply(Network(url=url, can_open_wifi=may_open, wifi_open=network.wifi_open))
