"""Keeps a run's batches in a temporary file, so that memory doesn't grow with the games."""

import pickle
import threading
import weakref
from io import SEEK_END
from tempfile import SpooledTemporaryFile
from typing import Self

from cowcards._simulation.games import Batch

_MOST_IN_MEMORY = 1 << 20


class Archive:
    def __init__(self, contents: bytes = b"") -> None:
        self._file = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115 - closed with this object
        self._file.write(contents)
        self._lock = threading.Lock()
        weakref.finalize(self, self._file.close)

    def __reduce__(self) -> tuple[type[Self], tuple[bytes]]:
        with self._lock:
            self._file.seek(0)
            return type(self), (self._file.read(),)

    def add(self, batch: Batch) -> int:
        """Returns the offset at which to read the batch back."""
        with self._lock:
            offset = self._file.seek(0, SEEK_END)
            self._file.write(pickle.dumps(batch))
        return offset

    def read(self, offset: int) -> Batch:
        with self._lock:
            self._file.seek(offset)
            batch: Batch = pickle.load(self._file)
        return batch
