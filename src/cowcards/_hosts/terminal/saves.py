"""Where games played in the terminal are kept, and finding them again."""

import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

from cowcards import records
from cowcards._errors import DataError
from cowcards._folders import data_folder
from cowcards._hosts.terminal.screen import short
from cowcards._hosts.terminal.screens import SCREENS
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._text import listed, say
from cowcards._words import tidied

_SEARCHED = 50
_LISTED = 9


def _games_folder() -> Path:
    return data_folder() / "games"


def new_path(game: str) -> Path:
    # The process id keeps apart two games that start within one second.
    return unused(_games_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json")


def unused(path: Path) -> Path:
    """`path`, or if that is taken, the first free name with a number, such as `game-2.json`."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(p for p in numbered if not os.path.lexists(p)) if os.path.lexists(path) else path


def unfinished() -> Iterator[tuple[Path, records.Record]]:
    """The unfinished games among the latest saves, newest first."""
    paths = sorted(filter(os.path.exists, _games_folder().glob("*.json")), key=os.path.getmtime)
    for path in paths[::-1][:_SEARCHED]:
        with suppress(OSError, DataError):
            if not (record := records.load(path)).play.over:
                yield path, record


def choose(terminal: Terminal, besides: Path) -> tuple[Path, records.Record] | None:
    others = islice((save for save in unfinished() if save[0] != besides), _LISTED)
    choices = {str(number): save for number, save in enumerate(others, 1)}
    if not choices:
        terminal.say(say("terminal-no-other-game"))
        return None
    for number, (_, record) in choices.items():
        players = str(listed(list(map(short, record.players))))
        summary = SCREENS[record.game]().summary(record.play.view(None), players)
        terminal.say(f"  [{number}] {summary}")
    return choices.get(tidied(terminal.ask(say("terminal-choose-game"))))


def as_argument(path: Path | str) -> str:
    """The path as it must be typed in a shell."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
