"""`cowcards play`: a game at this keyboard."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cowcards._cli import options
from cowcards._cli.options import (
    ColoursOption,
    RuleOption,
    fail,
    load_record,
    look_notes,
    parse_rules,
)
from cowcards._errors import DataError
from cowcards._text import say

if TYPE_CHECKING:
    from cowcards.records import Record

play = typer.Typer()

_USUAL_PLAYERS = say("cli-you") + ",medium"
USUAL_PAUSE = 0.8

Players = Annotated[str, typer.Option(metavar="A,B…", help=say("usage-players"))]
Seed = Annotated[int | None, typer.Option(metavar="S", help=say("usage-seed"))]
Save = Annotated[Path | None, typer.Option(dir_okay=False, help=say("usage-save"))]
Hints = Annotated[bool, typer.Option("--hints", help=say("usage-hints"))]
Helped = Annotated[str | None, typer.Option(metavar="NAME", help=say("usage-helping-hand"))]
Pause = Annotated[float, typer.Option(min=0, max=60, metavar="SECONDS", help=say("usage-pause"))]
Scoring = Annotated[
    Literal["standard", "alternative"],
    typer.Option(case_sensitive=False, help=say("usage-scoring")),
]
Fair = Annotated[bool | None, typer.Option("--fair/--printed", help=say("usage-fair"))]
Short = Annotated[bool, typer.Option("--short", help=say("usage-short"))]
Target = Annotated[int | None, typer.Option(metavar="N", help=say("usage-target"))]
Solo = Annotated[bool, typer.Option("--solo", help=say("usage-solo"))]


@play.callback(invoke_without_command=True)
def choose_game(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        fail(say("usage-name-a-game"))


@play.command("cowbell", help=say("usage-cowbell"))
def play_cowbell(
    players: Players = _USUAL_PLAYERS,
    games: Annotated[int, typer.Option(min=1, max=99, help=say("usage-games"))] = 3,
    rule: RuleOption = None,
    hints: Hints = False,
    helping_hand: Helped = None,
    seed: Seed = None,
    save: Save = None,
    pause: Pause = USUAL_PAUSE,
) -> None:
    from cowcards import cowbell, records
    from cowcards._cli.players import read_players

    names, bots = read_players(players, "cowbell")
    series = cowbell.Series(len(names), games, parse_rules(rule), seed)
    notes = _help_notes(hints, helping_hand, names, bots) or None
    _start(records.Record(series, names, bots, notes=notes), save, pause, seed)


@play.command("chickens", help=say("usage-chickens"))
def play_chickens(
    players: Players = _USUAL_PLAYERS,
    scoring: Scoring = "standard",
    fair: Fair = None,
    short: Short = False,
    target: Target = None,
    solo: Solo = False,
    board: options.BoardOption = None,
    places: options.PlacesOption = None,
    suits: options.SuitsOption = None,
    guesses: options.GuessesOption = None,
    repeats: options.RepeatsOption = None,
    strict: options.StrictOption = False,
    colours: ColoursOption = False,
    hints: Hints = False,
    helping_hand: Helped = None,
    seed: Seed = None,
    save: Save = None,
    pause: Pause = USUAL_PAUSE,
) -> None:
    from cowcards import chickens, records
    from cowcards._cli.players import read_players, read_soloist
    from cowcards._hosts.terminal.chickens_setup import remembered
    from cowcards._hosts.terminal.terminal import Terminal
    from cowcards.chickens.internal import SHORT_TARGETS

    size = options.parse_board(board, places=places, suits=suits, guesses=guesses, repeats=repeats)
    if short and target is not None:
        fail(say("usage-short-and-target"))
    if solo:
        names, bots = read_soloist(say("cli-you") if players == _USUAL_PLAYERS else players)
        setter = 1
    else:
        names, bots = read_players(players, "chickens")
        # A person guesses first against a bot, and otherwise a coin decides.
        setter = bots.index(None) ^ 1 if bots.count(None) == 1 else random.Random(seed).randrange(2)
        if fair is None and target is None and not short and None in bots and Terminal().live:
            fair, short = remembered()
    try:
        match = chickens.Match(
            scoring,
            bool(fair),
            first_setter=setter,
            board=size,
            strict=strict,
            target=SHORT_TARGETS[scoring] if short else target,
            solo=solo,
        )
    except DataError as error:
        fail(str(error))
    notes = _help_notes(hints, helping_hand, names, bots) | look_notes(colours)
    _start(records.Record(match, names, bots, notes=notes), save, pause, seed)


@play.command(help=say("usage-resume"))
def resume(
    file: Annotated[Path | None, typer.Argument(help=say("usage-resume-file"))] = None,
    pause: Pause = USUAL_PAUSE,
) -> None:
    from cowcards._hosts.terminal import saves

    file = file or next((path for path, _ in saves.unfinished()), None)
    if file is None:
        fail(say("usage-nothing-to-resume"))
    record = load_record(file)
    if record.play.over:
        fail(say("usage-game-over", path=saves.as_argument(file)))
    play_saved(record, file, pause, resumed=True)


def _help_notes(
    hints: bool, helped: str | None, names: Sequence[str], bots: Sequence[str | None]
) -> dict[str, str]:
    from cowcards._hosts.terminal.screen import seat_named
    from cowcards._runtime.tables.recorded import HELPED_NOTE

    notes = {"hints": "on"} if hints else {}
    if helped is None:
        return notes
    try:
        seat = seat_named(helped, names)
    except ValueError as error:
        fail(str(error))
    if bots[seat]:
        fail(say("refusal-helping-bot"))
    return notes | {HELPED_NOTE: str(seat)}


def _start(record: "Record", save: Path | None, pause: float, seed: int | None) -> None:
    from cowcards._hosts.terminal import saves

    if save and save.exists():
        fail(say("usage-save-exists", path=str(save)))
    play_saved(record, save or saves.new_path(record.game), pause, seed)


def play_saved(
    record: "Record", path: Path, pause: float, seed: int | None = None, resumed: bool = False
) -> None:
    from cowcards._hosts.terminal import local
    from cowcards._hosts.terminal.terminal import Terminal
    from cowcards._simulation.entrants import is_file
    from cowcards._simulation.seats import Opponent

    game = local.SavedGame(record, path, seed, resumed)
    raise typer.Exit(local.play(Terminal(), game, pause, local.BotLoader(Opponent, is_file)))
