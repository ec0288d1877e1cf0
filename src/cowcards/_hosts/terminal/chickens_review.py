"""Prints the review of a Cows & Chickens match."""

from collections.abc import Collection, Sequence

from rich.table import Table
from rich.text import Text

from cowcards import chickens
from cowcards._hosts.terminal.chickens_screen import ChickensScreen, pegs
from cowcards._hosts.terminal.screen import heading, short
from cowcards._hosts.terminal.terminal import Terminal
from cowcards.chickens.internal import spell

_GRADE_STYLES = {"best": "green", "good": "", "loose": "yellow", "wasteful": "red"}


def show_review(
    terminal: Terminal,
    screen: ChickensScreen,
    match: chickens.Match,
    names: Sequence[str],
    seats: Collection[int],
) -> None:
    """Review the finished rounds in which one of `seats` guessed."""
    rounds = chickens.review(each for each in match.rounds if each.guesser in seats)
    if not rounds:
        terminal.say("There is no finished round to review yet.")
        return
    for each in rounds:
        terminal.show(heading(f"Round {each.number} · {short(names[each.guesser])} guessing"))
        terminal.show(_guesses(screen, each))
        for number, guess in enumerate(each.guesses, 1):
            if guess.grade in {"loose", "wasteful"} or guess.ignored is not None:
                terminal.show(screen.styled(f"Guess {number}: {guess.text}"))
        shown = "" if each.found else f" The row was {spell(each.hidden)}."
        terminal.show(screen.styled(each.text + shown))
        terminal.show()
    terminal.show(heading("Skill and luck, in guesses"))
    terminal.show(_totals(rounds, names))
    terminal.say("Lost: given away by choices, on average. Luck: saved by kind answers.", "dim")


def _columns(*titles: str, right: Collection[str]) -> Table:
    table = Table(box=None, header_style="dim", padding=(0, 1))
    for title in titles:
        table.add_column(title, justify="right" if title in right else "left")
    return table


def _guesses(screen: ChickensScreen, reviewed: chickens.RoundReview) -> Table:
    titles = "", "Guess", "Answer", "Rows left", "Best", "Lost", "Luck", "Grade"
    table = _columns(*titles, right={"Lost", "Luck"})
    for number, guess in enumerate(reviewed.guesses, 1):
        table.add_row(
            Text(str(number), "dim"),
            screen.row(guess.guess),
            pegs(guess.red, guess.blue),
            f"{guess.before:>3} → {guess.after}",
            screen.row(guess.best),
            f"{guess.lost:.2f}",
            f"{guess.luck:+z.2f}",
            Text(guess.grade, _GRADE_STYLES[guess.grade]),
        )
    return table


def _totals(rounds: Sequence[chickens.RoundReview], names: Sequence[str]) -> Table:
    figures = "Found", "Guesses", "Best play", "Lost", "Luck"
    table = _columns("", *figures, right=figures)
    for seat, name in enumerate(names):
        if own := [each for each in rounds if each.guesser == seat]:
            table.add_row(
                short(name),
                f"{sum(each.found for each in own)} of {len(own)}",
                str(sum(len(each.guesses) for each in own)),
                f"{sum(each.par for each in own):.2f}",
                f"{sum(each.lost for each in own):.2f}",
                f"{sum(each.luck for each in own):+z.2f}",
            )
    return table
