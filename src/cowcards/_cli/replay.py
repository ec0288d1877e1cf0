"""`cowcards replay` and `cowcards review`: going over a saved game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cowcards._cli.options import fail, load_record
from cowcards._cli.play import sit_down
from cowcards._errors import DataError
from cowcards._words import counted

if TYPE_CHECKING:
    from cowcards._hosts.terminal.terminal import Terminal
    from cowcards.records import Record

File = Annotated[Path, typer.Argument(help="A record, from the terminal or the browser.")]
Player = Annotated[str | None, typer.Option("--as", metavar="NAME", help="One player only.")]


def replay(
    file: File,
    game: Annotated[int, typer.Option(min=1, help="Start at this game of the series.")] = 1,
    move: Annotated[int, typer.Option(min=0, help="Start after this many moves.")] = 0,
    player: Player = None,
    at_once: Annotated[bool, typer.Option("--all", help="Tell it all, with no prompts.")] = False,
) -> None:
    """Step through a saved game."""
    from cowcards import records
    from cowcards._hosts.terminal import replay as stepping
    from cowcards._hosts.terminal import saves
    from cowcards._hosts.terminal.chickens_screen import ChickensScreen, look_of
    from cowcards._hosts.terminal.desk import QuitError
    from cowcards._hosts.terminal.terminal import Terminal

    record, terminal = load_record(file), Terminal()
    _check_game(record, game)
    eyes = _seat(record, player)
    sound = _check_seals(terminal, record)
    try:
        screen = ChickensScreen(look_of(record))
        stepping.replay(terminal, record, screen, game=game, move=move, eyes=eyes, at_once=at_once)
    except (QuitError, EOFError):
        pass
    except stepping.TryError as wanted:
        known = record.bots or [None] * len(record.players)
        bots = [None if seat == wanted.seat else bot or "hard" for seat, bot in enumerate(known)]
        practice = records.Record(wanted.play, record.players, bots, notes=record.notes)
        sit_down(practice, saves.new_path(record.game), pause=0.8, resumed=True)
    raise typer.Exit(0 if sound else 1)


def review(
    file: File,
    game: Annotated[int | None, typer.Option(min=1, help="Only this game of the series.")] = None,
    player: Player = None,
) -> None:
    """Grade the moves of a saved game."""
    from cowcards import chickens
    from cowcards._hosts.terminal import chickens_review, cowbell_review
    from cowcards._hosts.terminal.chickens_screen import ChickensScreen, look_of
    from cowcards._hosts.terminal.terminal import Terminal

    record, terminal = load_record(file), Terminal()
    _check_game(record, game or 1)
    seat, names = _seat(record, player), record.players
    seats = range(len(names)) if seat is None else [seat]
    if isinstance(record.play, chickens.Match):
        screen = ChickensScreen(look_of(record))
        chickens_review.show_review(terminal, screen, record.play, names, seats)
        return
    for number, each in enumerate(record.play.games, 1):
        if game not in (None, number):
            continue
        if each.winner is None:
            terminal.refuse(f"Game {number} isn't over, so its hidden cards stay hidden.")
            continue
        terminal.say(f"Game {number}, won by {names[each.winner]}", "bold")
        cowbell_review.show_review(terminal, each, names, seats)
        terminal.show()


def _check_game(record: "Record", number: int) -> None:
    from cowcards import cowbell

    games = len(record.play.games) if isinstance(record.play, cowbell.Series) else 1
    if number > games:
        fail(f"There is no game {number}: this record has {counted(games, 'game')}.")


def _seat(record: "Record", name: str | None) -> int | None:
    from cowcards._hosts.terminal.screen import seat_named

    try:
        return None if name is None else seat_named(name, record.players)
    except ValueError as reason:
        fail(str(reason))


def _check_seals(terminal: "Terminal", record: "Record") -> bool:
    from cowcards import _seals

    try:
        count = _seals.check(record)
    except DataError as error:
        terminal.say(f"A seal is broken. {error}", "bold red")
        return False
    if count:
        terminal.say("The hidden cards match the record's seals. Compare these with what you saw:")
        for seal in record.seals:
            terminal.say(f"  {seal['commitment']}", "dim")
    return True
