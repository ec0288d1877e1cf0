"""Making a player, bringing them to another device, and shutting a device out."""

from collections.abc import Callable

import sqlalchemy as sa
from fastapi import Response

from cowcards._hosts.server import player_cookies
from cowcards._hosts.server.callers import Caller, FromCaller, new_router, reply
from cowcards._hosts.server.players import Act
from cowcards._runtime import tokens
from cowcards._runtime.players import phrases
from cowcards._runtime.players.limits import LINK_SECONDS
from cowcards._runtime.wire import players as wire
from cowcards._storage.errors import RaceError
from cowcards._storage.players import accounts, arrivals, devices, journal
from cowcards._storage.players.arrivals import Arrival

router = new_router("Players")


@router.post("/api/players", status_code=201, response_model=wire.PlayerAccess)
async def create_player(body: wire.NewPlayer, caller: FromCaller) -> Response:
    caller.services.limits.new_player(caller.address)
    return await _admit(caller, body, lambda db, arrival: arrivals.create(db, body, arrival))


@router.post("/api/players/{id}/links", status_code=201, response_model=wire.PlayerLink)
async def issue_player_link(id: str, caller: FromCaller) -> Response:
    """Issues a link that adds one more device to the player.

    The link lasts ten minutes, and replaces any earlier link.
    """
    secret, expires = _new_secret(caller), round(caller.now()) + LINK_SECONDS

    def issue(act: Act) -> float:
        if not act.repeat:
            accounts.change(act.db, id, link=tokens.digest(secret), link_expires=expires)
        return float(accounts.read(act.db, id).link_expires)

    until = await caller.act(id, None, issue)
    link = caller.services.network.link(caller.request, f"/me#link={secret}")
    return reply(wire.PlayerLink(**link, secret=secret, expires=until), 201)


@router.post("/api/device/link", status_code=201, response_model=wire.PlayerAccess)
async def redeem_player_link(body: wire.RedeemLink, caller: FromCaller) -> Response:
    link = tokens.digest(body.secret.strip())
    return await _admit(caller, body, lambda db, arrival: arrivals.redeem_link(db, link, arrival))


@router.post("/api/players/{id}/phrases", status_code=201, response_model=wire.Phrase)
async def issue_phrase(id: str, caller: FromCaller) -> Response:
    """Issues a new recovery phrase, which replaces any earlier phrase."""
    phrase = phrases.from_secret(_new_secret(caller))

    def issue(act: Act) -> None:
        if not act.repeat:
            accounts.change(act.db, id, phrase=phrases.digest(phrase))

    await caller.act(id, None, issue)
    return reply(wire.Phrase(phrase=phrase), 201)


@router.post("/api/device/phrase", status_code=201, response_model=wire.PlayerAccess)
async def recover_player(body: wire.Recover, caller: FromCaller) -> Response:
    """Adds this device to the player who has this recovery phrase.

    422 says which word is misspelt. Wrong phrases are rate-limited.
    """
    phrase, tries = phrases.digest(body.phrase), caller.services.limits.phrase_tries
    tries.spend(caller.subnet)
    answer = await _admit(caller, body, lambda db, arrival: arrivals.recover(db, phrase, arrival))
    tries.refund(caller.subnet)
    return answer


@router.get("/api/players/{id}/devices", response_model=wire.Devices)
async def read_devices(id: str, caller: FromCaller) -> Response:
    listed = await caller.read_as(id, lambda db, me: devices.listed(db, me.id, me.device))
    return reply(wire.Devices(devices=listed))


@router.delete("/api/players/{id}/devices/{device}", status_code=204)
async def shut_device_out(id: str, device: str, caller: FromCaller) -> None:
    """Revokes a device's token, and all access that the device got with that token.

    Unless it is your own device, this also revokes the recovery phrase.
    """

    def shut_out(act: Act) -> None:
        now = caller.now()
        journal.add(act.db, id, [devices.shutting_out(act.db, act.me, device, now)], now)

    await caller.act(id, None, shut_out)
    await caller.services.players.changed(id)


def _new_secret(caller: Caller) -> str:
    """Derives a secret from the request,
    so that a repeat gets the same secret without storing it."""
    return tokens.digest(caller.raw_token or "", caller.path, caller.key or tokens.new_token())


async def _admit(
    caller: Caller,
    body: wire.FromDevice,
    admit: Callable[[sa.Connection, Arrival], wire.PlayerAccess],
) -> Response:
    key, services = caller.key or tokens.new_token(), caller.services
    arrival = Arrival(body.label, key, caller.secret_receipt(body), caller.now())
    try:
        access = await services.database.write(lambda db: admit(db, arrival))
    except RaceError:  # the same request reached another process first
        access = await services.database.write(lambda db: admit(db, arrival))
    await services.players.changed(access["id"])  # an old device may have been evicted
    response = reply(access, 201)
    player_cookies.write(response, caller, access["id"], access["token"])
    return response
