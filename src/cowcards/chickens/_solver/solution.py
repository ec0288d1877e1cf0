"""The best play from any position, and what to say when no position fits the answers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from cowcards._text import listed, say
from cowcards.chickens._rows import ROWS, Answer, Clue, answer, check_answer, parse_row
from cowcards.chickens._solver.codes import CODE, Codes, fitting, rows_of, symmetries_of
from cowcards.chickens._solver.search import Search

Clues = Iterable[tuple[str, tuple[int, int]]]
_MOST_NAMED = 30  # suspects in one sentence


@dataclass(frozen=True, slots=True)
class Solution:
    """A position under best play.

    `total` is the fewest further guesses, summed over the `possible` rows, and `worst` is the most
    that any one of them then needs. Each guess in `best` gives both, possible rows first.
    """

    possible: tuple[str, ...]
    best: tuple[str, ...]
    total: int
    worst: int

    @property
    def average(self) -> float:
        return self.total / len(self.possible)


class ContradictionError(ValueError):
    """No row fits all the answers.

    At least `mistakes` of them are wrong. `corrections` maps the index of each clue that could be
    one of those to the answers that would fit in its place.
    """

    def __init__(self, mistakes: int, corrections: dict[int, tuple[Answer, ...]]) -> None:
        super().__init__(mistakes, corrections)
        self.mistakes = mistakes
        self.corrections = corrections

    @property
    def suspects(self) -> tuple[int, ...]:
        return tuple(self.corrections)

    def __str__(self) -> str:
        numbers = [index + 1 for index in self.suspects[:_MOST_NAMED]]
        if self.mistakes > 1:
            return say("guessing-mistakes", mistakes=self.mistakes, guesses=listed(numbers))
        return say("guessing-mistake", suspects=len(numbers), guesses=listed(numbers, "or"))


def solve(clues: Clues = ()) -> Solution:
    """Solve the position after `clues`, each a guess and its (red, blue)."""
    checked = [Clue(parse_row(guess), check_answer(*given)) for guess, given in clues]
    if not (codes := fitting(checked)):
        raise _contradiction(checked)
    return solution_for(codes)


def best_guess(clues: Clues = ()) -> str:
    """A guess that leads to the fewest guesses in all, over the rows that fit `clues`."""
    return solve(clues).best[0]


@lru_cache(maxsize=1024)
def solution_for(codes: Codes) -> Solution:
    possible = rows_of(codes)
    if len(possible) <= 2:
        return Solution(possible, possible, 2 * len(possible) - 1, len(possible))
    search, group = Search(), symmetries_of(codes)
    classes = list(search.best_guesses(codes, group))
    for worst in count(2):
        best = [
            equivalent
            for guess, equivalents in classes
            if search.ends_within_after(codes, guess, group, worst)
            for equivalent in equivalents
        ]
        if best:
            break
    best.sort(key=lambda code: (not codes >> code & 1, code))
    return Solution(possible, tuple(ROWS[code] for code in best), search.total(codes, group), worst)


@lru_cache(maxsize=1024)
def total_after(codes: Codes, guess: str) -> int:
    """The fewest guesses in all, summed over `codes`, when `guess` comes first."""
    return Search().total_after(codes, CODE[guess], symmetries_of(codes))


def _contradiction(clues: Sequence[Clue]) -> ContradictionError:
    """Find the rows that fit the most clues, and suspect each clue that one of them breaks."""
    agreeing = Counter(row for clue in clues for row in rows_of(fitting([clue])))
    most = max(agreeing.values(), default=0)
    nearest = [row for row in ROWS if agreeing[row] == most]
    corrections = {
        index: tuple(sorted(others))
        for index, (guess, given) in enumerate(clues)
        if (others := {answer(row, guess) for row in nearest} - {given})
    }
    return ContradictionError(len(clues) - most, corrections)
