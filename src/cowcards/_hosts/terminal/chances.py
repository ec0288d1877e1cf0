"""Draws the best few moves, with their chances of winning."""

from collections.abc import Sequence
from typing import Any

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cowcards._hosts.terminal.screen import Json, Screen
from cowcards._text import say

_FULL_BAR = 20


def percent(chance: float) -> int:
    """Returns a percentage from 1 to 99, as an estimate must never look like a certainty."""
    return min(max(round(100 * chance), 1), 99)


def describe_option(screen: Screen[Any], option: Json) -> str:
    """Describes a move and its follow-up. A server of an earlier release sends no `then`."""
    return " → ".join(map(screen.describe, [option["move"], *option.get("then", ())]))


def chances(screen: Screen[Any], options: Sequence[Json], played: str | None = None) -> Padding:
    """`options` are as on the wire, best first."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column()
    grid.add_column(justify="right")
    for place, option in enumerate(options):
        share = percent(option["chance"])
        grid.add_row(
            screen.styled(describe_option(screen, option)),
            Text(say("terminal-percent", percent=share)),
            Text("■" * max(1, round(_FULL_BAR * share / 100)), "dim" if place else "green"),
            Text(say("terminal-played") if option["move"] == played else ""),
        )
    return Padding.indent(grid, 2)
