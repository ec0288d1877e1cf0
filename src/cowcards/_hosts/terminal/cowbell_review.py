"""Prints the review of a COWBELL game."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import groupby

from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from cowcards import cowbell
from cowcards._hosts.terminal.chances import chances, describe_option, percent
from cowcards._hosts.terminal.moments import KeyMoment, Report, present
from cowcards._hosts.terminal.screen import Screen, heading, short
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.unjudged import unjudged_in
from cowcards._text import say
from cowcards.cowbell.internal import known_levels, live_share
from cowcards.records import Record

_BARS = "▁▂▃▄▅▆▇█"
_MARGIN = 20


def show_review(
    terminal: Terminal,
    screen: Screen[cowbell.View],
    record: Record,
    index: int,
    seats: Collection[int],
) -> None:
    """Shows the accuracy and key moments of `seats`, then the chances and who held the COWBELL."""
    assert isinstance(record.play, cowbell.Series)
    console, names, game = terminal.console, record.players, record.play.games[index]
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(say("terminal-reviewing"), total=1)
        review = cowbell.review(
            game,
            effort=live_share(),
            rivals=known_levels(record.bots),
            unjudged=unjudged_in(record, index),
            on_progress=lambda done: progress.update(task, completed=done),
        )

    def key_moment(moment: cowbell.Moment) -> KeyMoment:
        played = next(each for each in moment.options if each.move == moment.move)
        summary = say(
            f"terminal-moment-{moment.verdict}",
            number=moment.step + 1,
            move=describe_option(screen, played.to_dict()),
            chance=percent(played.chance),
            best=percent(moment.options[0].chance),
        )
        explain = partial(_explain, terminal, screen, moment)
        return KeyMoment(moment.seat, index, moment.step, summary, explain)

    def show_rest() -> None:
        terminal.show(heading(say("terminal-review-chances", moves=len(game.moves))))
        terminal.show(_graph(review, names, terminal.width - _MARGIN))
        terminal.say(say("terminal-review-bell", holders=_bell_holders(review, names)))

    accuracy = {seat: review.accuracy[seat] for seat in seats}
    moments = list(map(key_moment, review.moments))
    present(terminal, screen, record, Report(accuracy, moments, show_rest))


def _explain(terminal: Terminal, screen: Screen[cowbell.View], moment: cowbell.Moment) -> None:
    terminal.show(chances(screen, [each.to_dict() for each in moment.options], str(moment.move)))
    terminal.show(screen.styled(" ".join([moment.text, *moment.facts])))
    terminal.say(moment.assumed, "dim")


def _graph(review: cowbell.Review, names: Sequence[str], width: int) -> Table:
    last = len(review.chances) - 1
    columns = max(2, min(width, last + 1))
    shown = [review.chances[round(column * last / (columns - 1))] for column in range(columns)]
    grid = Table.grid(padding=(0, 2))
    for seat, name in enumerate(names):
        bars = (_BARS[min(len(_BARS) - 1, int(step[seat] * len(_BARS)))] for step in shown)
        grid.add_row(Text(short(name)), Text("".join(bars), "green"))
    return grid


def _bell_holders(review: cowbell.Review, names: Sequence[str]) -> str:
    stays = []
    for seat, steps in groupby(enumerate(review.bell), key=lambda pair: pair[1]):
        step, _ = next(steps)
        holder = say("terminal-the-deck") if seat is None else short(names[seat])
        stays.append(say("terminal-holder-since", holder=holder, step=step) if step else holder)
    return " → ".join(stays)
