"""A player's name, their download, and what they take over from a guest's tokens."""

from functools import partial
from typing import Any

from cowcards._runtime import names, tokens
from cowcards._runtime.daily import facts as daily_facts
from cowcards._runtime.daily.diary import diary_id
from cowcards._runtime.pads import erasure
from cowcards._runtime.players import downloads, journal
from cowcards._runtime.routes import daily, pads
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import File, Router
from cowcards._runtime.sender import Sender
from cowcards._runtime.tables import holding
from cowcards._runtime.wire import players as wire
from cowcards._runtime.wire.answers import Seated
from cowcards._runtime.wire.facts import FaceFact, NameFact, ResultFact, SignatureFact

router = Router("Players", "/api")

_FILE: dict[str, Any] = {"content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/names")
async def check_name(body: wire.NameRequest) -> wire.CheckedName:
    """Checks a name, and finds names that look like it. 422 if it is invalid. Nothing is stored."""
    key = names.match_key(body.name)
    alike = [n for n, other in enumerate(body.among) if other and names.match_key(other) == key]
    return wire.CheckedName(name=body.name, alike=alike)


@router.post("/players/{id}/edits")
async def edit_player(id: str, body: wire.PlayerEdit, caller: Caller) -> wire.PlayerState:
    """Changes the player's name or face, which also changes them in their seats and challenges."""
    await caller.player(id)
    known = await caller.read_facts(id, "name/", "face/")
    edits = journal.edits(known, body.name, body.face, caller.now())
    await caller.add_facts(id, edits, receipt=caller.receipt(body))
    return await caller.player_state(id)


@router.get("/players/{id}/data", openapi={"responses": {"200": _FILE}})
async def download_player(id: str, caller: Caller) -> File:
    """Downloads all that is stored about the player, as a JSON file with no token or phrase."""
    about = await caller.about_player(await caller.player(id))
    data = await caller.work_on_record(
        partial(downloads.write, about, await caller.read_facts(id, ""))
    )
    return File(f"cowcards-player-{id[:8]}.json", "application/json", data)


@router.post("/players/{id}/data", openapi={"requestBody": _FILE | {"required": True}})
async def load_download(id: str, caller: Caller) -> wire.Loaded:
    """Imports a download, sent as the body, and adds the facts that the player lacks.

    Imported games count once, are never rated, and count in no group.
    """
    own = (await caller.player(id)).owner
    seed, data = await daily.seed_of(caller), await caller.upload()
    facts = await caller.work_on_record(partial(downloads.read, data, seed))
    theirs = journal.person(id, facts)
    facts = [fact for fact in facts if not isinstance(fact, NameFact | FaceFact)]
    facts = await pads.as_own(caller, id, facts)
    if not own.name:
        known = await caller.read_facts(id, "face/")
        face = theirs.face if theirs.name or not own.face else None
        facts += journal.edits(known, theirs.name, face, caller.now())
    added = await caller.add_facts(id, facts) or []
    return wire.Loaded(added=len(added), games=len(journal.of_kind(ResultFact, added)))


@router.post("/players/{id}/seats", 201)
async def get_player_seat(id: str, body: wire.PlayerSeatRequest, caller: Caller) -> Seated:
    """Issues a token for the player's seat. With a guest seat's `token`, takes over that seat."""
    me, token = await caller.player(id), body.token or tokens.new_token()
    decide = partial(holding.adopt if body.token else holding.add_device, me)
    async with caller.tables.visit(body.table) as held:
        seat = await caller.tables.change(held, decide, tokens.digest(token))
    return Seated(seat=seat, token=token)


@router.post("/players/{id}/adoptions", 204)
async def adopt(id: str, body: wire.Adoption, caller: Caller) -> None:
    """Transfers a guest's scorepad, daily rows or challenges to the player."""
    me, guest = await caller.player(id), Sender(body.token, None, "")
    if body.kind == "pad":
        await pads.adopt(caller, me, body.pad, guest)
    elif body.kind == "challenges":
        await caller.add_facts(id, [SignatureFact(person=diary_id(guest))])
    else:
        diary = await daily.guest_diary(caller, diary_id(guest))
        await caller.add_facts(id, daily_facts.of_document(diary, await daily.seed_of(caller)))


@router.post("/players/{id}/pad-erasures", 204)
async def erase_from_pads(id: str, body: wire.NamesToErase, caller: Caller) -> None:
    """Erases these names from the player's scorepads, as when someone leaves a shared device."""
    await caller.player(id)
    facts, called = await caller.read_facts(id, "pad/"), list(filter(None, body.names))
    await caller.replace_facts(id, await caller.work(partial(erasure.by_name, facts, called)))
