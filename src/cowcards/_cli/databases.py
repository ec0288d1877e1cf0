"""`cowcards backup` and `cowcards copy`."""

from pathlib import Path
from typing import Annotated

import typer

from cowcards._cli.options import DatabaseOption, fail
from cowcards._words import counted


def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")],
    database: DatabaseOption = None,
) -> None:
    """Back a SQLite database up, even while a server is using it."""
    from cowcards._storage import upkeep
    from cowcards._storage.connect import default_url
    from cowcards._storage.errors import OpenError

    try:
        upkeep.back_up(database or default_url(), file.expanduser())
    except OpenError as error:
        fail(str(error))
    print(f"Backed up to {file}. To restore, serve a copy of that file with --database.")


def copy(
    target: Annotated[str, typer.Argument(metavar="URL", help="An empty postgresql://… database.")],
    database: DatabaseOption = None,
) -> None:
    """Copy a SQLite installation into PostgreSQL. Stop its server first."""
    from cowcards._storage import upkeep
    from cowcards._storage.connect import default_url
    from cowcards._storage.errors import OpenError

    try:
        rows = upkeep.copy(database or default_url(), target)
    except OpenError as error:
        fail(str(error))
    print(
        f"Copied {counted(rows['tables'], 'table')} and {counted(rows['replays'], 'replay')}, "
        "with every scorepad and daily streak."
    )
