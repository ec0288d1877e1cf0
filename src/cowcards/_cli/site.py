"""`cowcards site`."""

from pathlib import Path
from typing import Annotated

import typer

from cowcards._cli.options import fail
from cowcards._cli.serve import server_address
from cowcards._text import say

_SERVER = typer.Option(metavar="URL", callback=server_address, help=say("site-help-server"))
_CONTACT = typer.Option(metavar="TEXT", envvar="COWCARDS_CONTACT", help=say("server-help-contact"))


def site(
    folder: Annotated[Path, typer.Argument(help=say("site-help-folder"))],
    server: Annotated[str | None, _SERVER] = None,
    contact: Annotated[str | None, _CONTACT] = None,
) -> None:
    from cowcards import _engine
    from cowcards._hosts.server.page.static_site import FolderError, files_written_to, write_site

    try:
        files_written_to(folder)  # check the folder before the slow engine build
        if not _engine.find():
            print(say("engine-building"), flush=True)
        write_site(folder, _engine.build(), server, contact)
    except (FolderError, _engine.EngineError) as error:
        fail(str(error))
    except OSError as error:
        fail(say("site-cant-write", folder=str(folder), cause=str(error)))
    print(say("site-written", folder=str(folder)))
