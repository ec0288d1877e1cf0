"""Results as a table with notes under it, for a terminal, a string or a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from cowcards._simulation.games import Tournament
from cowcards._simulation.tally import Tally
from cowcards._text import say
from cowcards._text.figures import decimal

if TYPE_CHECKING:
    from rich.console import Group

_TEXT_WIDTH = 120


class Report(NamedTuple):
    columns: Sequence[str]
    """The columns after the bot's name, each as the last part of its catalog key."""
    table: Sequence[Sequence[str]]
    notes: Sequence[str]

    @property
    def headings(self) -> list[str]:
        return [say("simulation-bot"), *(say(f"simulation-column-{name}") for name in self.columns)]


class Reported(ABC):
    @abstractmethod
    def _report(self) -> Report: ...

    def __rich__(self) -> "Group":
        from rich.console import Group
        from rich.table import Column, Table
        from rich.text import Text

        report = self._report()
        first, *others = report.headings
        columns = (Column(heading, justify="right") for heading in others)
        table = Table(Column(first, overflow="fold"), *columns, box=None)
        for row in report.table:
            table.add_row(*map(Text, row))
        return Group(table, Text(), *map(Text, report.notes))

    def __repr__(self) -> str:
        from rich.console import Console

        console = Console(width=_TEXT_WIDTH, color_system=None, force_jupyter=False)
        with console.capture() as captured:
            console.print(self.__rich__())
        return "\n".join(line.rstrip() for line in captured.get().splitlines())

    def _repr_html_(self) -> str:
        report = self._report()
        head = f"<thead><tr>{_elements('th', report.headings)}</tr></thead>"
        body = "".join(f"<tr>{_elements('td', row)}</tr>" for row in report.table)
        notes = "<br>".join(map(escape, report.notes))
        return f"<table>{head}<tbody>{body}</tbody></table><p>{notes}</p>"


def _elements(tag: str, texts: Sequence[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def closing_lines(tournament: Tournament, tally: Tally) -> Iterator[str]:
    if unfinished := tally.games - tally.finished:
        yield say("simulation-unfinished", cap=tournament.move_cap, count=unfinished)
    yield say(
        "simulation-total",
        games=tally.games,
        moves=tally.moves,
        seconds=decimal(tally.seconds, 2),
        speed=round(tally.moves / max(tally.seconds, 1e-9)),
        seed=tournament.seed,
    )
