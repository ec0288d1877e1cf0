"""A tournament's bots, from how they are written on the command line."""

import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from cowcards import cowbell
from cowcards._fields import quoted

BotMaker = Callable[[int], cowbell.Bot]


class BotError(ValueError):
    """A bot could not be loaded, or went wrong in play."""


def what_went_wrong(error: Exception) -> str:
    """An exception from a user's bot, with the line that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).resolve() in _loaded_files]
    where = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"


@cache
def maker_for(entrant: str) -> BotMaker:
    """Makes the bot from a seed. `entrant` is a name, `name:ROLLOUTS` or `file.py:Class`."""
    name, colon, detail = entrant.rpartition(":")
    if name.lower().endswith(".py"):
        return _from_file(Path(name).expanduser(), detail)
    if entrant.lower().endswith(".py"):
        raise BotError(f"Name the bot's class too, as in {entrant}:MyBot.")
    if colon and not (detail.isdecimal() and len(detail) < 10 and int(detail)):
        raise BotError(f"In {quoted(entrant)}, the rollouts must be a whole number above 0.")
    name, rollouts = (name, int(detail)) if colon else (detail, None)

    def make(seed: int) -> cowbell.Bot:
        return cowbell.bot(name.lower(), seed, rollouts)

    try:
        make(0)
    except ValueError as error:
        raise BotError(str(error)) from None
    return make


def _from_file(path: Path, class_name: str) -> BotMaker:
    kind: Any = getattr(_module(path.resolve()), class_name, None)
    if not callable(getattr(kind, "choose", None)) or not callable(kind):
        raise BotError(f"{path} has no class {quoted(class_name)} with a choose(view) method.")
    takes_seed = "seed" in inspect.signature(kind).parameters
    return lambda seed: kind(seed=seed) if takes_seed else kind()


_loaded_files: dict[Path, ModuleType] = {}


def _module(path: Path) -> ModuleType:
    if path in _loaded_files:
        return _loaded_files[path]
    spec = importlib.util.spec_from_file_location(f"_cowcards_bot_{len(_loaded_files)}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise BotError(f"There is no file {path}.")
    module = _loaded_files[path] = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # so that the bot can import its neighbours
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        cause = what_went_wrong(error)
        del _loaded_files[path]
        raise BotError(f"{path} failed to load. {cause}") from None
    return module
