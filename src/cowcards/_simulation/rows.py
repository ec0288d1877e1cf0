"""A row for each game, for a data frame or a CSV file. docs/tournaments.md lists the columns."""

from collections.abc import Iterator, Sequence
from typing import Any

from cowcards._simulation.games import BELL, CHIPS, MOVES, NOBODY, WINNER, Batch


class Rows:
    """The rows of a few consecutive games, as dicts. They are built only if they are read."""

    def __init__(self, names: Sequence[str], batch: Batch) -> None:
        self._names, self._batch = names, batch

    def __len__(self) -> int:
        return len(self._batch.numbers)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        columns = numeric_columns(len(self._names))
        for cells in self.numeric(first_game=0):
            row: dict[str, Any] = dict(zip(columns, cells, strict=True))
            row["winner_name"] = None if row["winner"] is None else self._names[row["winner"]]
            yield row

    def numeric(self, first_game: int) -> Iterator[list[int | None]]:
        """The cells of `numeric_columns`. Bots count from 0, and None is nobody."""
        batch = self._batch
        for number, row in zip(batch.numbers, batch.rows(), strict=True):
            seats = [(bot + number) % batch.players for bot in range(batch.players)]
            winner, bell = (None if seat == NOBODY else seat for seat in (row[WINNER], row[BELL]))
            bot = None if winner is None else seats.index(winner)
            chips = [row[CHIPS + seat] for seat in seats]
            yield [first_game + number, row[MOVES], bot, winner, bell, *seats, *chips]


def numeric_columns(players: int) -> list[str]:
    by_bot = [f"{name}_{bot}" for name in ("seat", "chips") for bot in range(players)]
    return ["game", "moves", "winner", "winner_seat", "bell_seat", *by_bot]
