"""Bringing friends to a table: its link, its short code, and the home network."""

from fastapi import APIRouter, Response

from cowcards._hosts.server.callers import Caller, FromCaller, reply
from cowcards._runtime import tokens
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.wire.answers import Found, Invite, Network
from cowcards._runtime.wire.requests import WifiRequest

router = APIRouter(prefix="/api", tags=["Invites"])


@router.get("/tables/{id}/invite", response_model=Invite)
async def read_invite(id: str, call: FromCaller) -> Response:
    async with call.services.tables.visit(id) as held:
        code = held.table.code
    return reply(Invite(**call.services.network.link(call.request, f"/t/{id}"), code=code))


@router.get("/codes/{code}", response_model=Found)
async def find_table(code: str, call: FromCaller) -> Response:
    """The table that has this short code, until its play starts. Tries are limited."""
    call.services.code_tries.spend(call.network)
    table_id = await call.services.tables.logs.find(tokens.tidy_code(code))
    if table_id is None:
        raise NotFoundError(
            f"No table is waiting with that code. Check its {tokens.CODE_LENGTH} letters, "
            "or ask for the link if play has started."
        )
    return reply(Found(id=table_id))


@router.get("/network", response_model=Network)
async def read_network(call: FromCaller) -> Response:
    return _network(call)


@router.post("/network", response_model=Network)
async def set_network(body: WifiRequest, call: FromCaller) -> Response:
    """Opens the server to the home network, or closes it. Only from the server's own machine."""
    await call.services.network.set_wifi(call.request, body.open)
    return _network(call)


def _network(call: Caller) -> Response:
    network = call.services.network
    url, may_open = network.url(call.request), network.may_open_wifi(call.request)
    return reply(Network(url=url, can_open_wifi=may_open, wifi_open=network.wifi_open))
