"""Cows & Chickens: the rules, a solver, bots and a coach."""

from typing import TYPE_CHECKING

from cowcards._lazy import lazy_names
from cowcards.chickens._board import Board
from cowcards.chickens._events import Event, Guessed, MatchOver, RoundOver, RowSet, Tied
from cowcards.chickens._match import Match
from cowcards.chickens._moves import Guess, Move, Set, parse_move
from cowcards.chickens._rows import ROWS, Answer, Clue, answer, parse_row
from cowcards.chickens._story import tell
from cowcards.chickens._view import Round, View

if TYPE_CHECKING:
    from cowcards.chickens._bots.levels import LEVELS, Bot, bot
    from cowcards.chickens._coach.hint import Hint, hint
    from cowcards.chickens._coach.review import AnswerCount, GuessReview, RoundReview, review
    from cowcards.chickens._solver.solution import ContradictionError, Solution, best_guess, solve
else:
    __getattr__, __dir__ = lazy_names(
        globals(), "._solver.solution", "._bots.levels", "._coach.hint", "._coach.review"
    )

__all__ = [
    "LEVELS",
    "ROWS",
    "Answer",
    "AnswerCount",
    "Board",
    "Bot",
    "Clue",
    "ContradictionError",
    "Event",
    "Guess",
    "GuessReview",
    "Guessed",
    "Hint",
    "Match",
    "MatchOver",
    "Move",
    "Round",
    "RoundOver",
    "RoundReview",
    "RowSet",
    "Set",
    "Solution",
    "Tied",
    "View",
    "answer",
    "best_guess",
    "bot",
    "hint",
    "parse_move",
    "parse_row",
    "review",
    "solve",
    "tell",
]
