"""The puzzles that `scripts/puzzles.py` found, and which of them a day or a run is given.

A line of `bank.json` is a puzzle: its chance, then its game's players, seed and moves so far.
"""

import json
from datetime import date
from fractions import Fraction
from functools import cache
from hashlib import sha256
from importlib.resources import files
from string import ascii_letters, digits
from typing import NamedTuple, Self

from cowcards.cowbell._game import Game
from cowcards.cowbell._moves import MOVES, Move

GRADES = tuple(Fraction(1, odds) for odds in (2, 3, 5, 8, 12))
"""The greatest chance that a puzzle of each grade has, from grade 1."""

_WEEKDAY_GRADES = (1, 2, 2, 3, 3, 4, 5)
_RUN_PUZZLES_A_GRADE = 3
_MOVE_LETTERS = f"{ascii_letters}{digits}+"


class Puzzle(NamedTuple):
    chance: Fraction
    """The chance of going out without planning, as `Line.chance` measures it."""
    players: int
    seed: int
    moves: str
    """The game's moves so far, one letter for each."""

    @classmethod
    def at(cls, game: Game, seed: int, chance: Fraction) -> Self:
        letters = "".join(_MOVE_LETTERS[MOVES.index(move)] for move in game.moves)
        return cls(chance, game.players, seed, letters)

    @classmethod
    def from_line(cls, line: str) -> Self:
        chance, players, seed, moves = line.split(" ")
        return cls(Fraction(chance), int(players), int(seed), moves)

    def to_line(self) -> str:
        return " ".join(map(str, self))

    @property
    def grade(self) -> int:
        """The puzzle's grade, or 0 if it is too easy to offer."""
        return sum(self.chance <= most for most in GRADES)

    def game(self) -> Game:
        """Returns the game at the puzzle's start, when it is the solver's turn."""
        game = Game(self.players, self.seed)
        for letter in self.moves:
            game.play(_move_for(letter))
        return game


def _move_for(letter: str) -> Move:
    return MOVES[_MOVE_LETTERS.index(letter)]


@cache
def by_grade() -> dict[int, list[Puzzle]]:
    text = files(__package__).joinpath("bank.json").read_text(encoding="ascii")
    graded: dict[int, list[Puzzle]] = {}
    for puzzle in map(Puzzle.from_line, json.loads(text)):
        graded.setdefault(puzzle.grade, []).append(puzzle)
    return graded


def daily_puzzle(day: date) -> Puzzle:
    """Puzzles get harder through the week. None repeats until its whole grade has been used."""
    week, weekday = divmod(day.toordinal() - 1, 7)
    grade = _WEEKDAY_GRADES[weekday]
    earlier = week * _WEEKDAY_GRADES.count(grade) + _WEEKDAY_GRADES[:weekday].count(grade)
    puzzles = by_grade()[grade]
    return puzzles[earlier % len(puzzles)]


def run_puzzle(seed: int, number: int) -> Puzzle:
    """A run's puzzles count from 1, and climb to the top grade. `seed` shuffles each grade."""
    climbed = min((number - 1) // _RUN_PUZZLES_A_GRADE, len(GRADES) - 1)
    puzzles = sorted(
        by_grade()[climbed + 1], key=lambda each: sha256(f"{seed} {each.seed}".encode()).digest()
    )
    return puzzles[(number - 1 - climbed * _RUN_PUZZLES_A_GRADE) % len(puzzles)]
