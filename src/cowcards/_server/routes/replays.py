"""Finished games: sharing, stepping through, downloading, reviewing, and playing on."""

import gzip
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic_core import to_json

from cowcards import records
from cowcards._server import replaying
from cowcards._server.calls import Caller, reply
from cowcards._server.hub import ID
from cowcards._server.site import Site
from cowcards._server.wire.answers import Found, Link
from cowcards._server.wire.replays import (
    Practice,
    PracticeRequest,
    Replay,
    ReviewProgress,
    ShareRequest,
)
from cowcards._store import replays
from cowcards._tables import archive, practice, seating, tokens
from cowcards._tables.refusals import NotFoundError

router = APIRouter(prefix="/api", tags=["Replays"])

Number = Annotated[int, Query(ge=1, description="Which of the record's games.")]
_RECORD_BODY = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/tables/{id}/replays", status_code=201, response_model=Found)
async def share_game(id: str, body: ShareRequest, call: Caller) -> Response:
    """The id of a finished game's replay. It is safe to share, as it does not lead to the table."""
    site, whole = call.site, body.number is None
    async with site.hub.visit(id) as room:
        number = archive.finished(room.table, body.number)
    log = await site.hub.logs.read(id)
    text = await site.coach.read(
        lambda: records.dumps(archive.record(id, log, number, whole=whole))
    )
    return await _keep(site, text)


@router.post(
    "/replays", status_code=201, response_model=Found, openapi_extra={"requestBody": _RECORD_BODY}
)
async def open_record(call: Caller) -> Response:
    """Takes a record file as the body, and gives the id of its replay."""
    call.site.uploads.spend(call.network)
    data = await call.request.body()
    return await _keep(
        call.site, await call.site.coach.read(lambda: records.dumps(records.loads(data)))
    )


@router.get("/replays/{id}", response_model=Replay)
async def read_replay(
    id: str, call: Caller, number: Number = 1, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """Every step of one game, through a seat's eyes or a spectator's, with the hidden cards."""
    record = await _record(call.site, id)
    packed = "gzip" in call.request.headers.get("accept-encoding", "")

    def lay_out() -> bytes:
        data = to_json(replaying.replay(id, record, number, seat))
        return gzip.compress(data, 3) if packed else data

    headers = {"Content-Encoding": "gzip"} if packed else {}
    return Response(await call.site.coach.read(lay_out), 200, headers, "application/json")


@router.get("/replays/{id}/invite", response_model=Link)
async def read_replay_link(id: str, call: Caller) -> Response:
    await _text(call.site, id)
    return reply(call.site.network.link(call.request, f"/r/{id}"))


@router.get("/replays/{id}/record")
async def download_record(id: str, call: Caller) -> Response:
    """The record as a file, for `cowcards replay` and `cowcards review`."""
    text = await _text(call.site, id)
    headers = {"Content-Disposition": f'attachment; filename="cowcards-{id[:8]}.json"'}
    return Response(text, 200, headers, "application/json")


@router.get("/replays/{id}/review", response_model=ReviewProgress)
async def review_game(id: str, call: Caller, number: Number = 1) -> Response:
    """Starts the review, or says how far it has got. Ask again until `review` is set."""
    coach = call.site.coach
    if progress := coach.progress((id, number - 1)):
        return reply(progress)
    record = await _record(call.site, id)
    coach.start((id, replaying.check_number(record, number)), record)
    return reply(ReviewProgress(progress=0, review=None))


@router.post("/replays/{id}/tables", status_code=201, response_model=Practice)
async def try_from_here(id: str, body: PracticeRequest, call: Caller) -> Response:
    """A new table that plays on from a step of the replay, with bots in the other seats."""
    site, receipt, token = call.site, call.secret_receipt(body), tokens.new_token()
    site.limits.new_table(call.client)
    record, held = await _record(site, id), tokens.digest(token)
    game = replaying.check_number(record, body.number)
    replaying.check_seat(record, body.seat)
    start = await site.coach.read(lambda: practice.start(record, game, body.step))
    guest = practice.Guest(body.seat, body.name, held, body.level, body.pace)
    table_id = await site.hub.create(
        lambda new_id, now: practice.create(new_id, start, guest, now, receipt),
        lambda change: seating.join(change, body.name, body.seat, held),
        receipt,
    )
    return reply(Practice(id=table_id, seat=body.seat, token=token), 201)


async def _keep(site: Site, text: str) -> Response:
    replay_id = tokens.public_id("replay", text)
    await replays.keep(site.database, replay_id, text, site.clock.now())
    return reply(Found(id=replay_id), 201)


async def _text(site: Site, replay_id: str) -> str:
    text = await replays.fetch(site.database, replay_id) if ID.fullmatch(replay_id) else None
    if text is None:
        raise NotFoundError("There is no such replay here. Check the link.")
    return text


async def _record(site: Site, replay_id: str) -> records.Record:
    text = await _text(site, replay_id)
    return await site.coach.read(lambda: records.loads(text))
