"""The best play from any position, and what to say when no position fits the answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from cowcards._fields import Field
from cowcards._text import Argument, listed, say
from cowcards.chickens._board import PUBLISHED, Board, check_board
from cowcards.chickens._rows import Answer, Clue, check_answer, parse_row
from cowcards.chickens._solver.position import Position
from cowcards.chickens._solver.published.position import PublishedPosition
from cowcards.chickens._solver.searched import SearchedPosition
from cowcards.chickens._solver.words import answers_on, every_row, word_of

Clues = Iterable[tuple[str, tuple[int, int]]]
_MOST_NAMED = 30  # the most guesses named in one sentence
_MOST_ALTERNATIVES = 3  # sets of guesses that are named after the likeliest


@dataclass(frozen=True, slots=True)
class Solution:
    """A position under the best play that the solver finds, which is proved best if `exact`.

    `total` is the further guesses, summed over the `possible` rows, and `worst` is the most that
    any one of them then needs. Each guess in `best` gives both, possible rows first. Only on the
    published board does it hold every such guess. With too many rows to plan for each, `total` is
    an estimate and `worst` is None.
    """

    possible: tuple[str, ...]
    best: tuple[str, ...]
    total: int
    worst: int | None
    exact: bool = True

    @property
    def average(self) -> float:
        return self.total / len(self.possible)


class ContradictionError(ValueError):
    """No row fits all the answers.

    At least `mistakes` of them are wrong. `corrections` maps the index of each clue that could be
    wrong to the answers that would fit in its place. `suspect_sets` holds each set of clues that
    could be the wrong ones. Each set is minimal, and the smallest comes first.
    """

    def __init__(
        self,
        mistakes: int,
        corrections: dict[int, tuple[Answer, ...]],
        suspect_sets: tuple[tuple[int, ...], ...] = (),
    ) -> None:
        super().__init__(mistakes, corrections, suspect_sets)
        self.mistakes = mistakes
        self.corrections = corrections
        self.suspect_sets = suspect_sets or (self.suspects,)

    @property
    def suspects(self) -> tuple[int, ...]:
        return tuple(self.corrections)

    def __str__(self) -> str:
        if self.mistakes > 1:
            likeliest, *others = self.suspect_sets
            first = say("guessing-mistakes", mistakes=self.mistakes, guesses=_named(likeliest))
        else:
            others = [each for each in self.suspect_sets if len(each) > 1]
            guesses = _named(self.suspects, "or")
            first = say("guessing-mistake", suspects=len(self.suspect_sets), guesses=guesses)
        named = [each for each in others[:_MOST_ALTERNATIVES] if len(each) <= _MOST_NAMED]
        sentences = [first, *(say("guessing-mistakes-or", guesses=_named(each)) for each in named)]
        if len(named) < len(others):
            sentences.append(say("guessing-mistakes-more"))
        return " ".join(sentences)


def _named(indexes: Sequence[int], joint: Literal["and", "or"] = "and") -> Argument:
    return listed([index + 1 for index in indexes[:_MOST_NAMED]], joint)


def solve(clues: Clues = (), *, board: Board = PUBLISHED, strict: bool = False) -> Solution:
    """Solve the position after `clues`, each a guess and its (red, blue).

    With `strict`, each further guess must fit every answer. The limit on guesses is ignored.
    """
    position = checked_position(clues, board, strict)
    plan = position.plan()
    return Solution(tuple(position.rows()), plan.best, plan.total, plan.worst, plan.exact)


def best_guess(clues: Clues = (), *, board: Board = PUBLISHED, strict: bool = False) -> str:
    """Returns the guess with the lowest total of guesses, among those that the solver can try."""
    return checked_position(clues, board, strict).plan().best[0]


def checked_position(clues: Clues, board: Board, strict: bool = False) -> Position:
    check_board(board)
    checked = tuple(
        Clue(parse_row(guess, board=board), check_answer(*given, board=board))
        for guess, given in clues
    )
    position = position_after(checked, board, Field(strict, "strict").flag())
    if not position.size:
        raise _contradiction(checked, board)
    return position


def position_after(clues: Sequence[Clue], board: Board, strict: bool) -> Position:
    """Returns the position. The clues must be valid for the board, as the core checks nothing."""
    unlimited = Board(board.places, board.suits, repeats=board.repeats)
    if unlimited == PUBLISHED and not strict:
        return PublishedPosition(clues)
    return searched_position(unlimited, strict, tuple(clues))


searched_position = lru_cache(maxsize=32)(SearchedPosition)


def _contradiction(clues: Sequence[Clue], board: Board) -> ContradictionError:
    """Find the rows that fit the most clues, and suspect each clue that one of them breaks."""
    answers = answers_on(board.places)
    words = [(word_of(guess), answers.index(given)) for guess, given in clues]
    most, nearest = every_row(board).nearest(words)
    corrections = {}
    for index, (guess, given) in enumerate(words):
        sizes = nearest.split(guess)
        if others := [answers[n] for n, size in enumerate(sizes) if size and n != given]:
            corrections[index] = tuple(sorted(others))
    return ContradictionError(len(clues) - most, corrections, _suspect_sets(words, board))


def _suspect_sets(clues: list[tuple[int, int]], board: Board) -> tuple[tuple[int, ...], ...]:
    """Returns the minimal sets of clues that some row contradicts."""
    fitted: dict[int, int] = {}  # for each row, a bit for each clue that it fits
    for index, clue in enumerate(clues):
        for row in every_row(board).giving(*clue).listed():
            fitted[row] = fitted.get(row, 0) | 1 << index
    largest: list[int] = []
    for bits in sorted({0, *fitted.values()}, key=int.bit_count, reverse=True):
        if all(bits & ~other for other in largest):
            largest.append(bits)
    broken = [tuple(n for n in range(len(clues)) if not bits >> n & 1) for bits in largest]
    return tuple(sorted(broken, key=lambda each: (len(each), each)))
