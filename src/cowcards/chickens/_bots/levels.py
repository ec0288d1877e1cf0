"""Four opponents, from forgetful to the solver. Each sees only its seat's view."""

import random
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import lru_cache, partial
from typing import Protocol, Self

from cowcards._fields import plain_int, quoted
from cowcards._text import say
from cowcards.chickens._board import PUBLISHED, Board
from cowcards.chickens._fitting import RowSets, row_sets
from cowcards.chickens._match import Match
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._par import par
from cowcards.chickens._rows import Clue
from cowcards.chickens._solver.solution import position_after
from cowcards.chickens._view import View, check_in_play


class Bot(Protocol):
    """Anything that chooses a move from a view."""

    def choose(self, view: View) -> Move | str: ...


Guesser = Callable[[Sequence[Clue], random.Random], str]
"""Gives the next guess from a round's clues."""

LEVELS = ("easy", "medium", "hard", "expert")
# For each level, the answers that it recalls on the published board, and the extra answers for each
# guess by which another board's par is higher. The second number is fitted so that the level finds
# about the same share of rows.
_RECALL = {"easy": (1, 0.6), "medium": (2, 0.72)}


@lru_cache(maxsize=32)
def guesser(level: str, board: Board, strict: bool) -> Guesser:
    if level == "expert":
        return partial(_solving, board, strict)
    # In strict play a forgetful bot would only be refused until it hit on a row that fits them all.
    answers: float = board.guesses
    if level in _RECALL and not strict:
        usual, more = _RECALL[level]
        answers = usual + more * (par(board, strict) - par(PUBLISHED, strict))
    return partial(_recalling, row_sets(board), int(answers), answers % 1)


def _recalling(
    sets: RowSets, answers: int, one_more: float, clues: Sequence[Clue], chance: random.Random
) -> str:
    """Picks an untried row that fits the last `answers` clues,
    or with chance `one_more` one more."""
    if one_more and chance.random() < one_more:
        answers += 1
    rows, forgotten = sets.every, len(clues) - answers
    for clue in clues:
        rows &= ~sets.only(clue.guess) if forgotten > 0 else sets.giving(clue)
        forgotten -= 1
    return sets.nth(rows, chance.randrange(rows.bit_count()))


def _solving(board: Board, strict: bool, clues: Sequence[Clue], chance: random.Random) -> str:
    position = position_after(clues, board, strict)
    if last_chance := position.best_chance(board.guesses - len(clues)):
        return chance.choice([last_chance.guess])  # seeded play depends on this random draw
    return position.any_best(chance)


class _SystemRandom(random.SystemRandom):
    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        """Allow copying and pickling, which the base class refuses as it has no state."""
        return type(self), ()


def random_source(seed: int | None) -> random.Random:
    """Without a seed, use the system's randomness, so that hidden rows can't be predicted."""
    return _SystemRandom() if seed is None else random.Random(plain_int(seed))


def require_turn(view: View) -> None:
    if view.phase == "over" or view.seat != view.turn:
        raise ValueError(view.reasons["guess"])
    check_in_play(view.rows, view.board)


class _BuiltInBot:
    def __init__(self, name: str, seed: int | None) -> None:
        self.name = name
        self._random = random_source(seed)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def choose(self, view: View) -> Move:
        require_turn(view)
        board = view.board
        if view.phase == "set":
            return Set(_any_row(row_sets(board), self._random), board=board)
        return Guess(guesser(self.name, board, view.strict)(view.rows, self._random), board=board)


def _any_row(sets: RowSets, chance: random.Random) -> str:
    return sets.nth(sets.every, chance.randrange(sets.every.bit_count()))


def play_levels(match: Match, levels: Sequence[str], seeds: Sequence[int], most: int) -> None:
    """Makes up to `most` moves, as `bot(level, seed)` would in each seat, but builds no views."""
    sets, chances = row_sets(match.board), [random.Random(seed) for seed in seeds]
    guessers = [guesser(level, match.board, match.strict) for level in levels]
    for _ in range(most):
        if match._winner is not None:
            return
        if match._hidden is None:
            match._hide(_any_row(sets, chances[match._setter]))
        else:
            seat = 1 - match._setter
            match._guess(guessers[seat](match._rows, chances[seat]))


def bot(name: str, seed: int | None = None) -> Bot:
    """One of `LEVELS`. A seed fixes its rows and its guesses."""
    if name not in LEVELS:
        raise ValueError(say("guessing-no-bot", name=quoted(name), bots=", ".join(LEVELS)))
    return _BuiltInBot(name, seed)
