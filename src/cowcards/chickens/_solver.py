"""The best play from any position, and what to say when no position fits the answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from cowcards._words import listed
from cowcards.chickens._rows import ROWS, Answer, Clue, answer, check_answer, parse_row
from cowcards.chickens._search import Search
from cowcards.chickens._sets import CODE, COUNT, Codes, fitting, members, rows_of, symmetries

Clues = Iterable[tuple[str, tuple[int, int]]]


@dataclass(frozen=True, slots=True)
class Solution:
    """A position under best play.

    `total` is the fewest further guesses, summed over the `possible` rows, and `worst` is the most
    that any one of them then needs. Every guess in `best` reaches both; the possible come first.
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
        numbers = [str(index + 1) for index in self.suspects]
        if self.mistakes > 1:
            blame = f"At least {self.mistakes} are wrong: check guesses {listed(numbers, 'and')}."
        else:
            blame = f"The mistake is in guess {listed(numbers, 'or')}."
            if len(numbers) > 1:
                blame = f"The mistake could be in guess {listed(numbers, 'or')}."
        return f"No row fits all of those answers. {blame}"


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
    search, alike = Search(), symmetries(codes)
    families = list(search.best_guesses(codes, alike))
    for worst in count(2):
        best = [
            image
            for guess, images in families
            if search.ends_within_after(codes, guess, alike, worst)
            for image in images
        ]
        if best:
            break
    best.sort(key=lambda code: (not codes >> code & 1, code))
    return Solution(possible, tuple(ROWS[code] for code in best), search.total(codes, alike), worst)


@lru_cache(maxsize=1024)
def total_after(codes: Codes, guess: str) -> int:
    """The fewest guesses in all, summed over `codes`, when `guess` comes first."""
    return Search().total_after(codes, CODE[guess], symmetries(codes))


def _contradiction(clues: Sequence[Clue]) -> ContradictionError:
    """Blame the clues that the rows nearest to fitting disagree with."""
    agreeing = [0] * COUNT
    for clue in clues:
        for code in members(fitting([clue])):
            agreeing[code] += 1
    most = max(agreeing)
    nearest = [row for row, agreed in zip(ROWS, agreeing, strict=True) if agreed == most]
    corrections = {
        index: tuple(sorted(others))
        for index, (guess, given) in enumerate(clues)
        if (others := {answer(row, guess) for row in nearest} - {given})
    }
    return ContradictionError(len(clues) - most, corrections)
