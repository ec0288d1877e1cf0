"""What the commands that run bots share: options, a progress bar, and fault reports."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from cowcards._cli.options import fail, parse_match_rules, parse_rules
from cowcards._errors import BotError
from cowcards._fields import quoted
from cowcards._text import say
from cowcards._words import tidied

if TYPE_CHECKING:
    from cowcards._simulation.api import League, Simulation

_PLOT_TYPES = (".png", ".svg", ".pdf")
_RULE_READERS = {"cowbell": parse_rules, "chickens": parse_match_rules}


def option(name: str, **details: Any) -> Any:
    return typer.Option(f"--{name}", help=say(f"cli-simulate-{name}"), **details)


GameOption = Annotated[str, option("game", metavar="cowbell|chickens")]
SeedOption = Annotated[str | None, option("seed", metavar="S")]
JobsOption = Annotated[int, option("jobs", min=1, max=60, metavar="J")]
RulesOption = Annotated[list[str] | None, option("rule", metavar="NAME=VALUE")]
CapOption = Annotated[int, option("move-cap", min=1, max=10**9, metavar="N")]
JsonOption = Annotated[bool, option("json")]
PlotOption = Annotated[Path | None, option("plot", dir_okay=False)]


def read_game(text: str) -> str:
    if (game := tidied(text).lower()) not in _RULE_READERS:
        fail(say("cli-no-such-game", name=quoted(text), choices=", ".join(_RULE_READERS)))
    return game


def read_bots(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def read_rules(game: str, settings: list[str] | None) -> Any:
    return _RULE_READERS[game](settings)


def workers_for(bots: list[str], jobs: int) -> AbstractContextManager[None]:
    """A user's bot always plays in a worker process. Built-in bots do so only to use more cores."""
    from cowcards._simulation.entrants import is_file

    if jobs == 1 and not any(map(is_file, bots)):
        return nullcontext()
    from cowcards._cli.workers import in_workers

    return in_workers(jobs)


def show(result: "Simulation | League", as_json: bool) -> None:
    if as_json:
        print(json.dumps(result.to_dict()))
    else:
        from rich.console import Console

        Console().print(result)


def check_plot(path: Path) -> None:
    if path.suffix.lower() not in _PLOT_TYPES:
        fail(say("cli-plot-type", endings=", ".join(_PLOT_TYPES)))
    if not path.parent.is_dir():
        fail(say("cli-plot-folder", folder=str(path.parent)))
    if not find_spec("matplotlib"):
        fail(say("cli-plot-matplotlib"))


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Yields a function that counts games as played. The bar is shown only on a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(say("cli-simulate-playing"), total=games)
        yield lambda played: progress.advance(task, played)


@contextmanager
def reporting_failures() -> Iterator[None]:
    try:
        yield
    except BotError as error:
        fail_for_bot(error)
    except OSError as error:
        key = "cli-cant-write" if error.filename else "cli-cant-write-results"
        fail(say(key, path=str(error.filename), cause=str(error.strerror)))


def fail_for_bot(error: BotError) -> NoReturn:
    """Exits with a bot's error. A fault in play also shows its position and how to repeat it."""
    from cowcards._hosts.terminal.saves import as_argument
    from cowcards._hosts.terminal.terminal import command_line
    from cowcards._simulation.faults import BotFaultError

    if not isinstance(error, BotFaultError):
        fail(str(error))
    fault, lines = error.fault, [str(error)]
    lines.append(say("cli-fault-position" if fault.position else "cli-fault-view"))
    lines.append(json.dumps(fault.position or fault.views[-1]))
    try:
        path = fault.save()
    except OSError as refusal:
        lines.append(say("cli-cant-write", path=str(refusal.filename), cause=str(refusal.strerror)))
    else:
        command = command_line(f"repeat {as_argument(path)} --bot {as_argument(fault.bot)}")
        lines += [say("cli-fault-repeat"), f"  {command}"]
    fail("\n".join(lines))
