"""The parts of a game night that need a server: its link, new phones, and groups' nights."""

from contextlib import suppress
from functools import partial

from fastapi import Response

from cowcards._hosts.server.callers import FromCaller, new_router, reply
from cowcards._runtime import tokens
from cowcards._runtime.nights import entries, render, requests
from cowcards._runtime.refusals import DamagedError, NotFoundError
from cowcards._runtime.routes import night_logs
from cowcards._runtime.routes.nights import create
from cowcards._runtime.wire import nights as wire
from cowcards._runtime.wire.answers import Created, Invite, SeatPass
from cowcards._storage import nights
from cowcards._storage.players import groups

_IDLE_SECONDS = 86_400
"""A game stops being listed as in progress after this long without a move, plus its turn clock."""

router = new_router("Game nights", "/api")


@router.get("/nights/{id}/invite", response_model=Invite)
async def read_night_invite(id: str, caller: FromCaller) -> Response:
    """Returns the night's link and code. The code works for two days, and the link for good."""
    night = entries.read(id, await caller.read_document("night", id))
    code = night.code if caller.now() <= night.created_at + nights.CODE_SECONDS else None
    return reply(Invite(**caller.services.network.link(caller.request, f"/n/{id}"), code=code))


@router.post("/nights/{id}/passes", status_code=201, response_model=SeatPass)
async def issue_night_pass(id: str, body: wire.NightPassRequest, caller: FromCaller) -> Response:
    """Issues a single-use link that moves an entrant to a new phone.

    The organiser or that entrant may ask.
    """
    secret = tokens.new_token()
    issue = partial(requests.issue_pass, body.entrant, tokens.digest(secret))
    expires = await night_logs.change(caller, id, None, issue)
    link = caller.services.network.link(caller.request, f"/n/{id}#pass={secret}")
    return reply(SeatPass(**link, secret=secret, expires=expires), 201)


@router.post("/groups/{id}/nights", status_code=201, response_model=Created)
async def create_group_night(id: str, body: wire.NewNight, caller: FromCaller) -> Response:
    """Creates a night for the group, which also counts its real-deck games. Any member may."""
    me = await caller.account()
    await caller.services.database.read(lambda db: groups.for_member(db, id, me.id))
    return reply(await create(body, caller, group=id), 201)


@router.get("/groups/{id}/activity", response_model=wire.GroupActivity)
async def read_group_activity(id: str, caller: FromCaller) -> Response:
    """Lists the group's latest nights, and its games in progress. Any member may ask."""
    me, read = await caller.account(), caller.services.database.read
    await read(lambda db: groups.for_member(db, id, me.id))
    activity = wire.GroupActivity(nights=[], games=[])
    for night in await read(lambda db: nights.of_group(db, id)):
        is_playing = night.status == "playing"
        latest = (await night_logs.load(caller, night.id)).night if is_playing else night
        activity["nights"].append(render.summary(latest))
    for table_id in await read(lambda db: nights.tables_of_group(db, id)):
        with suppress(NotFoundError, DamagedError):
            async with caller.tables.visit(table_id) as held:
                table = held.table
                lasts = _IDLE_SECONDS + (table.settings.clock or 0)
                if table.status == "playing" and caller.now() < table.used + lasts:
                    game = table.definition.name
                    activity["games"].append(
                        {"table": table_id, "game": game, "names": table.names()}
                    )
    return reply(activity)
