"""Cows & Chickens: the rules, an exact solver, bots and a coach."""

from cowcards.chickens._events import Event, Guessed, MatchOver, RoundOver, RowSet, Tied
from cowcards.chickens._match import Match
from cowcards.chickens._moves import Guess, Move, Set, parse_move
from cowcards.chickens._rows import ROWS, Answer, Clue, answer, parse_row
from cowcards.chickens._view import Round, View
from cowcards.chickens._words import tell

__all__ = [
    "ROWS",
    "Answer",
    "Clue",
    "Event",
    "Guess",
    "Guessed",
    "Match",
    "MatchOver",
    "Move",
    "Round",
    "RoundOver",
    "RowSet",
    "Set",
    "Tied",
    "View",
    "answer",
    "parse_move",
    "parse_row",
    "tell",
]
