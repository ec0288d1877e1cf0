"""A tournament's results as JSON, a table and CSV."""

from collections.abc import Iterator
from typing import Any

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from cowcards._simulation.games import BELL, CHIPS, MOVES, NOBODY, WINNER, Batch, Tournament
from cowcards._simulation.tally import Tally, interval


def as_json(tournament: Tournament, tally: Tally) -> dict[str, Any]:
    finished = tally.finished
    return {
        "bots": list(tournament.bots),
        "seed": tournament.seed,
        "rules": tournament.rules.to_dict(),
        "games": tally.games,
        "unfinished": tally.games - finished,
        "moves": tally.moves,
        "seconds": tally.seconds,
        "wins": tally.wins,
        "intervals": [interval(wins, finished) for wins in tally.wins],
        "wins_by_seat": tally.wins_by_seat,
        "mean_chips": [chips / finished if finished else None for chips in tally.chips],
        "lengths": tally.length_spread(),
    }


def as_table(tournament: Tournament, tally: Tally) -> Group:
    finished = tally.finished
    figures = ("Wins", "Win rate", "95% interval", "Cow chips a game")
    table = Table(
        Column("Bot", overflow="fold"),
        *(Column(name, justify="right") for name in figures),
        box=None,
    )
    for bot, wins, chips in zip(tournament.bots, tally.wins, tally.chips, strict=True):
        low, high = interval(wins, finished)
        rates = (f"{wins / finished:.1%}", f"{low:.1%} to {high:.1%}") if finished else ("-", "-")
        table.add_row(
            Text(bot), f"{wins:,}", *rates, f"{chips / finished:.1f}" if finished else "-"
        )
    return Group(table, Text(), *map(Text, _summary(tournament, tally)))


def _summary(tournament: Tournament, tally: Tally) -> Iterator[str]:
    if spread := tally.length_spread():
        rates = ", ".join(f"{wins / tally.finished:.1%}" for wins in tally.wins_by_seat)
        yield f"Wins by seat, first player first: {rates}."
        yield (
            "Moves a game: mean {mean:.1f}, median {median}; 8 in 10 take {p10} to {p90}, "
            "and the longest took {max}."
        ).format_map(spread)
    if unfinished := tally.games - tally.finished:
        yield f"Unfinished at {tournament.move_cap:,} moves, and left out above: {unfinished:,}."
    yield (
        f"{tally.games:,} games and {tally.moves:,} moves in {tally.seconds:.2f} s "
        f"({tally.moves / max(tally.seconds, 1e-9):,.0f} moves a second). Seed: {tournament.seed}"
    )


def csv_header(players: int) -> list[str]:
    by_bot = [f"{name}_{bot}" for name in ("seat", "chips") for bot in range(players)]
    return ["game", "moves", "winner", "winner_seat", "bell_seat", *by_bot]


def csv_rows(batch: Batch) -> Iterator[list[int | None]]:
    """Numbers only. Bots count from 0 in the order given, and a blank is nobody."""
    for number, row in zip(batch.numbers, batch.rows(), strict=True):
        seats = [(bot + number) % batch.players for bot in range(batch.players)]
        winner, bell = (None if seat == NOBODY else seat for seat in (row[WINNER], row[BELL]))
        yield [
            *(
                number + 1,
                row[MOVES],
                None if winner is None else seats.index(winner),
                winner,
                bell,
            ),
            *seats,
            *(row[CHIPS + seat] for seat in seats),
        ]
