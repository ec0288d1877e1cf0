"""`cowcards solve`."""

from typing import Annotated

import typer

from cowcards._cli.options import ColoursOption, fail


def solve(
    clues: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SSHD=1,1 …]", help="Each guess, then its reds and its blues."),
    ] = None,
    colours: ColoursOption = False,
) -> None:
    """Show the Cows & Chickens rows still possible, and the best next guess."""
    from cowcards._hosts.terminal.chickens_screen import ChickensScreen
    from cowcards._hosts.terminal.solving import read_clues, show_solution
    from cowcards._hosts.terminal.terminal import Terminal

    try:
        read = read_clues(clues or [])
    except ValueError as reason:
        fail(str(reason))
    if not show_solution(Terminal(), ChickensScreen("colours" if colours else "suits"), read):
        raise typer.Exit(1)
