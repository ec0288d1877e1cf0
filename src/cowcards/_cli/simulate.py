"""`cowcards simulate`."""

import csv
import json
import secrets
from collections.abc import Callable
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cowcards._cli.options import RuleOption, fail, parse_rules
from cowcards._errors import BotError

if TYPE_CHECKING:
    from cowcards._simulation.games import Batch, Tournament

_PLOT_TYPES = (".png", ".svg", ".pdf")


def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B[,C,D]",
            help="2 to 4 bots: each a name, expert:ROLLOUTS or path/to/file.py:Class.",
        ),
    ] = "greedy,random",
    games: Annotated[
        int, typer.Option(min=1, max=10**12, metavar="N", help="Games to play.")
    ] = 1000,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed gives the same results.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=60, metavar="J", help="Processes to use.")] = 1,
    rule: RuleOption = None,
    move_cap: Annotated[
        int,
        typer.Option(min=1, max=10**9, metavar="N", help="A game this long counts as unfinished."),
    ] = 10_000,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    csv_file: Annotated[
        Path | None, typer.Option("--csv", dir_okay=False, help="Write a row for each game.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Draw charts in a .png, .svg or .pdf file.")
    ] = None,
) -> None:
    """Run a COWBELL tournament between bots, with the seats rotated."""
    from rich.console import Console

    from cowcards._simulation import report
    from cowcards._simulation.games import Tournament
    from cowcards._simulation.runner import run

    names = tuple(name.strip() for name in bots.split(",") if name.strip())
    if not 2 <= len(names) <= 4:
        fail("--bots takes 2 to 4 bots with commas between them, such as greedy,random.")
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
        fail(f"Can't write {error.filename or 'the results'}: {error.strerror}.")


def _check_plot(path: Path) -> None:
    if path.suffix.lower() not in _PLOT_TYPES:
        fail(f"--plot takes a file name that ends in one of {', '.join(_PLOT_TYPES)}.")
    if not path.parent.is_dir():
        fail(f"There is no folder {path.parent} to put the plot in.")
    if not find_spec("matplotlib"):
        fail('--plot needs Matplotlib. In the project, run: pip install ".[plot]"')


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
    task = progress.add_task("Playing", total=tournament.games)

    def listen(batch: "Batch") -> None:
        nonlocal writer
        progress.advance(task, len(batch.numbers))
        if csv_file and not writer:  # only now, so that a bot that can't load empties no file
            writer = csv.writer(stack.enter_context(csv_file.open("w", newline="")))
            writer.writerow(csv_header(len(tournament.bots)))
        if writer:
            writer.writerows(csv_rows(batch))

    return listen
