"""`cowcards simulate`."""

import csv
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cowcards._cli import tournaments
from cowcards._cli.options import fail
from cowcards._cli.tournaments import option
from cowcards._text import say

if TYPE_CHECKING:
    from cowcards._simulation.rows import Rows

_USUAL_BOTS = {"cowbell": "greedy,random", "chickens": "hard,medium"}


def simulate(
    bots: Annotated[str | None, option("bots", metavar="A,B[,C,D]")] = None,
    games: Annotated[int, option("games", min=1, max=10**12, metavar="N")] = 1000,
    game: tournaments.GameOption = "cowbell",
    seed: tournaments.SeedOption = None,
    jobs: tournaments.JobsOption = 1,
    rule: tournaments.RulesOption = None,
    move_cap: tournaments.CapOption = 10_000,
    as_json: tournaments.JsonOption = False,
    csv_file: Annotated[Path | None, option("csv", dir_okay=False)] = None,
    plot: tournaments.PlotOption = None,
) -> None:
    from cowcards._simulation import api
    from cowcards._simulation.definitions import GAMES

    game = tournaments.read_game(game)
    names = tournaments.read_bots(_USUAL_BOTS[game] if bots is None else bots)
    rules = tournaments.read_rules(game, rule)
    if not 2 <= len(names) <= (most := GAMES[game].most_players):
        fail(say("cli-simulate-bot-count", most=most, bots=_USUAL_BOTS[game]))
    if plot:
        tournaments.check_plot(plot)
    with tournaments.reporting_failures():
        with tournaments.workers_for(names, jobs), ExitStack() as stack:
            listen = _listener(stack, len(names), games, csv_file)
            result = api.simulate(
                names, games, seed, game=game, rules=rules, move_cap=move_cap, on_rows=listen
            )
        tournaments.show(result, as_json)
        if plot:
            from cowcards._simulation.plot import save_plot

            save_plot(result, plot)


def _listener(
    stack: ExitStack, players: int, games: int, csv_file: Path | None
) -> Callable[["Rows"], None]:
    """Moves the progress bar, and writes the CSV, as results come in."""
    from cowcards._simulation.rows import numeric_columns

    writer = None
    advance = stack.enter_context(tournaments.progress_bar(games))

    def listen(rows: "Rows") -> None:
        nonlocal writer
        advance(len(rows))
        if csv_file and not writer:  # opened late, so a bot that won't load can't empty the file
            writer = csv.writer(stack.enter_context(csv_file.open("w", newline="")))
            writer.writerow(numeric_columns(players))
        if writer:
            writer.writerows(rows.numeric(first_game=1))

    return listen
