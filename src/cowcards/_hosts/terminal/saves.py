"""Where games played in the terminal are kept, and finding them again."""

import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from cowcards import DataError, chickens, records
from cowcards._folders import data_folder
from cowcards._hosts.terminal.screen import short

_SEARCHED = 50


def _games_folder() -> Path:
    return data_folder() / "games"


def new_path(game: str) -> Path:
    # The process id keeps apart two games that start within one second.
    return unused(_games_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json")


def unused(path: Path) -> Path:
    """`path`, or if that is taken, the like of `path-2`."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(p for p in numbered if not os.path.lexists(p)) if os.path.lexists(path) else path


def saved(most: int = _SEARCHED) -> Iterator[tuple[Path, records.Record]]:
    """The latest saved games that open, newest first."""
    paths = sorted(filter(os.path.exists, _games_folder().glob("*.json")), key=os.path.getmtime)
    for path in paths[::-1][:most]:
        try:
            yield path, records.load(path)
        except (OSError, DataError):
            continue


def summary(record: records.Record) -> str:
    play = record.play
    players = ", ".join(map(short, record.players))
    if isinstance(play, chickens.Match):
        return f"Cows & Chickens, round {play.view(None).round}: {players}"
    return f"COWBELL, game {len(play.games)} of {play.length}: {players}"


def as_argument(path: Path) -> str:
    """The path as it must be typed in a shell."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
