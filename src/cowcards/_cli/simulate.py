"""`cowcards simulate`."""

import csv
import json
import secrets
from collections.abc import Callable
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cowcards._cli.options import RuleOption, fail, parse_rules
from cowcards._errors import BotError
from cowcards._text import say

if TYPE_CHECKING:
    from cowcards._simulation.games import Batch, Tournament

_PLOT_TYPES = (".png", ".svg", ".pdf")


def _option(name: str, **details: Any) -> Any:
    return typer.Option(f"--{name}", help=say(f"cli-simulate-{name}"), **details)


def simulate(
    bots: Annotated[str, _option("bots", metavar="A,B[,C,D]")] = "greedy,random",
    games: Annotated[int, _option("games", min=1, max=10**12, metavar="N")] = 1000,
    seed: Annotated[str | None, _option("seed", metavar="S")] = None,
    jobs: Annotated[int, _option("jobs", min=1, max=60, metavar="J")] = 1,
    rule: RuleOption = None,
    move_cap: Annotated[int, _option("move-cap", min=1, max=10**9, metavar="N")] = 10_000,
    as_json: Annotated[bool, _option("json")] = False,
    csv_file: Annotated[Path | None, _option("csv", dir_okay=False)] = None,
    plot: Annotated[Path | None, _option("plot", dir_okay=False)] = None,
) -> None:
    from rich.console import Console

    from cowcards._simulation import report
    from cowcards._simulation.games import Tournament
    from cowcards._simulation.runner import run

    names = tuple(name.strip() for name in bots.split(",") if name.strip())
    if not 2 <= len(names) <= 4:
        fail(say("cli-simulate-bot-count"))
    if plot:
        _check_plot(plot)
    seed = str(secrets.randbelow(10**9)) if seed is None else seed
    tournament = Tournament(names, games, seed, parse_rules(rule), move_cap)
    try:
        with ExitStack() as stack:
            tally = run(tournament, jobs, _listener(stack, tournament, csv_file))
        if as_json:
            print(json.dumps(report.as_json(tournament, tally)))
        else:
            Console().print(report.as_table(tournament, tally))
        if plot:
            from cowcards._simulation.plot import save_plot

            save_plot(tournament, tally, plot)
    except BotError as error:
        fail(str(error))
    except OSError as error:
        key = "cli-cant-write" if error.filename else "cli-cant-write-results"
        fail(say(key, path=str(error.filename), cause=str(error.strerror)))


def _check_plot(path: Path) -> None:
    if path.suffix.lower() not in _PLOT_TYPES:
        fail(say("cli-plot-type", endings=", ".join(_PLOT_TYPES)))
    if not path.parent.is_dir():
        fail(say("cli-plot-folder", folder=str(path.parent)))
    if not find_spec("matplotlib"):
        fail(say("cli-plot-matplotlib"))


def _listener(
    stack: ExitStack, tournament: "Tournament", csv_file: Path | None
) -> Callable[["Batch"], None]:
    """Moves the progress bar, and writes the CSV, as results come in."""
    from rich.console import Console
    from rich.progress import Progress

    from cowcards._simulation.report import csv_header, csv_rows

    writer = None
    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    if console.is_terminal:
        stack.enter_context(progress)
    task = progress.add_task(say("cli-simulate-playing"), total=tournament.games)

    def listen(batch: "Batch") -> None:
        nonlocal writer
        progress.advance(task, len(batch.numbers))
        if csv_file and not writer:  # opened late, so a bot that won't load can't empty the file
            writer = csv.writer(stack.enter_context(csv_file.open("w", newline="")))
            writer.writerow(csv_header(len(tournament.bots)))
        if writer:
            writer.writerows(csv_rows(batch))

    return listen
