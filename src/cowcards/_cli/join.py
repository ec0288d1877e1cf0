"""`cowcards join`."""

from typing import Annotated

import typer

from cowcards._cli.options import ColoursOption, look
from cowcards._text import say


def join(
    link: Annotated[str, typer.Argument(help=say("usage-link"))],
    name: Annotated[str | None, typer.Option(help=say("usage-name"))] = None,
    watch: Annotated[bool, typer.Option("--watch", help=say("usage-watch"))] = False,
    colours: ColoursOption = False,
) -> None:
    from cowcards._hosts.terminal import joined

    raise typer.Exit(joined.play(link, name, look(colours), watch=watch))
