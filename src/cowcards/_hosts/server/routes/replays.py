"""Finished games: sharing, stepping through, downloading, reviewing, and playing on."""

import asyncio
import gzip
from typing import Annotated

from fastapi import Query, Response

from cowcards import records
from cowcards._hosts.server.callers import FromCaller, download, new_router, reply
from cowcards._hosts.server.services import Services
from cowcards._runtime import tokens
from cowcards._runtime.tables import archive, practice, seating
from cowcards._runtime.wire import replays as wire
from cowcards._runtime.wire.answers import Found, Link

router = new_router("Replays", "/api")

Number = Annotated[int, Query(ge=1, description="Which of the record's games.")]
_RECORD_BODY = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/tables/{id}/replays", status_code=201, response_model=Found)
async def share_game(id: str, body: wire.ShareRequest, caller: FromCaller) -> Response:
    """The id of a finished game's replay. It is safe to share, as it does not lead to the table."""
    services = caller.services
    async with services.tables.visit(id) as held:
        excerpt = archive.Excerpt(held.table, body.number)
    text = await services.replays.excerpt(services.tables.logs, id, excerpt, body.number)
    return await _store(services, text)


@router.post(
    "/replays", status_code=201, response_model=Found, openapi_extra={"requestBody": _RECORD_BODY}
)
async def open_record(caller: FromCaller) -> Response:
    """Takes a record file as the body, and gives the id of its replay."""
    services = caller.services
    services.limits.uploads.spend(caller.subnet)
    data = await caller.request.body()
    text = await services.replays.thread.run(lambda: records.dumps(records.loads(data)))
    return await _store(services, text)


@router.get("/replays/{id}", response_model=wire.Replay)
async def read_replay(
    id: str, caller: FromCaller, number: Number = 1, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """Every step of one game, as a seat or a spectator saw it, with the hidden cards."""
    data = await caller.services.replays.gzipped(id, number, seat)
    if "gzip" in caller.request.headers.get("accept-encoding", ""):
        return Response(data, 200, {"Content-Encoding": "gzip"}, "application/json")
    return Response(await asyncio.to_thread(gzip.decompress, data), media_type="application/json")


@router.get("/replays/{id}/invite", response_model=Link)
async def read_replay_link(id: str, caller: FromCaller) -> Response:
    """Sharing a replay's link renews it, if old ones expire here."""
    await caller.services.replays.stored.renew(id, caller.services.clock.now())
    return reply(caller.services.network.link(caller.request, f"/r/{id}"))


@router.get("/replays/{id}/record")
async def download_record(id: str, caller: FromCaller) -> Response:
    """The record as a file, for `cowcards replay` and `cowcards review`."""
    text = await caller.services.replays.stored.read(id)
    return download(text, f"cowcards-{id[:8]}.json", "application/json")


@router.get("/replays/{id}/review", response_model=wire.ReviewProgress)
async def review_game(id: str, caller: FromCaller, number: Number = 1) -> Response:
    """Starts the review, or says how far it has got. Ask again until `review` is set."""
    replays = await caller.services.replays.open(id)
    return reply(caller.services.reviews.ask(id, replays, number))


@router.post("/replays/{id}/tables", status_code=201, response_model=wire.Practice)
async def try_from_here(id: str, body: wire.PracticeRequest, caller: FromCaller) -> Response:
    """A new table that plays on from a step of the replay, with bots in the other seats."""
    services, receipt, token = caller.services, caller.secret_receipt(body), tokens.new_token()
    services.limits.new_table(caller.address)
    replays, digest = await services.replays.open(id), tokens.digest(token)
    start = await services.replays.thread.run(lambda: replays.practice_start(body))
    table_id = await services.tables.create(
        lambda new_id, now: practice.create(new_id, start, body, digest, now, receipt),
        lambda change: seating.join(change, body.name, body.seat, digest),
        receipt,
    )
    return reply(wire.Practice(id=table_id, seat=body.seat, token=token), 201)


async def _store(services: Services, text: str) -> Response:
    return reply(Found(id=await services.replays.stored.add(text, services.clock.now())), 201)
