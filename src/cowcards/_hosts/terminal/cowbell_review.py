"""Prints the review of a COWBELL game."""

from collections.abc import Collection, Sequence
from itertools import groupby

from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from cowcards import cowbell
from cowcards._hosts.terminal.cowbell_screen import CowbellScreen
from cowcards._hosts.terminal.screen import heading, short
from cowcards._hosts.terminal.terminal import Terminal
from cowcards.cowbell.internal import live_share

_BARS = "▁▂▃▄▅▆▇█"
_MARGIN = 20


def show_review(
    terminal: Terminal, game: cowbell.Game, names: Sequence[str], seats: Collection[int]
) -> None:
    """The chances and the COWBELL's trail, then the decisions of `seats`."""
    console = terminal.console
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Reviewing", total=1)
        review = cowbell.review(
            game,
            effort=live_share(),
            on_progress=lambda done: progress.update(task, completed=done),
        )
    terminal.show(heading(f"Chances of winning over {len(game.moves)} moves, all hands open"))
    terminal.show(_graph(review, names, terminal.width - _MARGIN))
    terminal.say(f"The COWBELL: {_trail(review, names)}.")
    terminal.show()
    terminal.show(heading("Decisions that mattered, on what the player knew"))
    decisions = [each for each in review.decisions if each.seat in seats]
    for each in decisions:
        label = f"Move {each.step + 1}, {short(names[each.seat])}{': a mistake' * each.mistake}. "
        style = "bold yellow" if each.mistake else "bold"
        terminal.show(Text.assemble((label, style), CowbellScreen().styled(each.text)))
    if not decisions:
        terminal.say("The coach found no move that was clearly better.")


def _graph(review: cowbell.Review, names: Sequence[str], width: int) -> Table:
    last = len(review.chances) - 1
    columns = max(2, min(width, last + 1))
    shown = [review.chances[round(column * last / (columns - 1))] for column in range(columns)]
    grid = Table.grid(padding=(0, 2))
    for seat, name in enumerate(names):
        bars = (_BARS[min(len(_BARS) - 1, int(step[seat] * len(_BARS)))] for step in shown)
        grid.add_row(Text(short(name)), Text("".join(bars), "green"))
    return grid


def _trail(review: cowbell.Review, names: Sequence[str]) -> str:
    stays = []
    for seat, steps in groupby(enumerate(review.bell), key=lambda pair: pair[1]):
        step, _ = next(steps)
        holder = "the deck" if seat is None else short(names[seat])
        stays.append(f"{holder} (move {step})" if step else holder)
    return " → ".join(stays)
