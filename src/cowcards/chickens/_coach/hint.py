"""The best move for a seat, with a reason that is true of the position."""

from dataclasses import dataclass

from cowcards._text import say
from cowcards.chickens._bots.levels import random_source, require_turn
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._rows import ROWS, Look, spell
from cowcards.chickens._solver.codes import CODE, Codes, fitting, split
from cowcards.chickens._solver.search import most_found
from cowcards.chickens._solver.solution import solution_for
from cowcards.chickens._view import View


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


def hint(view: View, seed: int | None = None, *, look: Look = "suits") -> Hint:
    """Advice for the seat to act. The seed serves only to pick a row to hide."""
    require_turn(view)
    if view.phase == "set":
        return Hint(Set(random_source(seed).choice(ROWS)), say("guessing-hint-random"))
    codes, left = fitting(view.rows), view.guesses_left
    solution = solution_for(codes)
    if solution.worst > left:
        found, code = most_found(codes, left)
        reason = say("guessing-hint-chance", left=left, found=found, size=codes.bit_count())
        return Hint(Guess(ROWS[code]), reason)
    guess = solution.best[0]
    return Hint(Guess(guess), _reason(codes, guess, look))


def _reason(codes: Codes, guess: str, look: Look) -> str:
    possible = solution_for(codes).possible
    size = len(possible)
    if size == 1:
        return say("guessing-hint-only")
    if size == 2:
        return say("guessing-hint-two", other=spell(possible[1], look))
    largest = max(part.bit_count() for part in split(codes, CODE[guess]))
    if size == len(ROWS):
        return say("guessing-hint-start", size=size, largest=largest)
    if guess in possible:
        return say("guessing-hint-possible", size=size, largest=largest)
    return say("guessing-hint-probe", size=size, largest=largest)
