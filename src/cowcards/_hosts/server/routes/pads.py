"""Scorepads for games played with real cards."""

from functools import partial

from fastapi import Response

from cowcards._hosts.server import documents
from cowcards._hosts.server.callers import FromCaller, download, new_router, reply
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.wire.answers import Link
from cowcards._runtime.wire.pads import NewPad, PadEditRequest, PadMade, PadState

router = new_router("Scorepads", "/api/pads")


@router.post("", status_code=201, response_model=PadMade)
async def create_pad(body: NewPad, caller: FromCaller) -> Response:
    pad_id = pads.new_id(body, caller)
    create = partial(pads.create, pad_id, body, caller)
    return reply(await documents.change(caller, "pad", pad_id, create), 201)


@router.get("/{id}", response_model=PadState)
async def read_pad(id: str, caller: FromCaller) -> Response:
    return reply(await documents.ask(caller, "pad", id, partial(pads.show, id, caller)))


@router.post("/{id}/edits", response_model=PadState)
async def edit_pad(id: str, body: PadEditRequest, caller: FromCaller) -> Response:
    """422 for an impossible entry, and 409 if the pad has changed since `version`."""
    return reply(await documents.change(caller, "pad", id, partial(pads.edit, id, body, caller)))


@router.get("/{id}/invite", response_model=Link)
async def read_pad_link(id: str, caller: FromCaller) -> Response:
    await documents.ask(caller, "pad", id, pads.load)
    return reply(caller.services.network.link(caller.request, f"/pad/{id}"))


@router.get("/{id}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export_pad(id: str, caller: FromCaller) -> Response:
    data = await documents.ask(caller, "pad", id, pads.export)
    return download(data, f"scorepad-{id[:8]}.csv", "text/csv")
