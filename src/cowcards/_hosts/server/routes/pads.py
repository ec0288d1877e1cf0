"""Scorepads for games played with real cards."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Response

from cowcards._hosts.server.callers import Caller, FromCaller, reply
from cowcards._runtime import tokens
from cowcards._runtime.pads.export import as_csv
from cowcards._runtime.pads.pad import NewPad, Pad
from cowcards._runtime.pads.render import pad_state
from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotFoundError, NotNowError
from cowcards._runtime.wire.answers import Link
from cowcards._runtime.wire.pastimes import PadEditRequest, PadMade, PadState
from cowcards._storage.documents import Document

router = APIRouter(prefix="/api/pads", tags=["Scorepads"])

_KEPT = 16


@router.post("", status_code=201, response_model=PadMade)
async def create_pad(body: NewPad, call: FromCaller) -> Response:
    call.services.limits.new_table(call.client)
    receipt, token = call.secret_receipt(body), tokens.new_token()
    pad_id = tokens.public_id("pad", receipt.key if receipt else tokens.new_token())
    request = receipt.request if receipt else None

    def create(old: Document) -> dict[str, Any]:
        kept: dict[str, Any] = old.body or {
            "pad": asdict(Pad(setup=body)),
            "request": request,
            "tokens": [],
            "keys": [],
        }
        if kept["request"] != request:
            raise InvalidError("That Idempotency-Key came with another request. Use a new key.")
        return kept | {"tokens": [*kept["tokens"], tokens.digest(token)][-_KEPT:]}

    await call.services.documents.change("pad", pad_id, create)
    return reply(PadMade(id=pad_id, token=token), 201)


@router.get("/{id}", response_model=PadState)
async def read_pad(id: str, call: FromCaller) -> Response:
    return await _state(id, await _found(id, call), call)


@router.post("/{id}/edits", response_model=PadState)
async def edit_pad(id: str, body: PadEditRequest, call: FromCaller) -> Response:
    """422 for an impossible entry, and 409 if the pad has changed since `version`."""
    receipt, found = call.receipt(body), await _found(id, call)
    key = receipt and receipt.key + receipt.request
    if call.token not in found.body["tokens"]:
        raise NotAllowedError("Only the device that started this scorepad can write on it.")
    if key in found.body["keys"]:
        return await _state(id, found, call)

    def require_current(now: Document) -> None:
        if now.version != body.version:
            raise NotNowError("The scorepad has changed, perhaps in another tab. Look again.")

    def store(old: Document) -> Any:
        require_current(old)
        keys = [*old.body["keys"], *filter(None, [key])][-_KEPT:]
        return old.body | {"pad": asdict(pad), "keys": keys}

    require_current(found)
    pad = Pad.from_stored(found.body["pad"]).edited(body.edit)
    state = await call.services.reviews.read(
        lambda: pad_state(id, found.version + 1, pad, True, body.edit)
    )
    await call.services.documents.change("pad", id, store)
    return reply(state)


@router.get("/{id}/invite", response_model=Link)
async def read_pad_link(id: str, call: FromCaller) -> Response:
    await _found(id, call)
    return reply(call.services.network.link(call.request, f"/pad/{id}"))


@router.get("/{id}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export_pad(id: str, call: FromCaller) -> Response:
    kept = (await _found(id, call)).body["pad"]
    data = await call.services.reviews.read(lambda: as_csv(Pad.from_stored(kept)))
    headers = {"Content-Disposition": f'attachment; filename="scorepad-{id[:8]}.csv"'}
    return Response(data, 200, headers, "text/csv")


async def _found(pad_id: str, call: Caller) -> Document:
    found = (
        await call.services.documents.read("pad", pad_id)
        if tokens.is_public_id(pad_id)
        else Document()
    )
    if not found.version:
        raise NotFoundError("There is no such scorepad here. Check the link.")
    return found


async def _state(pad_id: str, found: Document, call: Caller) -> Response:
    yours, kept = call.token in found.body["tokens"], found.body["pad"]
    return reply(
        await call.services.reviews.read(
            lambda: pad_state(pad_id, found.version, Pad.from_stored(kept), yours)
        )
    )
