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
from cowcards._fields import quoted

if TYPE_CHECKING:
    from cowcards.records import Record

play = typer.Typer(help="Play in the terminal, against bots or sharing a keyboard.")

_USUAL_PLAYERS = "You,medium"
_LONGEST_NAME = 24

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
    """A COWBELL series for 2 to 4."""
    from cowcards import cowbell, records

    names, bots = _seats(players, cowbell.BOTS, most=4)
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

    names, bots = _seats(players, chickens.LEVELS, most=2)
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
    from cowcards._terminal import saves

    file = file or next((path for path, record in saves.saved() if not record.play.over), None)
    if file is None:
        fail("There is no unfinished game. Start one with: cowcards play cowbell")
    record = load_record(file)
    if record.play.over:
        fail(f"That game is over. See it again with: cowcards replay {saves.as_argument(file)}")
    sit_down(record, file, pause, resumed=True)


def _seats(text: str, levels: tuple[str, ...], most: int) -> tuple[list[str], list[str | None]]:
    from cowcards._tables.names import bot_names

    typed = [" ".join(name.split()) for name in text.split(",") if name.strip()]
    if len(typed) == 1 and typed[0].isdecimal() and len(typed[0]) == 1:
        typed = ["You", *["medium"] * (int(typed[0]) - 1)]
    if not 2 <= len(typed) <= most:
        count = "2" if most == 2 else f"2 to {most}"
        fail(f"--players takes {count} players with commas between them, such as Ann,hard.")
    bots = [name.lower() if name.lower() in levels else None for name in typed]
    people = [name for name, bot in zip(typed, bots, strict=True) if not bot]
    for index, name in enumerate(people):
        if len(name) > _LONGEST_NAME:
            fail(f"A name can have at most {_LONGEST_NAME} characters.")
        if name.casefold() in map(str.casefold, people[:index]):
            fail(f"Two players are called {quoted(name)}. Give each a name of their own.")
    spare = bot_names(people)
    return [next(spare) if bot else name for name, bot in zip(typed, bots, strict=True)], bots


def _start(record: "Record", save: Path | None, pause: float, seed: int | None) -> None:
    from cowcards._terminal import saves

    if save and save.exists():
        fail(f"{save} exists already. Choose another name, or use: cowcards play resume {save}")
    sit_down(record, save or saves.new_path(record.game), pause, seed)


def sit_down(
    record: "Record", path: Path, pause: float, seed: int | None = None, resumed: bool = False
) -> None:
    from cowcards._terminal import local
    from cowcards._terminal.sitting import Setup
    from cowcards._terminal.terminal import Terminal

    raise typer.Exit(local.play(Terminal(), Setup(record, path, pause, seed, resumed)))
