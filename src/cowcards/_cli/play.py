"""`cowcards play`: a game at this keyboard."""

import random
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cowcards._cli.options import ColoursOption, RuleOption, fail, load_record, look, parse_rules
from cowcards._text import say

if TYPE_CHECKING:
    from cowcards.records import Record

play = typer.Typer(help=say("usage-play"))

_USUAL_PLAYERS = say("cli-you") + ",medium"
USUAL_PAUSE = 0.8

Players = Annotated[str, typer.Option(metavar="A,B…", help=say("usage-players"))]
Seed = Annotated[int | None, typer.Option(metavar="S", help=say("usage-seed"))]
Save = Annotated[Path | None, typer.Option(dir_okay=False, help=say("usage-save"))]
Hints = Annotated[bool, typer.Option("--hints", help=say("usage-hints"))]
Pause = Annotated[float, typer.Option(min=0, max=60, metavar="SECONDS", help=say("usage-pause"))]
Scoring = Annotated[
    Literal["standard", "alternative"],
    typer.Option(case_sensitive=False, help=say("usage-scoring")),
]
EqualRounds = Annotated[bool, typer.Option("--equal-rounds", help=say("usage-equal-rounds"))]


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
    seed: Seed = None,
    save: Save = None,
    pause: Pause = USUAL_PAUSE,
) -> None:
    from cowcards import cowbell, records
    from cowcards._cli.players import read_players

    names, bots = read_players(players, "cowbell")
    series = cowbell.Series(len(names), games, parse_rules(rule), seed)
    notes = {"hints": "on"} if hints else None
    _start(records.Record(series, names, bots, notes=notes), save, pause, seed)


@play.command("chickens", help=say("usage-chickens"))
def play_chickens(
    players: Players = _USUAL_PLAYERS,
    scoring: Scoring = "standard",
    equal_rounds: EqualRounds = False,
    colours: ColoursOption = False,
    hints: Hints = False,
    seed: Seed = None,
    save: Save = None,
    pause: Pause = USUAL_PAUSE,
) -> None:
    from cowcards import chickens, records
    from cowcards._cli.players import read_players

    names, bots = read_players(players, "chickens")
    # A person guesses first against a bot, and otherwise a coin decides.
    setter = bots.index(None) ^ 1 if bots.count(None) == 1 else random.Random(seed).randrange(2)
    match = chickens.Match(scoring, equal_rounds, first_setter=setter)
    notes = ({"hints": "on"} if hints else {}) | look(colours)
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
    from cowcards._simulation.entrants import Opponent, is_file

    game = local.SavedGame(record, path, seed, resumed)
    loaders = {"cowbell": local.BotLoader(Opponent, is_file)}
    raise typer.Exit(local.play(Terminal(), game, pause, loaders))
