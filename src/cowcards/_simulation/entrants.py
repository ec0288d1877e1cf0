"""A tournament's bots: names as they are written on the command line, objects and classes."""

import importlib.util
import inspect
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import dropwhile
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from cowcards._errors import BotError
from cowcards._fields import quoted
from cowcards._simulation.chance import reseeded_copy
from cowcards._simulation.definitions import GAMES
from cowcards._text import say


class Bot(Protocol):
    def choose(self, view: Any) -> object: ...


Entrant = str | Bot | type[Bot]
BotMaker = Callable[[int], Any]
"""Makes the bot for one game, from a seed."""

_PACKAGE = Path(__file__).parents[1]
_LONGEST_REPR = 40


@contextmanager
def blamed(report: Callable[[str], str]) -> Iterator[None]:
    """Turn whatever a user's code raises, `SystemExit` included, into a `BotError`."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise BotError(report(what_went_wrong(error))) from error


def is_file(entrant: Entrant) -> bool:
    parts = (entrant, entrant.rpartition(":")[0]) if isinstance(entrant, str) else ()
    return any(part.lower().endswith(".py") for part in parts)


def is_built_in(entrant: Entrant) -> bool:
    return isinstance(entrant, str) and not is_file(entrant)


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The calls that led to an exception, from the first in a user's bot."""

    def is_ours(frame: traceback.FrameSummary) -> bool:
        return frame.filename.startswith("<frozen") or Path(frame.filename).is_relative_to(_PACKAGE)

    return list(dropwhile(is_ours, traceback.extract_tb(error.__traceback__)))


def what_went_wrong(error: BaseException) -> str:
    """An exception from a user's bot, with the last line of the bot's file that it came through."""
    what, frames = f"{type(error).__name__}: {error}", own_frames(error)
    if not frames:
        return what
    last = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    return say("simulation-error-at", error=what, file=last.filename, line=str(last.lineno))


def check_entrant(entrant: Entrant) -> Entrant:
    """Refuses anything that is not a bot. A name is checked later, when its bot is loaded."""
    if isinstance(entrant, str):
        return str(entrant).strip()
    if not callable(getattr(entrant, "choose", None)):
        raise BotError(say("simulation-not-a-bot", found=quoted(entrant)))
    if not isinstance(entrant, type):
        with blamed(lambda cause: say("simulation-cant-copy", bot=_name_of(entrant), cause=cause)):
            reseeded_copy(entrant, 0)
    return entrant


def names_of(entrants: Sequence[Entrant]) -> tuple[str, ...]:
    """An object or class that would have an earlier bot's name is numbered, as in `Mine 2`."""
    names, seen = [], Counter(each for each in entrants if isinstance(each, str))
    for entrant in entrants:
        name = _name_of(entrant)
        if not isinstance(entrant, str):
            seen[name] += 1
            name += f" {seen[name]}" * (seen[name] > 1)
        names.append(name)
    return tuple(names)


def _name_of(entrant: Entrant) -> str:
    name = entrant if isinstance(entrant, str) else getattr(entrant, "name", None)
    if isinstance(name, str):
        return name
    if isinstance(entrant, type):
        return entrant.__name__
    shown = repr(entrant)  # a dataclass's repr shows its settings
    plain = len(shown) <= _LONGEST_REPR and shown != object.__repr__(entrant)
    return shown if plain else type(entrant).__name__


def maker_for(entrant: Entrant, game: str = "cowbell", folder: Path = Path()) -> BotMaker:
    """A name is a level, `level:ROLLOUTS` or `file.py:Class`, where the file is in `folder`."""
    if isinstance(entrant, type):
        return _from_class(entrant)
    if not isinstance(entrant, str):
        return partial(reseeded_copy, entrant)
    file, _, class_name = entrant.rpartition(":")
    if file.lower().endswith(".py"):
        return _from_file(folder / Path(file).expanduser(), class_name)
    if is_file(entrant):
        raise BotError(say("simulation-no-class-named", bot=entrant))
    try:
        GAMES[game].bot(entrant, 0)
    except ValueError as error:
        raise BotError(str(error)) from None
    return partial(GAMES[game].bot, entrant)


def _from_class(bot_class: Any) -> BotMaker:
    try:
        takes_seed = "seed" in inspect.signature(bot_class).parameters
    except ValueError:  # a compiled constructor may have no signature
        takes_seed = False
    return lambda seed: bot_class(seed=seed) if takes_seed else bot_class()


def _from_file(path: Path, class_name: str) -> BotMaker:
    bot_class: Any = getattr(_module(path.resolve()), class_name, None)
    if not callable(getattr(bot_class, "choose", None)) or not callable(bot_class):
        raise BotError(say("simulation-no-class", file=str(path), name=quoted(class_name)))
    return _from_class(bot_class)


_loaded_files: dict[Path, ModuleType] = {}


def _module(path: Path) -> ModuleType:
    if path in _loaded_files:
        return _loaded_files[path]
    spec = importlib.util.spec_from_file_location(f"_cowcards_bot_{len(_loaded_files)}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise BotError(say("simulation-no-file", file=str(path)))
    module = _loaded_files[path] = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # so that the bot can import its neighbours
    try:
        with blamed(lambda cause: say("simulation-load-failed", file=str(path), cause=cause)):
            spec.loader.exec_module(module)
    except BotError:
        del _loaded_files[path]
        raise
    return module
