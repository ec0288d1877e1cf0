"""`cowcards backup` and `cowcards copy`, and what they share with `cowcards serve`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cowcards._cli.options import DatabaseOption, fail
from cowcards._folders import data_folder
from cowcards._storage.errors import OpenError
from cowcards._text import say


def database_url(chosen: str | None) -> str:
    return chosen or str(data_folder() / "tables.db")


@contextmanager
def failing_on_open_error() -> Iterator[None]:
    try:
        yield
    except OpenError as error:
        fail(str(error))


def backup(
    file: Annotated[Path, typer.Argument(help=say("server-help-backup-file"))],
    database: DatabaseOption = None,
) -> None:
    from cowcards._storage import upkeep

    with failing_on_open_error():
        upkeep.back_up(database_url(database), file.expanduser())
    print(say("server-backed-up", file=str(file)))


def copy(
    target: Annotated[str, typer.Argument(metavar="URL", help=say("server-help-copy-target"))],
    database: DatabaseOption = None,
) -> None:
    from cowcards._storage import upkeep

    with failing_on_open_error():
        rows = upkeep.copy(database_url(database), target)
    print(say("server-copied", tables=rows["tables"], replays=rows["replays"]))
