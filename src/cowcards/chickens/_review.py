"""Grades each guess of the finished rounds, and tells skill from luck.

Both are measured in guesses against best play, so that for a row that was found:
guesses made = par + lost - luck.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Literal

from cowcards._fields import Field
from cowcards._words import counted
from cowcards.chickens._match import Match
from cowcards.chickens._rows import FOUND, ROWS, Clue, Look, answer, spell
from cowcards.chickens._search import found_after, most_found
from cowcards.chickens._sets import CODE, EVERY_CODE, Codes, fitting
from cowcards.chickens._solver import solution_for, total_after
from cowcards.chickens._view import MAX_GUESSES, Round, read_round

Grade = Literal["best", "good", "loose", "wasteful"]

_GOOD = 0.15
_LOOSE = 0.5
_NOTABLE_LUCK = 0.3


@dataclass(frozen=True, slots=True, kw_only=True)
class GuessReview:
    """One guess, judged on what the guesser knew.

    `before` and `after` count the rows still possible. `lost` is the guesses that it gave away on
    average, and `luck` is those that its answer saved. `ignored` is the index of the first earlier
    guess whose answer had ruled this row out, unless it was a best guess all the same.
    """

    guess: str
    red: int
    blue: int
    before: int
    after: int
    best: str
    lost: float
    luck: float
    ignored: int | None
    grade: Grade
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundReview:
    """One round. `par` is best play's average, and `lost` and `luck` sum the guesses' own."""

    number: int
    guesser: int
    hidden: str
    found: bool
    par: float
    lost: float
    luck: float
    text: str
    guesses: tuple[GuessReview, ...]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"guesses": [asdict(guess) for guess in self.guesses]}


def review(played: Match | Iterable[Round], *, look: Look = "suits") -> list[RoundReview]:
    """Review the finished rounds. A round in progress is left out, and so stays secret."""
    if isinstance(played, Match):
        rounds = played.rounds
    else:
        given = Field([each.to_dict() for each in played], "rounds")
        rounds = tuple(map(read_round, given.items()))
    return [_review_round(each, look) for each in rounds]


def _review_round(done: Round, look: Look) -> RoundReview:
    guesses = tuple(
        _review_guess(done.rows[:index], clue, look) for index, clue in enumerate(done.rows)
    )
    par = solution_for(EVERY_CODE).average
    lost = sum(guess.lost for guess in guesses)
    luck = sum(guess.luck for guess in guesses)
    result = f"Found in {counted(len(guesses), 'guess')}" if done.found else "Not found"
    skill = f"The choices cost {lost:.2f}" if lost else "The choices cost nothing"
    fortune = f"good luck saved {luck:.2f}" if luck >= 0 else f"bad luck cost {-luck:.2f}"
    return RoundReview(
        number=done.number,
        guesser=done.guesser,
        hidden=done.hidden,
        found=done.found,
        par=par,
        lost=lost,
        luck=luck,
        text=f"{result}; best play averages {par:.2f}. {skill}, and {fortune}.",
        guesses=guesses,
    )


def _review_guess(earlier: tuple[Clue, ...], clue: Clue, look: Look) -> GuessReview:
    codes = fitting(earlier)
    remaining = codes & fitting([clue])
    solution = solution_for(codes)
    size = len(solution.possible)
    total = total_after(codes, clue.guess)
    lost = (total - solution.total) / size
    still_needed = 0.0 if clue.answer == FOUND else solution_for(remaining).average
    luck = total / size - (1 + still_needed)

    left = MAX_GUESSES - len(earlier)
    if solution.worst > left:
        best, grade, verdict = _judge_chances(codes, clue.guess, left, look)
    else:
        best, grade, verdict = _judge_cost(solution.best[0], clue.guess, lost, look)
    ignored = None if grade == "best" else _first_ignored(earlier, clue.guess)
    sentences = [verdict]
    if ignored is not None:
        sentences.append(_ignoring(ignored, earlier[ignored], clue.guess, look))
    if abs(luck) >= _NOTABLE_LUCK:
        sentences.append("A lucky answer." if luck > 0 else "An unlucky answer.")
    return GuessReview(
        guess=clue.guess,
        red=clue.answer.red,
        blue=clue.answer.blue,
        before=size,
        after=remaining.bit_count(),
        best=best,
        lost=lost,
        luck=luck,
        ignored=ignored,
        grade=grade,
        text=" ".join(sentences),
    )


def _judge_cost(best: str, guess: str, lost: float, look: Look) -> tuple[str, Grade, str]:
    if not lost:
        return guess, "best", "A best guess."
    grade: Grade = "good" if lost <= _GOOD else "loose" if lost <= _LOOSE else "wasteful"
    return best, grade, f"{spell(best, look)} would have saved {lost:.2f} guesses on average."


def _judge_chances(codes: Codes, guess: str, left: int, look: Look) -> tuple[str, Grade, str]:
    """With too few guesses left for the quickest way, what counts is finding the row at all."""
    size = codes.bit_count()
    most, best = most_found(codes, left)
    found = found_after(codes, CODE[guess], left)
    if found == most:
        return guess, "best", f"The best chance of finding the row in time: {most} in {size}."
    return (
        ROWS[best],
        "loose" if 2 * found > most else "wasteful",
        f"The chance of finding the row in time was {found} in {size}; "
        f"{spell(ROWS[best], look)} gave {most} in {size}.",
    )


def _first_ignored(earlier: tuple[Clue, ...], guess: str) -> int | None:
    clashes = (index for index, clue in enumerate(earlier) if answer(guess, clue.guess) != clue[1])
    return next(clashes, None)


def _ignoring(index: int, clue: Clue, guess: str, look: Look) -> str:
    if guess == clue.guess:
        return f"It repeats guess {index + 1}."
    return (
        f"Guess {index + 1} had ruled it out: against this row, {spell(clue.guess, look)} would "
        f"get {answer(guess, clue.guess)}, but it got {clue.answer}."
    )
