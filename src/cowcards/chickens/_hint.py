"""The best move for a seat, with a reason that is true of the position."""

from dataclasses import dataclass

from cowcards._words import counted
from cowcards.chickens._bots import random_source, require_turn
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._rows import ROWS, Look, spell
from cowcards.chickens._search import most_found
from cowcards.chickens._sets import CODE, Codes, fitting, split
from cowcards.chickens._solver import solution_for
from cowcards.chickens._view import View


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


def hint(view: View, seed: int | None = None, *, look: Look = "suits") -> Hint:
    """Advice for the seat to act. The seed serves only to pick a row to hide."""
    require_turn(view)
    if view.phase == "set":
        row = random_source(seed).choice(ROWS)
        return Hint(Set(row), "It was picked at random, so it gives away no habit of yours.")
    codes = fitting(view.rows)
    solution = solution_for(codes)
    if solution.worst > view.guesses_left:
        return _short_of_guesses(codes, view.guesses_left)
    guess = solution.best[0]
    return Hint(Guess(guess), _reason(codes, guess, look))


def _short_of_guesses(codes: Codes, left: int) -> Hint:
    found, guess = most_found(codes, left)
    return Hint(
        Guess(ROWS[guess]),
        f"With {counted(left, 'guess')} left, it gives the best chance of finding the row: "
        f"{found} in {codes.bit_count()}.",
    )


def _reason(codes: Codes, guess: str, look: Look) -> str:
    solution = solution_for(codes)
    size = len(solution.possible)
    if size == 1:
        return "It is the only row that fits every answer."
    if size == 2:
        return f"Only this and {spell(solution.possible[1], look)} fit every answer."
    largest = max(part.bit_count() for part in split(codes, CODE[guess]))
    if size == len(ROWS):
        return (
            f"A pair and two singles is the best start: whatever the answer, at most {largest} "
            f"of the {size} rows are left."
        )
    opening = "it could be the one, and if not, its"
    if guess not in solution.possible:
        opening = "it isn't one of them, but its"
    gain = "tells you which it is" if largest == 1 else f"leaves at most {largest}"
    return f"{size} rows fit the answers; {opening} answer {gain}."
