"""`cowcards players`: a host's help for the players in a database, even while it is served."""

import asyncio
import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from typing import Annotated
from urllib.parse import urlsplit

import sqlalchemy as sa
import typer

from cowcards._cli.databases import YesOption, confirm, database_url, failing_on_open_error
from cowcards._cli.options import DatabaseOption, fail
from cowcards._cli.serve import USUAL_PORT, server_address
from cowcards._hosts.terminal.terminal import plain
from cowcards._runtime.names import tidy_name
from cowcards._runtime.refusals import RefusalError
from cowcards._storage import bus, connect
from cowcards._storage.errors import InUseError, UnavailableError
from cowcards._storage.players import accounts, host_changes, hosting, personal_data
from cowcards._storage.sole_server import is_served, sole_server
from cowcards._text import say

players = typer.Typer(no_args_is_help=True)

_PATIENCE_SECONDS = 30

Id = Annotated[str, typer.Argument(metavar="ID", help=say("server-help-players-id"))]
_PUBLIC_URL = typer.Option(
    metavar="URL",
    envvar="COWCARDS_PUBLIC_URL",
    callback=server_address,
    help=say("server-help-public-url"),
)


@players.command("list", help=say("server-help-players-list"))
def list_players(
    as_json: Annotated[bool, typer.Option("--json", help=say("server-help-players-json"))] = False,
    database: DatabaseOption = None,
) -> None:
    with _opened(database) as engine, engine.begin() as db:
        found = hosting.listed(db)
    if as_json:
        print(json.dumps(found, indent=1))
        return
    for each in found:
        seen = f"{datetime.fromtimestamp(each['last_seen']).astimezone():%Y-%m-%d %H:%M}"
        groups = ", ".join(
            f"{group['name']} ({group['nickname']})" if group["nickname"] else group["name"]
            for group in each["groups"]
        )
        print(each["id"], seen, f"{_shown(each['name']):24}  {plain(groups)}".rstrip(), sep="  ")
    name = connect.name_of(database_url(database))
    print(say("server-players-count", count=len(found), database=name), file=sys.stderr)


@players.command(help=say("server-help-players-rename"))
def rename(id: Id, name: str, database: DatabaseOption = None) -> None:
    try:
        name = tidy_name(name)
    except ValueError as error:
        fail(str(error))
    with _opened(database) as engine:
        with engine.begin() as db:
            player = hosting.lock(db, id)
            old = _shown(accounts.read(db, player).name)
            hosting.rename(db, player, name, time.time())
            change = host_changes.add(db, accounts.every_id(db, player), time.time())
        _await_server(engine, database, change)
    print(say("server-players-renamed", old=old, name=plain(name)))


@players.command(help=say("server-help-players-link"))
def link(
    id: Id, public_url: Annotated[str | None, _PUBLIC_URL] = None, database: DatabaseOption = None
) -> None:
    import segno

    from cowcards._hosts.server.network import is_own_machine

    with _opened(database) as engine:
        with engine.begin() as db:
            player = hosting.lock(db, id)
            name = _shown(accounts.read(db, player).name)
            secret = hosting.issue_link(db, player, time.time())
            # A server notes its address as it applies a change.
            change = None if public_url else host_changes.add(db, [player], time.time())
        if change:
            _await_server(engine, database, change)
        with engine.begin() as db:
            start = public_url or host_changes.server_url(db) or f"http://127.0.0.1:{USUAL_PORT}"
    url = f"{start}/me#link={secret}"
    print(url, flush=True)
    if is_own_machine(urlsplit(url).hostname):
        print(say("server-players-link-local"), file=sys.stderr)
    elif sys.stdout.isatty():
        with suppress(UnicodeError):
            segno.make(url).terminal(compact=True)
    print(say("server-players-link-note", name=name), file=sys.stderr)


@players.command(help=say("server-help-players-export"))
def export(id: Id, database: DatabaseOption = None) -> None:
    with _opened(database) as engine, engine.begin() as db:
        data = hosting.download(db, hosting.lock(db, id))
    sys.stdout.buffer.write(data)


@players.command(help=say("server-help-players-erase"))
def erase(id: Id, yes: YesOption = False, database: DatabaseOption = None) -> None:
    with _opened(database) as engine:
        with engine.begin() as db:
            name = _shown(accounts.read(db, player := hosting.lock(db, id)).name)
        if not yes:
            confirm(say("server-players-erase-question", name=name))
        with engine.begin() as db:
            places = personal_data.unindexed_places(db, player)
        with engine.begin() as db:
            ids = accounts.every_id(db, player := hosting.lock(db, id))
            personal_data.delete(db, player, places)
            change = host_changes.add(db, ids, time.time())
        if not _await_server(engine, database, change):
            _apply_without_server(database_url(database))
    print(say("server-players-erased", name=name))


def _shown(name: str | None) -> str:
    return plain(name or say("server-players-unnamed"))


@contextmanager
def _opened(database: str | None) -> Iterator[sa.Engine]:
    """Yields an engine on an existing database. A failure exits with a sentence."""
    url = database_url(database)
    with failing_on_open_error():
        if not connect.exists(url):
            fail(say("server-backup-no-source", source=connect.name_of(url)))
        engine = connect.open_engine(url)
        try:
            yield engine
        except (RefusalError, UnavailableError) as error:
            fail(str(error))
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            fail(say("server-cant-open", database=connect.name_of(url), cause=cause))
        finally:
            engine.dispose()


def _await_server(engine: sa.Engine, database: str | None, change: str) -> bool:
    """Waits until a running server has applied the change. Returns False if none is running."""
    file, give_up = (
        connect.sqlite_file(database_url(database)),
        time.monotonic() + _PATIENCE_SECONDS,
    )
    while time.monotonic() < give_up:
        with engine.begin() as db:
            if change not in host_changes.pending(db):
                return True
            if not (is_served(file) if file else bus.any_serving(db)):
                return False
        time.sleep(0.1)
    print(say("server-players-unconfirmed"), file=sys.stderr)
    return True


def _apply_without_server(url: str) -> None:
    """Only a server writes tables' logs, so one runs here for a moment, with no port."""
    from cowcards._hosts.server.options import Options
    from cowcards._hosts.server.services import Services

    async def apply() -> None:
        services = Services(Options(database=url))
        try:
            await services.start()
            await services.host_changes.apply()
        finally:
            await services.close()

    file = connect.sqlite_file(url)
    # A server that has started meanwhile will apply the change itself.
    with suppress(InUseError), sole_server(file, "cowcards players") if file else nullcontext():
        asyncio.run(apply())
