"""Prints the review of a Cows & Chickens match."""

import math
from collections.abc import Collection, Sequence
from functools import partial
from itertools import starmap

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cowcards import chickens
from cowcards._hosts.terminal.moments import KeyMoment, Report, present
from cowcards._hosts.terminal.pegs import pegs
from cowcards._hosts.terminal.screen import Screen, heading, short
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.unjudged import unjudged_in
from cowcards._text import say
from cowcards._text.figures import decimal
from cowcards.chickens.internal import accuracy_over, guess_steps, moments_in, spell
from cowcards.records import Record

_GRADE_STYLES = {"best": "green", "good": "", "loose": "yellow", "wasteful": "red"}
_FIGURES = "found", "guesses", "par", "lost", "luck"
_LONGEST_BAR = 16
_MOST_SPACED = 4  # a longer row is closed up, to fit 80 columns


def show_review(
    terminal: Terminal, screen: Screen[chickens.View], record: Record, seats: Collection[int]
) -> None:
    """Review the finished rounds in which one of `seats` guessed."""
    match = record.play
    assert isinstance(match, chickens.Match)
    rounds = chickens.review(each for each in match.rounds if each.guesser in seats)
    if not rounds:
        terminal.say(say("terminal-review-no-round"))
        return
    by_seat = {seat: own for seat in seats if (own := [r for r in rounds if r.guesser == seat])}
    steps, others = guess_steps(match.rounds), unjudged_in(record, 0)
    unjudged = {place for place, step in steps.items() if step in others}
    told = [place for own in by_seat.values() for place in moments_in(own, unjudged)]

    def key_moment(reviewed: chickens.RoundReview, index: int) -> KeyMoment:
        guess = reviewed.guesses[index]
        summary = say(
            "terminal-review-guess",
            round=reviewed.number,
            number=index + 1,
            row=spell(guess.guess),
            count=guess.before,
        )
        explain = partial(_explain, terminal, screen, guess)
        return KeyMoment(reviewed.guesser, 0, steps[reviewed.number, index], summary, explain)

    accuracy = {seat: accuracy_over(own, unjudged) for seat, own in by_seat.items()}
    show_rest = partial(_show_rounds, terminal, screen, rounds, record.players, told)
    present(terminal, screen, record, Report(accuracy, [*starmap(key_moment, told)], show_rest))


def _show_rounds(
    terminal: Terminal,
    screen: Screen[chickens.View],
    rounds: Sequence[chickens.RoundReview],
    names: Sequence[str],
    told: Collection[tuple[chickens.RoundReview, int]],
) -> None:
    for each in rounds:
        name = short(names[each.guesser])
        terminal.show(heading(say("terminal-review-round", number=each.number, name=name)))
        terminal.show(_guesses(screen, each, len(each.hidden)))
        for number, guess in enumerate(each.guesses, 1):
            notable = guess.grade in {"loose", "wasteful"} or guess.ignored is not None
            if notable and (each, number - 1) not in told:
                terminal.show(
                    screen.styled(say("terminal-about-guess", number=number, text=guess.text))
                )
        missed = say("terminal-review-missed", verdict=each.text, row=spell(each.hidden))
        terminal.show(screen.styled(each.text if each.found else missed))
        terminal.show()
    terminal.show(heading(say("terminal-review-totals")))
    terminal.show(_totals(rounds, names))
    terminal.say(say("terminal-review-key"), "dim")


def _explain(
    terminal: Terminal, screen: Screen[chickens.View], guess: chickens.GuessReview
) -> None:
    """The rows that were possible, and how the guess and the better one split them."""
    terminal.show(screen.styled(guess.text))
    shown = guess.possible
    key = "terminal-review-possible" if len(shown) == guess.before else "terminal-review-some"
    terminal.say(say(key, count=guess.before), "dim")
    rows = (_closed_up(screen.styled(spell(row))) for row in shown)
    terminal.show(Padding.indent(Text("  ").join(rows), 2))
    terminal.show(Padding.indent(_splits(screen, guess), 1))
    terminal.say(say("terminal-review-piles"), "dim")


def _closed_up(cards: Text) -> Text:
    return Text().join(cards.split(" "))


def _splits(screen: Screen[chickens.View], guess: chickens.GuessReview) -> Table:
    """For each answer, the rows that the guess and the better one would leave."""
    table = Table(box=None, header_style="", padding=(0, 1))
    table.add_column(Text(say("terminal-column-answer"), "dim"))
    columns = []
    for row, split in ((guess.guess, guess.split), (guess.best, guess.best_split)):
        table.add_column(_closed_up(screen.styled(spell(row))), justify="right")
        table.add_column()
        columns.append({(part.red, part.blue): part.count for part in split})
    most = max(count for column in columns for count in column.values())
    for given in sorted({given for column in columns for given in column}, reverse=True):
        cells = [pegs(*given, len(guess.guess))]
        for column, got in zip(columns, (given == (guess.red, guess.blue), False), strict=True):
            count = column.get(given, 0)
            bar = Text("■" * math.ceil(_LONGEST_BAR * count / most), "dim")
            cells += [Text(str(count or "")), bar.append(" ←" * got, "not dim")]
        table.add_row(*cells)
    return table


def _columns(*titles: str) -> Table:
    """Makes a table with an untitled column, followed by columns with these titles."""
    table = Table(box=None, header_style="dim", padding=(0, 1))
    table.add_column()
    for title in titles:
        right = title in _FIGURES
        table.add_column(say(f"terminal-column-{title}"), justify="right" if right else "left")
    return table


def _guesses(screen: Screen[chickens.View], reviewed: chickens.RoundReview, places: int) -> Table:
    def fitted(cards: Text) -> Text:
        return cards if places <= _MOST_SPACED else _closed_up(cards)

    digits = max(3, len(str(reviewed.guesses[0].before)))
    best = "best" if all(guess.exact for guess in reviewed.guesses) else "solver"
    table = _columns("guess", "answer", "left", best, "lost", "luck", "grade")
    for number, guess in enumerate(reviewed.guesses, 1):
        table.add_row(
            Text(str(number), "dim"),
            fitted(screen.styled(spell(guess.guess))),
            fitted(pegs(guess.red, guess.blue, places)),
            f"{guess.before:>{digits}} → {guess.after}",
            fitted(screen.styled(spell(guess.best))),
            decimal(guess.lost, 2),
            decimal(guess.luck, 2, signed=True),
            Text(say(f"terminal-grade-{guess.grade}"), _GRADE_STYLES[guess.grade]),
        )
    return table


def _totals(rounds: Sequence[chickens.RoundReview], names: Sequence[str]) -> Table:
    table = _columns(*_FIGURES)
    for seat, name in enumerate(names):
        if own := [each for each in rounds if each.guesser == seat]:
            table.add_row(
                short(name),
                say("terminal-found-of", found=sum(each.found for each in own), all=len(own)),
                str(sum(len(each.guesses) for each in own)),
                decimal(sum(each.par for each in own), 2),
                decimal(sum(each.lost for each in own), 2),
                decimal(sum(each.luck for each in own), 2, signed=True),
            )
    return table
