"""Sends a tournament to workers, with any bot that a notebook defined."""

import pickle
from functools import cached_property
from io import BytesIO
from typing import Any, Self

import cloudpickle

from cowcards._errors import BotError
from cowcards._simulation.chance import global_generator, global_generators
from cowcards._simulation.games import Batch, Tournament, play_batch


class PickledTournament:
    """A tournament that is pickled once for all its tasks, and only if it leaves this process."""

    def __init__(self, contents: Tournament | bytes) -> None:
        self._contents = contents

    def __reduce__(self) -> tuple[type[Self], tuple[bytes]]:
        return type(self), (self._pickled,)

    def play(self, numbers: range) -> Batch | BotError:
        """Returns a fault and doesn't raise it, so that the earliest is reported for any `jobs`."""
        if isinstance(self._contents, bytes):
            self._contents = pickle.loads(self._contents)
        assert isinstance(self._contents, Tournament)
        try:
            return play_batch(self._contents, numbers)
        except BotError as error:
            return error

    @cached_property
    def _pickled(self) -> bytes:
        if isinstance(self._contents, bytes):
            return self._contents
        _Pickler(file := BytesIO()).dump(self._contents)
        return file.getvalue()


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: BytesIO) -> None:
        super().__init__(file)
        self._modules = {id(generator): name for name, generator in global_generators().items()}

    def reducer_override(self, value: object) -> Any:
        """Pickles global generators by name.
        Else `from random import choice` would ship an unseeded copy."""
        if module := self._modules.get(id(value)):
            return global_generator, (module,)
        return super().reducer_override(value)
