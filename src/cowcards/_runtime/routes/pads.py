"""Scorepads for games played with real cards.

A player's pad is in their journal, so any of their devices can write on it, with a server or not.
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.documents import Document
from cowcards._runtime.pads import journal
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.pads.export import as_csv
from cowcards._runtime.pads.journal import Sheet
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotNowError
from cowcards._runtime.routes import documents, journals
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import File, Router
from cowcards._runtime.sender import Sender
from cowcards._runtime.tables.holding import Holder
from cowcards._runtime.wire.facts import AnyFact, PadFact
from cowcards._runtime.wire.pads import NewPad, PadEditRequest, PadMade, PadState
from cowcards._text import message

router = Router("Scorepads", "/api/pads")

_MOST_TOKENS = 16


@router.post("", 201)
async def create_pad(body: NewPad, caller: Caller) -> PadMade:
    """Creates a scorepad. With a player's token, all that player's devices can write on it."""
    pad_id, me = pads.new_id(body, caller), await caller.holder(caller.raw_token)
    if me is None:
        return await documents.change(
            caller, "pad", pad_id, partial(pads.create, pad_id, body, caller)
        )

    def begin(known: list[AnyFact]) -> tuple[list[AnyFact], None]:
        first = next((f for f in known if isinstance(f, PadFact) and f.how == "start"), None)
        if first and first.change["setup"] != asdict(body):
            raise InvalidError(message("refusal-key-reused"))
        return [journal.start(pad_id, Pad(body), 1, caller.now())], None

    caller.count_creation()
    await journals.change(caller, me.player, [journal.prefix(pad_id)], begin)
    token = tokens.new_token()
    if not caller.on_device:
        await documents.change(caller, "pad", pad_id, partial(_add_token, me, token))
    return PadMade(id=pad_id, token=token)


@router.get("/{id}")
async def read_pad(id: str, caller: Caller) -> PadState:
    sheet, yours = await _read(caller, id)
    return await caller.work(partial(pads.state, id, sheet, yours=yours))


@router.post("/{id}/edits")
async def edit_pad(id: str, body: PadEditRequest, caller: Caller) -> PadState:
    """Edits a scorepad. 422 for an impossible entry, and 409 if the pad changed since `version`."""
    # The step's id omits the token, so an edit that is retried on the device makes the same fact.
    step = tokens.digest(caller.key or tokens.new_token(), str(body.chosen()))[:24]

    def write(known: list[AnyFact]) -> tuple[list[AnyFact], Sheet]:
        if (sheet := journal.fold(known)) is None:
            raise NotAllowedError(message("refusal-pad-not-yours"))
        if any(isinstance(fact, PadFact) and fact.step == step for fact in known):
            return [], sheet
        if sheet.version != body.version:
            raise NotNowError(message("refusal-pad-stale"))
        if len(known) >= journal.MOST_FACTS:
            raise InvalidError(message("refusal-pad-full"))
        fact = journal.edit(id, step, sheet, body.edit, caller.now())
        return [fact], Sheet(sheet.pad.edited(body.edit), fact.version)

    if writer := await _writer(caller, id):
        sheet = await journals.change(caller, writer, [journal.prefix(id)], write)
    else:
        sheet = await documents.change(caller, "pad", id, partial(pads.edit, body, caller))
    return await caller.work(partial(pads.state, id, sheet, yours=True))


@router.post("/{id}/dismissals", 204)
async def dismiss_pad(id: str, caller: Caller) -> None:
    """Removes the pad from its player's list. The pad's link still works."""
    if (writer := await _writer(caller, id)) is None:
        raise NotAllowedError(message("refusal-pad-not-yours"))
    await caller.add_facts(
        writer, [PadFact(at=caller.now(), pad=id, step="dismiss", how="dismiss")]
    )


@router.get("/{id}/csv", openapi={"responses": {"200": {"content": {"text/csv": {}}}}})
async def export_pad(id: str, caller: Caller) -> File:
    sheet, _ = await _read(caller, id)
    data = await caller.work(partial(as_csv, pads.readable(sheet.pad)))
    return File(f"scorepad-{id[:8]}.csv", "text/csv", data)


async def adopt(caller: Caller, me: Holder, pad_id: str, guest: Sender) -> None:
    def take(old: Document) -> tuple[Any, Sheet]:
        sheet, owner = pads.read(old), {"owner": me.player, "revocations": me.owner.revocations}
        if guest.token not in old.body["tokens"] or old.body.get("owner", me.player) != me.player:
            raise NotAllowedError(message("refusal-pad-not-yours"))
        return owner | {"version": sheet.version} | old.body, sheet

    sheet = await documents.change(caller, "pad", pad_id, take)
    first = journal.start(
        pad_id.removeprefix(caller.id_prefix), sheet.pad, sheet.version, caller.now()
    )
    await caller.add_facts(me.player, [first])


async def as_own(caller: Caller, player: str, loaded: Sequence[AnyFact]) -> list[AnyFact]:
    """Returns a download's facts, with a new id for each pad that is someone else's here.

    Under the old id, followers and groups would never see what this player writes on it.
    """
    new_ids = {}
    for pad_id in {fact.pad for fact in loaded if isinstance(fact, PadFact)}:
        if not caller.on_device and (body := (await caller.read_document("pad", pad_id)).body):
            owner = body.get("owner", "")
            if player not in (each.id for each in (await caller.owners([owner])).values()):
                new_ids[pad_id] = tokens.public_id("pad", pad_id, player)
    return [
        replace(f, pad=new_ids[f.pad]) if isinstance(f, PadFact) and f.pad in new_ids else f
        for f in loaded
    ]


def _add_token(me: Holder, token: str, old: Document) -> tuple[Any, None]:
    if old.body.get("owner") != me.player:
        raise InvalidError(message("refusal-key-reused"))
    good = old.body["tokens"] if old.body["revocations"] == me.owner.revocations else []
    writers = [*good, tokens.digest(token)][-_MOST_TOKENS:]
    return old.body | {"tokens": writers, "revocations": me.owner.revocations}, None


async def _read(caller: Caller, pad_id: str) -> tuple[Sheet, bool]:
    """The pad, and whether the sender may write on it."""
    if writer := await _writer(caller, pad_id):
        facts = await caller.read_facts(writer, journal.prefix(pad_id))
        if sheet := await caller.work(partial(journal.fold, facts)):
            return sheet, True
    document = await caller.read_document("pad", pad_id)
    sheet = await caller.work(partial(pads.read, document))
    return sheet, caller.token in document.body["tokens"] and "owner" not in document.body


async def _writer(caller: Caller, pad_id: str) -> str | None:
    """Returns the id of the player who owns this pad, if the sender may write on it."""
    if not caller.token or not tokens.is_public_id(pad_id):
        return None
    if me := await caller.player_or_guest():
        has_it = await caller.read_facts(me.player, journal.prefix(pad_id) + "start")
        return me.player if has_it else None
    body = (await caller.read_document("pad", pad_id)).body or {}
    if "owner" not in body or caller.token not in body["tokens"]:
        return None
    owner = (await caller.owners([body["owner"]])).get(body["owner"])
    return owner.id if owner and owner.revocations == body["revocations"] else None
