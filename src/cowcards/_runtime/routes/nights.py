"""Game nights. A night that is hosted on a device can use only real decks."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.documents import Document
from cowcards._runtime.nights import access, entries, play, render, requests
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.pads.journal import Sheet
from cowcards._runtime.refusals import (
    DamagedError,
    InvalidError,
    NotFoundError,
    WrongTokenError,
)
from cowcards._runtime.routes import documents, night_logs
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.night_logs import Loaded
from cowcards._runtime.routes.router import Router
from cowcards._runtime.wire import nights as wire
from cowcards._runtime.wire.answers import Created
from cowcards._runtime.wire.pads import PadEditRequest, PadState, SetUp
from cowcards._runtime.wire.requests import RedeemPass, RolesRequest
from cowcards._text import message

router = Router("Game nights", "/api/nights")


@router.post("", 201)
async def create_night(body: wire.NewNight, caller: Caller) -> Created:
    """Creates a game night. With a player's token, all that player's devices can organise it."""
    return await create(body, caller, group=None)


@router.get("/{id}")
async def read_night(id: str, caller: Caller) -> wire.NightState:
    """Returns the night. With the token of an entrant or their player, it includes their `seat`."""
    loaded = await night_logs.load(caller, id)
    role = await _role(caller, loaded, caller.raw_token)
    if caller.raw_token and role == render.SPECTATOR:
        raise WrongTokenError(message("organiser-no-role"))
    return render.state(loaded.night, loaded.progress, role)


@router.post("/{id}/roles")
async def find_night_roles(id: str, body: RolesRequest, caller: Caller) -> wire.NightRoles:
    """Returns the night, and the role that each of a device's tokens has in it."""
    loaded = await night_logs.load(caller, id)
    roles = [await _role(caller, loaded, token) for token in body.tokens]
    return {"night": render.state(loaded.night, loaded.progress), "roles": roles}


@router.post("/{id}/entrants", 201)
async def enter_night(id: str, body: wire.NewEntrant, caller: Caller) -> wire.Entered:
    """Joins the night. A latecomer sits in the next round. 409 if the night is full or over."""
    token, holder = tokens.new_token(), await caller.holder(body.player)
    request = replace(body, phone=False) if caller.on_device else body
    join = partial(requests.join, request, tokens.digest(token), holder)
    return {
        "id": await night_logs.change(caller, id, caller.secret_receipt(body), join),
        "token": token,
    }


@router.post("/{id}/commands")
async def run_night_command(id: str, body: wire.NightCommand, caller: Caller) -> wire.NightState:
    if caller.on_device and isinstance(body, wire.SetPhone):
        body = replace(body, phone=False)
    await night_logs.change(caller, id, caller.receipt(body), partial(requests.run, body))
    loaded = await night_logs.load(caller, id)
    return render.state(
        loaded.night, loaded.progress, await _role(caller, loaded, caller.raw_token)
    )


@router.post("/{id}/passes/redeem", 201)
async def redeem_night_pass(id: str, body: RedeemPass, caller: Caller) -> wire.Entered:
    """Moves an entrant to this phone, and revokes their earlier tokens."""
    token = tokens.new_token()
    redeem = partial(requests.redeem_pass, tokens.digest(body.secret), tokens.digest(token))
    return {
        "id": await night_logs.change(caller, id, caller.secret_receipt(body), redeem),
        "token": token,
    }


@router.get("/{id}/pads/{pad}")
async def read_night_pad(id: str, pad: str, caller: Caller) -> PadState:
    loaded = await night_logs.load(caller, id, pad)
    sitting = requests.deck_sitting(loaded.night, pad)
    who = await night_logs.visitor(caller, loaded, caller.raw_token)
    yours = who.host or (who.entrant is not None and who.entrant.id in sitting.entrants)
    return await documents.ask(
        caller, "pad", pad, lambda d: pads.state(pad, pads.read(d), yours=yours)
    )


@router.post("/{id}/pads/{pad}/edits")
async def edit_night_pad(id: str, pad: str, body: PadEditRequest, caller: Caller) -> PadState:
    """Edits a real-deck table's scorepad, as the organiser or as someone at that table.

    A correction still counts if it is made in a later round.
    """
    loaded = await night_logs.load(caller, id)
    who = await night_logs.visitor(caller, loaded, caller.raw_token)
    asked = loaded.begin_change(caller.now(), who)
    asked.pad_sitting(pad)
    asked.require_room()
    if isinstance(body.edit, SetUp):
        raise InvalidError(message("organiser-pad-setup"))

    def write(old: Document) -> tuple[Any, Sheet]:
        return pads.write(body, caller.receipt(body), old)

    sheet = await documents.change(caller, "pad", pad, write)
    await night_logs.load(caller, id, pad)
    return await caller.work(partial(pads.state, pad, sheet, yours=True))


async def create(body: wire.NewNight, caller: Caller, group: str | None) -> Created:
    caller.count_creation()
    receipt, token = caller.secret_receipt(body), tokens.new_token()
    holder = await caller.player_or_guest()
    night_id = caller.id_prefix + tokens.public_id("night", receipt.key if receipt else token)
    more = {"token": tokens.digest(token), "group": group, **access.holder_fields(holder)}
    more |= receipt._asdict() if receipt else {}
    while not (old := await caller.read_document("night", night_id)).version:
        code = None if caller.on_device else tokens.new_night_code()
        night = entries.created(
            night_id, requests.first_entry(body, caller.now(), code=code, **more)
        )
        # This also fails if another night has the code.
        if await caller.write_document("night", night_id, old, entries.body(night)):
            return Created(id=night_id, host_token=token)
    again = partial(requests.create_again, tokens.digest(token), holder)
    await night_logs.change(caller, night_id, receipt, again)
    return Created(id=night_id, host_token=token)


async def _role(caller: Caller, loaded: Loaded, token: str | None) -> wire.NightRole:
    who, current = await night_logs.visitor(caller, loaded, token), loaded.night.current
    if who.entrant is None:
        return {"host": who.host, "entrant": None, "seat": None}
    role = wire.NightRole(host=who.host, entrant=who.entrant.id, seat=None)
    if current and (sitting := current.sitting_of(who.entrant.id)) and not sitting.deck:
        # The seat token is derived from the entrant's token,
        # so that every request gets the same one.
        seat_token = tokens.digest("seat", token or "", sitting.key)
        seat = sitting.entrants.index(who.entrant.id)
        with suppress(NotFoundError, DamagedError):
            async with caller.tables.visit(sitting.table_id) as held:
                admit = partial(play.admit, seat, tokens.digest(seat_token), who.grant)
                await caller.tables.change(held, admit)
            role["seat"] = {"table": sitting.table_id, "token": seat_token}
    return role
