"""Applies stored entries, which may be damaged."""

from collections.abc import Iterator
from contextlib import contextmanager

from cowcards._runtime.refusals import DamagedError
from cowcards._runtime.tables import entries
from cowcards._runtime.tables.table import Table


def extend(table: Table, log: list[entries.Entry]) -> None:
    with reported():
        for entry in log:
            entries.apply(table, entry)


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Name only the error's type, as its message might quote a hidden card.
        raise DamagedError(f"An entry can't be applied ({type(error).__name__}).") from None
