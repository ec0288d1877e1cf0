"""Each game's ladder of named rivals. The page reads the same file, which a benchmark writes."""

import json
from importlib.resources import files
from typing import Any, NamedTuple


class Rival(NamedTuple):
    name: str
    face: str
    wins: int
    games: int
    """The number of games played against the ladder's baseline."""
    series: int = 1
    """The length of the series against this rival, whose champion wins the rung."""


class Ladder(NamedTuple):
    baseline: str
    """The level that every rival was measured against."""
    rules: dict[str, Any]
    rivals: dict[str, Rival]
    """By level, weakest first. Logs and results hold these levels, so never drop or rename one."""


FILE = files(__package__) / "ladders.json"
LADDERS = {
    game: Ladder(
        ladder["baseline"],
        ladder["rules"],
        {level: Rival(**rival) for level, rival in ladder["rivals"].items()},
    )
    for game, ladder in json.loads(FILE.read_bytes()).items()
}


def rivals_in(game: str) -> dict[str, Rival]:
    """Returns the game's rivals, or an empty dict if the game has no ladder."""
    return LADDERS[game].rivals if game in LADDERS else {}


def allows_help(game: str, level: str) -> bool:
    """Whether a win with help takes this rival's rung, as it does on the ladder's lower half."""
    levels = list(rivals_in(game))
    return level in levels[: len(levels) // 2]
