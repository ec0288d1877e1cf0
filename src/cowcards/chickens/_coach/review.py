"""Grades each guess of the finished rounds, and separates skill from luck.

Both are measured in guesses against best play, so that for a row that was found:
guesses made = par + lost - luck.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean
from typing import Any, Literal, NamedTuple

from cowcards._fields import Field
from cowcards._text import Message, message, say
from cowcards.chickens._board import check_board
from cowcards.chickens._match import Match
from cowcards.chickens._par import par
from cowcards.chickens._rows import Clue, Look, compare, first_broken, spell
from cowcards.chickens._solver.position import Chance, Position
from cowcards.chickens._solver.solution import position_after
from cowcards.chickens._story import joined
from cowcards.chickens._view import Round, read_round

Grade = Literal["best", "good", "loose", "wasteful"]

# The most guesses lost for each grade, and the least luck that is worth a remark.
_GOOD = 0.15
_LOOSE = 0.5
_NOTABLE_LUCK = 0.3
_LEAST_SHOWN = 0.005  # a smaller loss would read as 0.00
_MOST_SAMPLED = 24
Place = tuple[int, int]
"""A round's number, and the index of one of its guesses."""

_MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class AnswerCount:
    """How many of the possible rows would give a guess this answer."""

    red: int
    blue: int
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class GuessReview:
    """One guess, judged on what the guesser knew.

    `before` and `after` count the rows still possible. `lost` is the extra guesses that this guess
    cost on average, and `luck` is the guesses that its answer saved. `ignored` is the index of the
    first earlier guess whose answer had ruled this row out, unless this guess was a best guess
    anyway.

    `possible` is the rows that were possible before the guess, or a sample of 24. `split` and
    `best_split` are how this guess and `best` divide all the possible rows, with the most reds
    first. `accuracy` is 1 minus `lost`. With too few guesses left, it is instead this guess's
    chance of finding the row, divided by the best chance. Unless `exact`, `best` is only the best
    that the solver found, the figures are estimates, and the grade is never "best".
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
    possible: tuple[str, ...] = ()
    split: tuple[AnswerCount, ...] = ()
    best_split: tuple[AnswerCount, ...] = ()
    accuracy: float = 1.0
    exact: bool = True

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, dict_factory=_with_lists)


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundReview:
    """One round. `par` is the solver's average, and `lost` and `luck` are sums over the guesses.

    `accuracy` is the mean over the guesses. `moments` has the indexes of the costliest guesses: up
    to three, in the order that they were made.
    """

    number: int
    guesser: int
    hidden: str
    found: bool
    par: float
    lost: float
    luck: float
    text: str
    guesses: tuple[GuessReview, ...]
    accuracy: float = 1.0
    moments: tuple[int, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, dict_factory=_with_lists)


def _with_lists(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in fields}


class _Verdict(NamedTuple):
    best: str
    grade: Grade
    text: Message
    accuracy: float
    exact: bool


def review(played: Match | Iterable[Round], *, look: Look = "suits") -> list[RoundReview]:
    """Review the finished rounds. A round in progress is left out, and so stays secret."""
    if isinstance(played, Match):
        rounds = played.rounds
    elif not isinstance(played, Iterable):
        found = type(played).__name__
        raise TypeError(say("reason-review-what", wanted="Match", found=found, path=".play"))
    else:
        given = list(played)
        fields = Field([each.to_dict() for each in given], "rounds").items()
        rounds = tuple(
            read_round(field, check_board(each.board), each.strict)
            for field, each in zip(fields, given, strict=True)
        )
    return [_review_round(each, look) for each in rounds]


def review_instead(done: Round, index: int, guess: str) -> GuessReview:
    """The review that a legal `guess` would have had in place of the one at `index`."""
    rows = (*done.rows[:index], Clue(guess, compare(guess, done.hidden)))
    return _review_guess(replace(done, rows=rows), index, "suits")


def guess_steps(rounds: Sequence[Round]) -> dict[Place, int]:
    """How many of a match's moves came before each guess. Each round begins by hiding its row."""
    steps: dict[Place, int] = {}
    before = 0
    for each in rounds:
        steps |= {(each.number, index): before + 1 + index for index in range(len(each.rows))}
        before += 1 + len(each.rows)
    return steps


def accuracy_over(rounds: Sequence[RoundReview], unjudged: Container[Place] = ()) -> float | None:
    """Returns the mean accuracy of the judged guesses, or None if there are none."""
    places = _judged(rounds, unjudged)
    return fmean(each.guesses[index].accuracy for each, index in places) if places else None


def moments_in(
    rounds: Sequence[RoundReview], unjudged: Container[Place] = ()
) -> list[tuple[RoundReview, int]]:
    """Returns the few costliest guesses, each as its round and index, in the order made."""
    places = _judged(rounds, unjudged)
    return [places[n] for n in _costliest([each.guesses[index] for each, index in places])]


def _judged(
    rounds: Sequence[RoundReview], unjudged: Container[Place]
) -> list[tuple[RoundReview, int]]:
    places = ((each, index) for each in rounds for index in range(len(each.guesses)))
    return [(each, index) for each, index in places if (each.number, index) not in unjudged]


def _costliest(guesses: Sequence[GuessReview]) -> tuple[int, ...]:
    costly = (n for n, guess in enumerate(guesses) if guess.accuracy <= 1 - _LEAST_SHOWN)
    return tuple(sorted(sorted(costly, key=lambda n: guesses[n].accuracy)[:_MOST_MOMENTS]))


def _review_round(done: Round, look: Look) -> RoundReview:
    guesses = tuple(_review_guess(done, index, look) for index in range(len(done.rows)))
    average = par(done.board, done.strict)
    lost = sum(guess.lost for guess in guesses)
    luck = sum(guess.luck for guess in guesses)
    found_in = len(guesses) if done.found else 0
    proved = position_after((), done.board, done.strict).plan().exact
    key = "guessing-round" if proved else "guessing-round-unproved"
    result = message(key, guesses=found_in, par=round(average, 2))
    fortune = "good" if luck >= 0 else "bad"
    causes = message(f"guessing-{fortune}-luck", lost=round(lost, 2), luck=round(abs(luck), 2))
    return RoundReview(
        number=done.number,
        guesser=done.guesser,
        hidden=done.hidden,
        found=done.found,
        par=average,
        lost=lost,
        luck=luck,
        text=str(joined(result, causes)),
        guesses=guesses,
        accuracy=fmean(guess.accuracy for guess in guesses),
        moments=_costliest(guesses),
    )


def _review_guess(done: Round, index: int, look: Look) -> GuessReview:
    earlier, clue = done.rows[:index], done.rows[index]
    position = position_after(earlier, done.board, done.strict)
    remaining = position_after(done.rows[: index + 1], done.board, done.strict)
    plan, size = position.plan(), position.size
    cost = position.cost(clue.guess)
    lost = cost.lost / size
    total = plan.total if earlier else round(par(done.board, done.strict) * size)
    still_needed = 0.0 if clue.found else remaining.plan().total / remaining.size
    luck = (total + cost.lost) / size - (1 + still_needed)

    left = done.board.guesses - index
    if chance := position.best_chance(left):
        verdict = _judge_chances(position, chance, clue.guess, left, look)
    else:
        # The plan with the best average is not proved best if it may run out of guesses.
        exact = cost.exact and plan.ends_within(left)
        verdict = _judge_cost(plan.best[0], clue.guess, lost, exact, look)
    best, text = verdict.best, verdict.text
    ignored = None if best == clue.guess else first_broken(clue.guess, earlier)
    if ignored is not None:
        text = joined(text, _why_ruled_out(ignored + 1, earlier[ignored], clue.guess, look))
    if abs(luck) >= _NOTABLE_LUCK:
        text = joined(text, message("guessing-lucky" if luck > 0 else "guessing-unlucky"))
    return GuessReview(
        guess=clue.guess,
        red=clue.answer.red,
        blue=clue.answer.blue,
        before=size,
        after=remaining.size,
        best=best,
        lost=lost,
        luck=luck,
        ignored=ignored,
        grade=verdict.grade,
        text=str(text),
        possible=position.sample(_MOST_SAMPLED),
        split=_split(position, clue.guess),
        best_split=_split(position, best),
        accuracy=verdict.accuracy,
        exact=verdict.exact,
    )


def _split(position: Position, guess: str) -> tuple[AnswerCount, ...]:
    parts = sorted(position.split(guess).items(), reverse=True)
    return tuple(AnswerCount(red, blue, count) for (red, blue), count in parts)


def _judge_cost(best: str, guess: str, lost: float, exact: bool, look: Look) -> _Verdict:
    if not lost and exact:
        return _Verdict(guess, "best", message("guessing-best"), 1.0, exact)
    if lost < _LEAST_SHOWN and not exact:
        return _Verdict(guess, "good", message("guessing-unbeaten"), 1 - lost, exact)
    grade: Grade = "good" if lost <= _GOOD else "loose" if lost <= _LOOSE else "wasteful"
    if lost < _LEAST_SHOWN:
        text = message("guessing-barely-better", row=spell(best, look))
    else:
        key = "guessing-better" if exact else "guessing-likely-better"
        text = message(key, row=spell(best, look), lost=round(lost, 2))
    return _Verdict(best, grade, text, 1 - lost, exact)


def _judge_chances(
    position: Position, chance: Chance, guess: str, left: int, look: Look
) -> _Verdict:
    """Judges a guess by its chance of finding the row, when too few guesses remain for the plan."""
    size, (most, best) = position.size, chance
    found = position.found_after(guess, left)
    if found == most:
        text = message("guessing-best-chance", most=most, size=size)
        return _Verdict(guess, "best", text, 1.0, exact=True)
    row = spell(best, look)
    text = message("guessing-better-chance", found=found, size=size, row=row, most=most)
    grade: Grade = "loose" if 2 * found > most else "wasteful"
    return _Verdict(best, grade, text, found / most, exact=True)


def _why_ruled_out(number: int, clue: Clue, guess: str, look: Look) -> Message:
    """Says why a clue ruled the guess out.
    It names the guess, as the last sentence named another."""
    made = spell(guess, look)
    if guess == clue.guess:
        return message("guessing-repeat", guess=made, number=number)
    row, would = spell(clue.guess, look), str(compare(guess, clue.guess))
    got = str(clue.answer)
    return message("guessing-ruled-out", guess=made, number=number, row=row, would=would, got=got)
