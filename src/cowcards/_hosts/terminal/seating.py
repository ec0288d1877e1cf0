"""Takes a seat at a server's table, and keeps its token so that the same link returns to it."""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cowcards._folders import data_folder
from cowcards._hosts.terminal.remote import (
    Link,
    RefusedError,
    locate,
    moved_away,
    request,
    same_server,
)
from cowcards._hosts.terminal.terminal import Terminal

_PATIENCE = 3
_UNPROCESSABLE = 422
_WRONG_TOKEN = (401, 403)


class Place(NamedTuple):
    """A table, and this player's token for it. A spectator has none."""

    server: str
    table: str
    game: str
    token: str | None = None
    former_server: str | None = None
    """The link's address, if this same server now redirects from it."""

    @property
    def api(self) -> str:
        return f"{self.server}/api/tables/{self.table}"

    @property
    def link(self) -> str:
        return f"{self.server}/t/{self.table}"


def find_table(link: Link) -> Place:
    try:
        table = link.table or request(f"{link.server}/api/codes/{link.code}")["id"]
        state, address = locate(f"{link.server}/api/tables/{table}")
        game = state["game"]
    except (LookupError, TypeError):
        raise RefusedError(f"{link.server} is not a cowcards server.") from None
    if game not in ("cowbell", "chickens"):
        raise RefusedError("That table plays a game that this cowcards doesn't know. Upgrade it.")
    server = address.rpartition("/api/tables/")[0] or link.server
    if same_server(link.server, server):
        return Place(server, table, game, former_server=link.server)
    if link.seat_pass:
        raise moved_away(link.server, server)
    return Place(server, table, game)


def take_seat(terminal: Terminal, place: Place, name: str | None, seat_pass: str | None) -> Place:
    """Return to a kept seat, or take an open one; with neither, watch."""
    if seat_pass:
        seated = request(f"{place.api}/passes/redeem", {"secret": seat_pass}, patience=_PATIENCE)
        return _keep(terminal, place._replace(token=seated["token"]))
    if kept := _kept_seat(place, name):
        terminal.say("Back in your seat." + ("" if name else " To take another, use --name."))
        return kept
    if not any(seat["kind"] == "open" for seat in request(place.api)["seats"]):
        terminal.refuse("Every seat is taken, so you are watching.")
        return place
    while True:
        try:
            body = {"name": name or terminal.ask("Your name:")}
            seated = request(f"{place.api}/seats", body, patience=_PATIENCE)
        except RefusedError as refusal:
            if name or refusal.status != _UNPROCESSABLE:
                raise
            terminal.refuse(refusal)
        else:
            return _keep(terminal, place._replace(token=seated["token"]))


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:24]


def _folder(place: Place) -> Path:
    # Keyed by the server too, so that a token is only ever sent to the server that gave it.
    return data_folder() / "seats" / _digest(place.api)


def _keep(terminal: Terminal, place: Place) -> Place:
    path = _folder(place) / f"{_digest(place.token or '')}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            json.dump({"version": 1, "token": place.token}, file)
    except OSError as fault:
        terminal.refuse(f"Can't note your seat in {path.parent}: {fault.strerror}. Don't quit.")
    return place


def _kept_seat(place: Place, name: str | None) -> Place | None:
    folders = {_folder(place), _folder(place._replace(server=place.former_server or place.server))}
    for path in sorted(path for folder in folders for path in folder.glob("*.json")):
        try:
            token = json.loads(path.read_bytes())["token"]
            state = request(place.api, token=token)
        except (OSError, ValueError, LookupError, TypeError):
            continue
        except RefusedError as refusal:
            if refusal.status not in _WRONG_TOKEN:
                raise
            continue
        if (seat := state["you"]["seat"]) is None:
            continue
        if name is None or state["seats"][seat]["name"].casefold() == name.strip().casefold():
            return place._replace(token=token)
    return None
