"""`cowcards solve`."""

from typing import Annotated

import typer

from cowcards._cli import options
from cowcards._text import say


def solve(
    clues: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SSHD=1,1 …]", help=say("usage-clues")),
    ] = None,
    board: options.BoardOption = None,
    places: options.PlacesOption = None,
    suits: options.SuitsOption = None,
    guesses: options.GuessesOption = None,
    repeats: options.RepeatsOption = None,
    strict: options.StrictOption = False,
    colours: options.ColoursOption = False,
) -> None:
    from cowcards._hosts.terminal.chickens_screen import ChickensScreen
    from cowcards._hosts.terminal.solving import read_clues, show_solution
    from cowcards._hosts.terminal.terminal import Terminal

    size = options.parse_board(board, places=places, suits=suits, guesses=guesses, repeats=repeats)
    try:
        read = read_clues(clues or [], size)
    except ValueError as reason:
        options.fail(str(reason))
    if not show_solution(
        Terminal(), ChickensScreen(options.look_notes(colours)), read, size, strict
    ):
        raise typer.Exit(1)
