"""Reads clues from a command line, and shows what the solver makes of them."""

import re
import unicodedata
from collections.abc import Sequence

from rich.columns import Columns
from rich.padding import Padding
from rich.text import Text

from cowcards import chickens
from cowcards._hosts.terminal.chickens_screen import ChickensScreen
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._words import counted, listed, tidied
from cowcards.chickens.internal import FOUND, check_answer, spell

_EQUALS = re.compile("[=:]")
_ANSWER = re.compile(r"[ (\[]*(\d) ?[,/.;、\-–]? ?(\d)(?!\d)")
_OTHERS_SHOWN = 8


def read_clues(words: Sequence[str]) -> list[chickens.Clue]:
    """Clues such as `SSHD=1,1`. The shell may have split them anywhere that there was a space."""
    row, *pieces = _EQUALS.split(tidied(" ".join(words)))
    clues = []
    for number, piece in enumerate(pieces, 1):
        given = _ANSWER.match(piece)
        try:
            guess = chickens.parse_row(row)
            if given is None:
                raise ValueError("Its answer should be the reds, then the blues, as in SSHD=1,0.")
            clues.append(chickens.Clue(guess, check_answer(*map(int, given.groups()))))
        except ValueError as error:
            raise ValueError(f"Guess {number}: {error}") from None
        row = piece[given.end() :]
    if any(char.isalnum() or unicodedata.category(char) == "So" for char in row):
        raise ValueError(
            f"Guess {len(clues) + 1} has no answer. Add the reds and the blues, as in SSHD=1,0."
        )
    return clues


def _letters(screen: ChickensScreen, row: str) -> str:
    """The row as it would be typed back in."""
    return row if screen.look == "suits" else spell(row, screen.look)


def show_solution(terminal: Terminal, screen: ChickensScreen, clues: list[chickens.Clue]) -> bool:
    """Show the rows left and the best guesses; or, returning False, the likely mistake."""
    for line in screen.clues(clues):
        terminal.show(line)
    if clues:
        terminal.show()
    try:
        solution = chickens.solve(clues)
    except chickens.ContradictionError as contradiction:
        _show_contradiction(terminal, screen, clues, contradiction)
        return False

    if any(clue.answer == FOUND for clue in clues):
        terminal.show(screen.styled(f"Solved: the row is {spell(solution.possible[0])}."))
        return True
    if clues:
        terminal.say(f"{counted(len(solution.possible), 'row')} still possible:")
        rows = Columns([_letters(screen, row) for row in solution.possible], padding=(0, 2))
        terminal.show(Padding.indent(rows, 2))
    else:
        terminal.say(f"All {len(solution.possible)} rows are possible.")
    terminal.show()
    _show_best(terminal, screen, solution)
    return True


def _show_best(terminal: Terminal, screen: ChickensScreen, solution: chickens.Solution) -> None:
    best, *others = solution.best
    line = Text.assemble(("Best guess: ", "bold"), (_letters(screen, best), "bold"), "  ")
    line.append(screen.row(best))
    if best not in solution.possible:
        line.append("  (it can't be the row, but it tells the most)")
    terminal.show(line)
    if others:
        more = f" and {len(others) - _OTHERS_SHOWN} more" if len(others) > _OTHERS_SHOWN else ""
        shown = " ".join(_letters(screen, row) for row in others[:_OTHERS_SHOWN])
        terminal.say(f"Just as good: {shown}{more}")
    if len(solution.possible) > 1:
        terminal.say(
            f"Best play takes {solution.average:.3f} guesses on average and {solution.worst} at "
            f"most ({solution.total} over {len(solution.possible)} rows)."
        )


def _show_contradiction(
    terminal: Terminal,
    screen: ChickensScreen,
    clues: list[chickens.Clue],
    contradiction: chickens.ContradictionError,
) -> None:
    terminal.refuse(contradiction)
    for index, answers in contradiction.corrections.items():
        guess, (red, blue) = clues[index]
        mended = listed([f"{each.red},{each.blue}" for each in answers], "or")
        terminal.say(
            f"  {index + 1}   {_letters(screen, guess)}={red},{blue} would fit as {mended}"
        )
