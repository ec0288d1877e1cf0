"""`cowcards league`."""

import sys
from itertools import count
from math import comb
from typing import TYPE_CHECKING, Annotated

import typer

from cowcards._cli import tournaments
from cowcards._cli.options import fail
from cowcards._text import say

if TYPE_CHECKING:
    from cowcards._simulation.api import Simulation


def league(
    bots: Annotated[str, typer.Option(metavar="A,B,C…", help=say("cli-league-bots"))],
    games: Annotated[
        int, typer.Option(min=1, max=10**12, metavar="N", help=say("cli-league-games"))
    ] = 200,
    game: tournaments.GameOption = "cowbell",
    seed: tournaments.SeedOption = None,
    jobs: tournaments.JobsOption = 1,
    rule: tournaments.RulesOption = None,
    move_cap: tournaments.CapOption = 10_000,
    as_json: tournaments.JsonOption = False,
    plot: tournaments.PlotOption = None,
) -> None:
    from cowcards._simulation import api

    game = tournaments.read_game(game)
    names, rules = tournaments.read_bots(bots), tournaments.read_rules(game, rule)
    if not 2 <= len(names) <= api.MOST_IN_LEAGUE:
        fail(say("cli-league-bot-count", most=api.MOST_IN_LEAGUE))
    if plot:
        tournaments.check_plot(plot)
    pairs, numbers = comb(len(names), 2), count(1)
    with tournaments.reporting_failures():
        with (
            tournaments.workers_for(names, jobs),
            tournaments.progress_bar(games * pairs) as advance,
        ):
            result = api.league(
                names,
                games,
                seed,
                game=game,
                rules=rules,
                move_cap=move_cap,
                on_rows=lambda rows: advance(len(rows)),
                on_pair=None if as_json else lambda pair: _tell_pair(next(numbers), pairs, pair),
            )
        tournaments.show(result, as_json)
        if plot:
            from cowcards._simulation.plot import save_league_plot

            save_league_plot(result, plot)


def _tell_pair(number: int, pairs: int, pair: "Simulation") -> None:
    (first, second), (won, lost) = pair.bots, pair.wins
    line = say(
        "cli-league-pair",
        number=number,
        pairs=pairs,
        first=first,
        won=won,
        second=second,
        lost=lost,
    )
    print(line, file=sys.stderr)
