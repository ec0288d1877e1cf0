"""Lists the subcommands, and loads only the one that is run."""

from collections.abc import Collection
from importlib import import_module
from typing import Annotated

import typer

from cowcards._text import languages, listed, say

MODULES = {
    "join": "join",
    "replay": "replay",
    "review": "replay",
    "solve": "solve",
    "simulate": "simulate",
    "league": "league",
    "repeat": "repeat",
    "serve": "serve",
    "engine": "engine",
    "backup": "databases",
    "restore": "databases",
    "players": "hosted_players",
    "copy": "databases",
    "site": "site",
    "play": "play",
}
"""Each subcommand, and the module that has a function or a `Typer` of that name."""


def make_app(arguments: Collection[str]) -> typer.Typer:
    """Loads the subcommand named in `arguments`. The others get only their line in the help."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,  # its tracebacks can print local variables, hands included
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True, help=say("cli-help"))(cowcards)
    for name, module in MODULES.items():
        command = _not_loaded
        if name in arguments:
            command = getattr(import_module(f"cowcards._cli.{module}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=say(f"cli-help-{name}"))
        else:
            app.command(name, help=say(f"cli-help-{name}"))(command)
    return app


def _not_loaded() -> None:
    raise NotImplementedError


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from cowcards.cowbell import COMPILED

        print(
            "cowcards", version("cowcards"), say("cli-compiled" if COMPILED else "cli-uncompiled")
        )
        raise typer.Exit


# An eager option runs before Typer loads pydantic to convert the others.
_VERSION = typer.Option("--version", callback=_show_version, is_eager=True, help=say("cli-version"))
# This option is declared only for the help. `main` has already applied it.
_LANG = typer.Option(
    metavar="TAG",
    envvar="COWCARDS_LANG",
    help=say("language-help", choices=listed(languages.available(), "or")),
)


def cowcards(
    context: typer.Context,
    version: Annotated[bool, _VERSION] = False,
    lang: Annotated[str | None, _LANG] = None,
) -> None:
    if context.invoked_subcommand is None:
        from cowcards._cli.serve import open_game

        open_game()
