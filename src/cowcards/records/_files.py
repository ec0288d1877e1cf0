"""Records on disk."""

import os
import tempfile
from pathlib import Path

from cowcards.records._json import MOST_BYTES, dumps, loads
from cowcards.records._record import Record


def load(path: str | os.PathLike[str]) -> Record:
    with Path(path).open("rb") as file:
        return loads(file.read(MOST_BYTES + 1))


def save(record: Record, path: str | os.PathLike[str]) -> None:
    """Write a record. Whatever goes wrong, `path` holds the old record or the new one, whole."""
    target = Path(path).resolve()
    data = dumps(record).encode()
    target.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".cowcards-", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)
