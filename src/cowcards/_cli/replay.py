"""`cowcards replay` and `cowcards review`: going over a saved game."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cowcards._cli.options import fail, load_record
from cowcards._cli.play import USUAL_PAUSE, play_saved
from cowcards._errors import DataError
from cowcards._text import say

if TYPE_CHECKING:
    from cowcards._hosts.terminal.terminal import Terminal
    from cowcards.records import Record

File = Annotated[Path, typer.Argument(help=say("usage-record"))]
PlayerOption = Annotated[str | None, typer.Option("--as", metavar="NAME", help=say("usage-as"))]


def replay(
    file: File,
    game: Annotated[int, typer.Option(min=1, help=say("usage-from-game"))] = 1,
    move: Annotated[int, typer.Option(min=0, help=say("usage-from-move"))] = 0,
    player: PlayerOption = None,
    at_once: Annotated[bool, typer.Option("--all", help=say("usage-all"))] = False,
) -> None:
    from cowcards._hosts.terminal import replay as stepping
    from cowcards._hosts.terminal import saves
    from cowcards._hosts.terminal.prompter import QuitError
    from cowcards._hosts.terminal.terminal import Terminal

    (record, seat), terminal = _open(file, game, player), Terminal()
    sound = _check_seals(terminal, record)
    try:
        stepping.replay(terminal, record, game=game, move=move, seat=seat, at_once=at_once)
    except (QuitError, EOFError):
        pass
    except stepping.PlayOnError as wanted:
        play_saved(wanted.record, saves.new_path(record.game), USUAL_PAUSE, resumed=True)
    raise typer.Exit(0 if sound else 1)


def review(
    file: File,
    game: Annotated[int | None, typer.Option(min=1, help=say("usage-only-game"))] = None,
    player: PlayerOption = None,
) -> None:
    from cowcards._hosts.terminal.prompter import QuitError
    from cowcards._hosts.terminal.screens import SCREENS
    from cowcards._hosts.terminal.terminal import Terminal

    record, seat = _open(file, game or 1, player)
    seats = range(len(record.players)) if seat is None else [seat]
    with suppress(QuitError, EOFError):
        SCREENS[record.game](record.notes).review(Terminal(), record, game, seats)


def _open(file: Path, game: int, player: str | None) -> tuple["Record", int | None]:
    """Returns the record and the player's seat. Exits if the record lacks that game or player."""
    from cowcards._hosts.terminal.screen import seat_named
    from cowcards._runtime.games import GAMES

    record = load_record(file)
    if game > (count := len(GAMES[record.game].outline(record)[1])):
        fail(say("usage-no-such-game", number=game, count=count))
    try:
        return record, None if player is None else seat_named(player, record.players)
    except ValueError as reason:
        fail(str(reason))


def _check_seals(terminal: "Terminal", record: "Record") -> bool:
    from cowcards import _seals

    try:
        count = _seals.check(record)
    except DataError as error:
        terminal.say(say("terminal-seal-broken", cause=str(error)), "bold red")
        return False
    if count:
        terminal.say(say("terminal-seals-sound"))
        for seal in record.seals:
            terminal.say(f"  {seal['commitment']}", "dim")
    return True
