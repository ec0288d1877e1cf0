"""Bringing friends to a table, pad, replay or challenge: its link, a code, and home Wi-Fi."""

from functools import partial

from fastapi import Response

from cowcards._hosts.server.callers import Caller, FromCaller, new_router, reply
from cowcards._runtime import tokens
from cowcards._runtime.challenges.challenge import Challenge, document_name
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.routes import documents
from cowcards._runtime.wire.answers import Found, Invite, Link, Network
from cowcards._runtime.wire.requests import WifiRequest
from cowcards._storage import nights
from cowcards._text import message

_CODE_SECONDS = 2 * 86_400

router = new_router("Invites", "/api")


@router.get("/tables/{id}/invite", response_model=Invite)
async def read_invite(id: str, caller: FromCaller) -> Response:
    async with caller.services.tables.visit(id) as held:
        code = held.table.code
    return reply(Invite(**caller.services.network.link(caller.request, f"/t/{id}"), code=code))


@router.get("/pads/{id}/invite", response_model=Link)
async def read_pad_link(id: str, caller: FromCaller) -> Response:
    await documents.ask(caller, "pad", id, pads.read)
    return reply(caller.services.network.link(caller.request, f"/pad/{id}"))


@router.get("/replays/{id}/invite", response_model=Link)
async def read_replay_link(id: str, caller: FromCaller) -> Response:
    """Returns the replay's link,
    and postpones the replay's expiry if this server expires replays."""
    await caller.services.replays.stored.renew(id, caller.services.clock.now())
    return reply(caller.services.network.link(caller.request, f"/r/{id}"))


@router.get("/challenges/{id}/invite", response_model=Link)
async def read_challenge_link(id: str, caller: FromCaller) -> Response:
    await documents.ask(caller, "challenge", document_name(id), lambda d: Challenge.read(id, d))
    return reply(caller.services.network.link(caller.request, f"/c/{id}"))


@router.get("/codes/{code}", response_model=Found)
async def find_table(code: str, caller: FromCaller) -> Response:
    """Finds the active table or night that has this short code. Wrong codes are rate-limited."""
    tries = caller.services.limits.code_tries
    tries.check(caller.subnet)
    if table_id := await caller.services.tables.logs.find(tokens.tidy_code(code)):
        async with caller.services.tables.visit(table_id) as held:
            table = held.table
            # Codes are short, so those of old games must not pile up for a guesser to find.
            lasts = _CODE_SECONDS + (table.settings.clock or 0)
            if table.status == "waiting" or caller.now() < table.updated + lasts:
                return reply(Found(id=table_id))
    find_night = partial(nights.find, code=tokens.tidy_code(code), now=caller.now())
    if night_id := await caller.services.database.read(find_night):
        return reply(Found(id=night_id, night=True))
    tries.borrow(caller.subnet)
    raise NotFoundError(message("server-no-code", letters=tokens.CODE_LENGTH))


@router.get("/network", response_model=Network)
async def read_network(caller: FromCaller) -> Response:
    return _network(caller)


@router.post("/network", response_model=Network)
async def set_network(body: WifiRequest, caller: FromCaller) -> Response:
    """Opens the server to the home network, or closes it. Only from the server's own machine."""
    await caller.services.network.set_wifi(caller.request, body.open)
    return _network(caller)


def _network(caller: Caller) -> Response:
    network = caller.services.network
    url, may_open = network.url(caller.request), network.may_open_wifi(caller.request)
    return reply(Network(url=url, can_open_wifi=may_open, wifi_open=network.wifi_open))
