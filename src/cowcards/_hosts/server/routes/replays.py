"""Finished games: sharing, stepping through, downloading, reviewing, and playing on."""

import gzip
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic_core import to_json

from cowcards import records
from cowcards._hosts.server.callers import FromCaller, reply
from cowcards._hosts.server.services import Services
from cowcards._runtime import replays as replaying
from cowcards._runtime import tokens
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.tables import archive, practice, seating
from cowcards._runtime.wire.answers import Found, Link
from cowcards._runtime.wire.replays import (
    Practice,
    PracticeRequest,
    Replay,
    ReviewProgress,
    ShareRequest,
)
from cowcards._storage import replays

router = APIRouter(prefix="/api", tags=["Replays"])

Number = Annotated[int, Query(ge=1, description="Which of the record's games.")]
_RECORD_BODY = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/tables/{id}/replays", status_code=201, response_model=Found)
async def share_game(id: str, body: ShareRequest, call: FromCaller) -> Response:
    """The id of a finished game's replay. It is safe to share, as it does not lead to the table."""
    services = call.services
    async with services.tables.visit(id) as held:
        excerpt = archive.Excerpt(held.table, body.number)
    log = await services.tables.logs.read(id, excerpt.after, excerpt.until)
    text = await services.reviews.read(lambda: records.dumps(excerpt.record(log)))
    return await _keep(services, text)


@router.post(
    "/replays", status_code=201, response_model=Found, openapi_extra={"requestBody": _RECORD_BODY}
)
async def open_record(call: FromCaller) -> Response:
    """Takes a record file as the body, and gives the id of its replay."""
    call.services.uploads.spend(call.network)
    data = await call.request.body()
    return await _keep(
        call.services, await call.services.reviews.read(lambda: records.dumps(records.loads(data)))
    )


@router.get("/replays/{id}", response_model=Replay)
async def read_replay(
    id: str, call: FromCaller, number: Number = 1, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """Every step of one game, through a seat's eyes or a spectator's, with the hidden cards."""
    record = await _record(call.services, id)
    packed = "gzip" in call.request.headers.get("accept-encoding", "")

    def lay_out() -> bytes:
        data = to_json(replaying.replay(id, record, number, seat))
        return gzip.compress(data, 3) if packed else data

    headers = {"Content-Encoding": "gzip"} if packed else {}
    return Response(await call.services.reviews.read(lay_out), 200, headers, "application/json")


@router.get("/replays/{id}/invite", response_model=Link)
async def read_replay_link(id: str, call: FromCaller) -> Response:
    await _text(call.services, id)
    return reply(call.services.network.link(call.request, f"/r/{id}"))


@router.get("/replays/{id}/record")
async def download_record(id: str, call: FromCaller) -> Response:
    """The record as a file, for `cowcards replay` and `cowcards review`."""
    text = await _text(call.services, id)
    headers = {"Content-Disposition": f'attachment; filename="cowcards-{id[:8]}.json"'}
    return Response(text, 200, headers, "application/json")


@router.get("/replays/{id}/review", response_model=ReviewProgress)
async def review_game(id: str, call: FromCaller, number: Number = 1) -> Response:
    """Starts the review, or says how far it has got. Ask again until `review` is set."""
    reviews = call.services.reviews
    if progress := reviews.progress((id, number - 1)):
        return reply(progress)
    record = await _record(call.services, id)
    reviews.start((id, replaying.check_number(record, number)), record)
    return reply(ReviewProgress(progress=0, review=None))


@router.post("/replays/{id}/tables", status_code=201, response_model=Practice)
async def try_from_here(id: str, body: PracticeRequest, call: FromCaller) -> Response:
    """A new table that plays on from a step of the replay, with bots in the other seats."""
    services, receipt, token = call.services, call.secret_receipt(body), tokens.new_token()
    services.limits.new_table(call.client)
    record, held = await _record(services, id), tokens.digest(token)
    game = replaying.check_number(record, body.number)
    replaying.check_seat(record, body.seat)
    start = await services.reviews.read(lambda: practice.start(record, game, body.step))
    guest = practice.Guest(body.seat, body.name, held, body.level, body.pace)
    table_id = await services.tables.create(
        lambda new_id, now: practice.create(new_id, start, guest, now, receipt),
        lambda change: seating.join(change, body.name, body.seat, held),
        receipt,
    )
    return reply(Practice(id=table_id, seat=body.seat, token=token), 201)


async def _keep(services: Services, text: str) -> Response:
    replay_id = tokens.public_id("replay", text)
    await replays.keep(services.database, replay_id, text, services.clock.now())
    return reply(Found(id=replay_id), 201)


async def _text(services: Services, replay_id: str) -> str:
    text = (
        await replays.fetch(services.database, replay_id)
        if tokens.is_public_id(replay_id)
        else None
    )
    if text is None:
        raise NotFoundError("There is no such replay here. Check the link.")
    return text


async def _record(services: Services, replay_id: str) -> records.Record:
    text = await _text(services, replay_id)
    return await services.reviews.read(lambda: records.loads(text))
