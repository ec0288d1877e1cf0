"""Takes a seat at a server's table, and keeps its token so that the same link returns to it."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from cowcards._folders import data_folder
from cowcards._hosts.terminal import remote
from cowcards._hosts.terminal.links import TableLink
from cowcards._hosts.terminal.remote import RefusedError
from cowcards._hosts.terminal.screens import SCREENS
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._text import say

_RETRY_FOR_SECONDS = 3
_UNPROCESSABLE = 422
_WRONG_TOKEN = (401, 403)


class TableAccess(NamedTuple):
    """A table, and this player's token for it. A spectator has none."""

    server: str
    table: str
    game: str
    token: str | None = None
    former_server: str | None = None
    """The link's address, if this same server now redirects from it."""
    keeper: str = ""
    """The bot that keeps this seat, so that its token is stored apart from people's tokens."""

    @property
    def api(self) -> str:
        return f"{self.server}/api/tables/{self.table}"

    @property
    def link(self) -> str:
        return f"{self.server}/t/{self.table}"


def _table_with_code(link: TableLink) -> str:
    found = remote.request(f"{link.server}/api/codes/{link.code}")
    if "night" in found:
        raise RefusedError(say("terminal-night-code", link=f"{link.server}/n/{found['id']}"))
    return str(found["id"])


def find_table(link: TableLink) -> TableAccess:
    try:
        table = link.table or _table_with_code(link)
        state, address = remote.exchange(f"{link.server}/api/tables/{table}")
        game = state["game"]
    except (LookupError, TypeError):
        raise RefusedError(say("terminal-not-a-server", host=link.server)) from None
    if game not in SCREENS:
        raise RefusedError(say("terminal-unknown-game"))
    server = address.rpartition("/api/tables/")[0] or link.server
    if remote.same_server(link.server, server):
        return TableAccess(server, table, game, former_server=link.server)
    if link.seat_pass:
        raise remote.moved_away(link.server, server)
    return TableAccess(server, table, game)


def take_seat(
    terminal: Terminal,
    access: TableAccess,
    name: str | None,
    seat_pass: str | None,
    *,
    program: bool = False,
) -> TableAccess:
    """Return to a kept seat, or take an open one; with neither, a person watches."""
    if seat_pass:
        seated = remote.request(
            f"{access.api}/passes/redeem", {"secret": seat_pass}, retry_for=_RETRY_FOR_SECONDS
        )
        return _keep(terminal, access._replace(token=seated["token"]))
    if kept := _kept_seat(access, None if access.keeper else name):
        terminal.say(say("terminal-seat-back" if name else "terminal-seat-back-unnamed"))
        return kept
    if not any(seat["kind"] == "open" for seat in remote.request(access.api)["seats"]):
        if program:
            raise RefusedError(say("terminal-bot-no-seat"))
        terminal.refuse(say("terminal-seats-taken"))
        return access
    while True:
        try:
            body = {"name": name or terminal.ask(say("terminal-your-name")), "program": program}
            seated = remote.request(f"{access.api}/seats", body, retry_for=_RETRY_FOR_SECONDS)
        except RefusedError as refusal:
            if name or refusal.status != _UNPROCESSABLE:
                raise
            terminal.refuse(refusal)
        else:
            return _keep(terminal, access._replace(token=seated["token"]))


@contextmanager
def take_bots_seat(terminal: Terminal, access: TableAccess, name: str) -> Iterator[TableAccess]:
    """Seats a bot. A restarted bot returns to its seat, but a second running copy takes another."""
    with ExitStack() as stack:
        with suppress(OSError):  # `_keep` reports a folder that can't be written
            for copy in count(1):
                access = access._replace(keeper=f"{_digest(name)}-{copy}")
                _folder(access).mkdir(parents=True, exist_ok=True)
                with suppress(Timeout):
                    stack.enter_context(FileLock(_folder(access) / "running", blocking=False))
                    break
        yield take_seat(terminal, access, name, None, program=True)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:24]


def _folder(access: TableAccess) -> Path:
    # Keyed by the server too, so that a token is only ever sent to the server that gave it.
    return data_folder() / "seats" / _digest(access.api) / access.keeper


def _keep(terminal: Terminal, access: TableAccess) -> TableAccess:
    path = _folder(access) / f"{_digest(access.token or '')}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            json.dump({"version": 1, "token": access.token}, file)
    except OSError as fault:
        folder, cause = str(path.parent), str(fault.strerror)
        terminal.refuse(say("terminal-seat-not-kept", folder=folder, cause=cause))
    return access


def _kept_seat(access: TableAccess, name: str | None) -> TableAccess | None:
    folders = {
        _folder(access),
        _folder(access._replace(server=access.former_server or access.server)),
    }
    for path in sorted(path for folder in folders for path in folder.glob("*.json")):
        try:
            token = json.loads(path.read_bytes())["token"]
            state = remote.request(access.api, token=token)
        except (OSError, ValueError, LookupError, TypeError):
            continue
        except RefusedError as refusal:
            if refusal.status not in _WRONG_TOKEN:
                raise
            continue
        if (seat := state["you"]["seat"]) is None:
            continue
        if name is None or state["seats"][seat]["name"].casefold() == name.strip().casefold():
            return access._replace(token=token)
    return None
