"""`cowcards play`: a game at this keyboard."""

import random
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cowcards._cli.options import (
    ColoursOption,
    PauseOption,
    RuleOption,
    fail,
    load_record,
    parse_rules,
)

if TYPE_CHECKING:
    from cowcards.records import Record

play = typer.Typer(help="Play in the terminal, against bots or sharing a keyboard.")

_USUAL_PLAYERS = "You,medium"

Players = Annotated[
    str,
    typer.Option(
        metavar="A,B…",
        help="Each seat: a person's name, or a bot (easy, medium, hard, expert).",
    ),
]
Seed = Annotated[
    int | None, typer.Option(metavar="S", help="The same seed gives the same cards and bots.")
]
Save = Annotated[
    Path | None,
    typer.Option(dir_okay=False, help="Where to keep the record. By default, your data folder."),
]
Hints = Annotated[bool, typer.Option("--hints", help="Allow hints among several people.")]


class Scoring(StrEnum):
    standard = "standard"
    alternative = "alternative"


@play.callback(invoke_without_command=True)
def choose_game(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        fail("Name a game: cowcards play cowbell, cowcards play chickens, or cowcards play resume.")


@play.command("cowbell")
def play_cowbell(
    players: Players = _USUAL_PLAYERS,
    games: Annotated[int, typer.Option(min=1, max=99, help="Games in the series.")] = 3,
    rule: RuleOption = None,
    hints: Hints = False,
    seed: Seed = None,
    save: Save = None,
    pause: PauseOption = 0.8,
) -> None:
    """A COWBELL series for 2 to 4. A bot can also be expert:ROLLOUTS or file.py:Class."""
    from cowcards import cowbell, records
    from cowcards._cli.players import read_players

    names, bots = read_players(players, "cowbell")
    series = cowbell.Series(len(names), games, parse_rules(rule), seed)
    notes = {"hints": "on"} if hints else None
    _start(records.Record(series, names, bots, notes=notes), save, pause, seed)


@play.command("chickens")
def play_chickens(
    players: Players = _USUAL_PLAYERS,
    scoring: Annotated[
        Scoring, typer.Option(case_sensitive=False, help="First to 5 rows, or to 30 points.")
    ] = Scoring.standard,
    equal_rounds: Annotated[
        bool,
        typer.Option(
            "--equal-rounds",
            help="Guessing first is a big edge. With this, both guess equally often.",
        ),
    ] = False,
    colours: ColoursOption = False,
    hints: Hints = False,
    seed: Seed = None,
    save: Save = None,
    pause: PauseOption = 0.8,
) -> None:
    """A Cows & Chickens match for two."""
    from cowcards import chickens, records
    from cowcards._cli.players import read_players

    names, bots = read_players(players, "chickens")
    # A person guesses first against a bot, and otherwise a coin decides.
    setter = bots.index(None) ^ 1 if bots.count(None) == 1 else random.Random(seed).randrange(2)
    match = chickens.Match(scoring.value, equal_rounds, first_setter=setter)
    notes = ({"hints": "on"} if hints else {}) | ({"look": "colours"} if colours else {})
    _start(records.Record(match, names, bots, notes=notes), save, pause, seed)


@play.command()
def resume(
    file: Annotated[Path | None, typer.Argument(help="By default, your latest.")] = None,
    pause: PauseOption = 0.8,
) -> None:
    """Carry on with an unfinished game."""
    from cowcards._hosts.terminal import saves

    file = file or next((path for path, record in saves.saved() if not record.play.over), None)
    if file is None:
        fail("There is no unfinished game. Start one with: cowcards play cowbell")
    record = load_record(file)
    if record.play.over:
        fail(f"That game is over. See it again with: cowcards replay {saves.as_argument(file)}")
    sit_down(record, file, pause, resumed=True)


def _start(record: "Record", save: Path | None, pause: float, seed: int | None) -> None:
    from cowcards._hosts.terminal import saves

    if save and save.exists():
        fail(f"{save} exists already. Choose another name, or use: cowcards play resume {save}")
    sit_down(record, save or saves.new_path(record.game), pause, seed)


def sit_down(
    record: "Record", path: Path, pause: float, seed: int | None = None, resumed: bool = False
) -> None:
    from cowcards._hosts.terminal import local
    from cowcards._hosts.terminal.sitting import Setup
    from cowcards._hosts.terminal.terminal import Terminal
    from cowcards._simulation.entrants import Opponent, is_file

    setup = Setup(record, path, pause, seed, resumed)
    raise typer.Exit(local.play(Terminal(), setup, local.Entrants(Opponent, is_file)))
