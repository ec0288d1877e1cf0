"""`cowcards backup`, `restore` and `copy`, and what the host's commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from cowcards._cli.options import DatabaseOption, fail
from cowcards._folders import data_folder
from cowcards._storage.errors import OpenError
from cowcards._text import say

YesOption = Annotated[bool, typer.Option("--yes", help=say("server-help-yes"))]


def database_url(chosen: str | None) -> str:
    return chosen or str(data_folder() / "tables.db")


@contextmanager
def failing_on_open_error() -> Iterator[None]:
    try:
        yield
    except OpenError as error:
        fail(str(error))


def confirm(question: str) -> None:
    """Exits unless the host types yes."""
    with suppress(EOFError):
        if input(f"{question} ").strip().lower() in ("y", "yes"):
            return
    fail(say("server-not-confirmed"))


def backup(
    file: Annotated[Path, typer.Argument(help=say("server-help-backup-file"))],
    database: DatabaseOption = None,
) -> None:
    from cowcards._storage import connect, upkeep
    from cowcards._storage.sole_server import is_served

    url = database_url(database)
    with failing_on_open_error():
        upkeep.back_up(url, file.expanduser())
    source = connect.name_of(url)
    print(say("server-backed-up", source=source, file=str(file)))
    if not is_served(Path(source)):
        print(say("server-backup-unserved"), file=sys.stderr)


def restore(
    file: Annotated[Path, typer.Argument(help=say("server-help-restore-file"))],
    database: DatabaseOption = None,
    yes: YesOption = False,
) -> None:
    from cowcards._storage import connect, restoring

    def ask() -> None:
        if not yes:
            confirm(say("server-restore-question", database=name, file=str(file)))

    url = database_url(database)
    with failing_on_open_error():
        name = connect.name_of(url)
        kept = restoring.restore(file.expanduser(), url, ask)
    print(say("server-restored", database=name, file=str(file)))
    if kept:
        print(say("server-restore-kept", file=str(kept)))


def copy(
    target: Annotated[str, typer.Argument(metavar="URL", help=say("server-help-copy-target"))],
    database: DatabaseOption = None,
) -> None:
    from cowcards._storage import upkeep

    with failing_on_open_error():
        rows = upkeep.copy(database_url(database), target)
    print(say("server-copied", tables=rows["tables"], replays=rows["replays"]))
