"""Where engines are kept, and which one belongs to the installed package."""

import os
import shutil
import tempfile
from pathlib import Path

from cowcards._engine import contents, cores
from cowcards._engine.contents import MANIFEST
from cowcards._engine.errors import EngineError
from cowcards._folders import data_folder
from cowcards._text import say

_DIGITS = 16
_KEPT = 3  # a server started before an upgrade may still be serving an older engine


def location() -> Path:
    """The folder of this package's engine, whether or not it has been built."""
    return _home() / contents.digest()[:_DIGITS]


def find() -> Path | None:
    """The engine's folder, if it has been built."""
    built = _built()
    return folder if built and (folder := location()) in built else None


def outdated() -> bool:
    """Whether there is an engine, but only from another version of the package."""
    return bool(_built()) and not find()


def build() -> Path:
    """The engine's folder, built if need be. Raises `EngineError`."""
    if folder := find():
        return folder
    from filelock import FileLock

    from cowcards._engine.assembly import assemble

    if stale := cores.stale():
        raise EngineError(say("engine-stale", modules=", ".join(stale)))
    home, folder = _home(), location()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            if folder not in _built():
                _write(assemble(home), folder)
                for old in sorted(_built(), key=lambda each: each.stat().st_mtime)[:-_KEPT]:
                    shutil.rmtree(old, ignore_errors=True)
    except OSError as error:
        raise EngineError(say("engine-cant-write", folder=str(home), cause=str(error))) from None
    return folder


def _home() -> Path:
    chosen = os.environ.get("COWCARDS_ENGINE")
    return Path(chosen).expanduser().absolute() if chosen else data_folder() / "engine"


def _built() -> list[Path]:
    return [path.parent for path in _home().glob(f"{'[0-9a-f]' * _DIGITS}/{MANIFEST}")]


def _write(files: dict[str, bytes], folder: Path) -> None:
    """Writes the folder atomically, so that it appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
        draft = Path(temporary, "engine")  # other users can read this, unlike its parent
        draft.mkdir()
        for name, data in files.items():
            (draft / name).write_bytes(data)
        shutil.rmtree(folder, ignore_errors=True)  # an old folder may lack its manifest
        draft.rename(folder)
