"""`cowcards solve`."""

from typing import Annotated

import typer

from cowcards._cli.options import ColoursOption, fail, look
from cowcards._text import say


def solve(
    clues: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SSHD=1,1 …]", help=say("usage-clues")),
    ] = None,
    colours: ColoursOption = False,
) -> None:
    from cowcards._hosts.terminal.chickens_screen import ChickensScreen
    from cowcards._hosts.terminal.solving import read_clues, show_solution
    from cowcards._hosts.terminal.terminal import Terminal

    try:
        read = read_clues(clues or [])
    except ValueError as reason:
        fail(str(reason))
    if not show_solution(Terminal(), ChickensScreen(look(colours)), read):
        raise typer.Exit(1)
