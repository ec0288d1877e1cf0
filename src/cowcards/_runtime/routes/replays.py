"""Finished games: sharing, stepping through, downloading, reviewing, and playing on."""

from typing import Annotated, Any, cast

from cowcards import records
from cowcards._runtime import tokens
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import File, Query, Router
from cowcards._runtime.tables import archive, practice, seating
from cowcards._runtime.wire import replays as wire
from cowcards._runtime.wire.answers import Found

router = Router("Replays", "/api")

Number = Annotated[int, Query(1, "Which of the record's games.")]
_RECORD: dict[str, Any] = {"content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/tables/{id}/replays", 201)
async def share_game(id: str, body: wire.ShareRequest, caller: Caller) -> Found:
    """A finished game's replay id. It is safe to share, as it does not lead to the table."""
    async with caller.tables.visit(id) as held:
        excerpt = archive.Excerpt(held.live.table, body.number)
    return await share(caller, id, excerpt)


async def share(caller: Caller, table_id: str, excerpt: archive.Excerpt) -> Found:
    text = await caller.table_record(table_id, excerpt)
    return Found(id=await caller.store_record(text, excerpt.players))


@router.post("/replays", 201, openapi={"requestBody": _RECORD | {"required": True}})
async def open_record(caller: Caller) -> Found:
    """Takes a record file as the body, and returns the id of its replay."""
    data = await caller.upload()
    text = await caller.work_on_record(lambda: records.dumps(records.loads(data)))
    return Found(id=await caller.store_record(text, {}))


@router.get("/replays/{id}")
async def read_replay(
    id: str, caller: Caller, number: Number = 1, seat: Annotated[int | None, Query(0)] = None
) -> wire.Replay:
    """Returns every step of one game, as a seat or a spectator saw it, plus the hidden cards."""
    return await caller.lay_out(id, number, seat)


@router.get("/replays/{id}/record", openapi={"responses": {"200": _RECORD}})
async def download_record(id: str, caller: Caller) -> File:
    """Downloads the record as a file, for `cowcards replay` and `cowcards review`."""
    name = f"cowcards-{id.removeprefix(caller.id_prefix)[:8]}.json"
    return File(name, "application/json", (await caller.read_record(id)).encode())


@router.get("/replays/{id}/review")
async def review_game(id: str, caller: Caller, number: Number = 1) -> wire.ReviewProgress:
    """Starts the review, or says how far it has got. Ask again until `review` is set."""
    return await caller.review(id, number)


@router.post("/replays/{id}/verdicts")
async def judge_move(id: str, body: wire.VerdictRequest, caller: Caller) -> wire.Verdict:
    """Returns the coach's verdict on another move at a step of the replay. Nothing is stored."""
    replays = await caller.open_replays(id)
    # Ignore `effort`: with less of it,
    # the coach could accept a move that the review called a mistake.
    judgement = await caller.search(lambda effort: replays.judge(body))
    return cast(wire.Verdict, judgement._asdict())


@router.post("/replays/{id}/tables", 201)
async def try_from_here(id: str, body: wire.PracticeRequest, caller: Caller) -> wire.Practice:
    """Creates a table that plays on from a step of the replay, with bots in the other seats."""
    receipt, token = caller.secret_receipt(body), tokens.new_token()
    caller.count_creation()
    replays, digest = await caller.open_replays(id), tokens.digest(token)
    start = await caller.work_on_record(lambda: replays.practice_start(body))
    holder = await caller.holder(body.player)
    table_id = await caller.tables.create(
        lambda new_id, now: practice.create(new_id, start, body, digest, now, receipt, holder),
        lambda change: seating.join(change, body.name, body.seat, digest, holder),
        receipt,
    )
    return wire.Practice(id=table_id, seat=body.seat, token=token)
