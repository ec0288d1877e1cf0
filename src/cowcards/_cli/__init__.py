"""The `cowcards` command. Each subcommand has a module, and imports heavy things only when run."""

import io
import sys
from typing import Annotated

import typer

from cowcards._cli.databases import backup, copy
from cowcards._cli.join import join
from cowcards._cli.play import play
from cowcards._cli.replay import replay, review
from cowcards._cli.serve import open_game, serve
from cowcards._cli.simulate import simulate
from cowcards._cli.solve import solve

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks can print local variables, hands included
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(play, name="play")
for command in (join, replay, review, solve, simulate, serve, backup, copy):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if not wanted:
        return
    from importlib.metadata import version

    from cowcards.cowbell import COMPILED

    core = "compiled" if COMPILED else "uncompiled; install with a C compiler for stronger bots"
    print(f"cowcards {version('cowcards')} (core: {core})")
    raise typer.Exit


@app.callback(invoke_without_command=True)
def cowcards(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the core is compiled.",
        ),
    ] = False,
) -> None:
    """Play COWBELL and Cows & Chickens. With no command, opens the game in your browser."""
    if context.invoked_subcommand is None:
        open_game()


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a suit in an ASCII terminal is no reason to stop
    app(prog_name="cowcards")
