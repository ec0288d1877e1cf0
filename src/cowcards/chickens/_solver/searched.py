"""A position on any board, searched by the core within a budget.

The budget is counted in work and never in time, so a position gets the same guess on any machine.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cowcards.chickens._board import ALL_SUITS, Board
from cowcards.chickens._core.rows import Rows
from cowcards.chickens._core.search import Search
from cowcards.chickens._core.symmetries import Symmetries
from cowcards.chickens._rows import Answer, Clue
from cowcards.chickens._solver.estimates import MOST_PARTS, curves, likely_total
from cowcards.chickens._solver.position import Chance, Cost, Plan, Position
from cowcards.chickens._solver.words import answers_on, every_row, gathered, rows_from, word_of

# A unit of work is one guess scored against one row.
WORK = 300_000_000
_EVERY = 1 << 20  # the core's width for a pass that proves its total
_WIDTHS = (1, 4, 16, _EVERY)
_SCORINGS_A_PASS = 4  # how often the first pass scores a guess against a row, at most
_FEWEST_SAMPLED = 510
_MOST_SLOTS = 1 << 17


class _Found(NamedTuple):
    plan: Plan
    totals: dict[int, int]
    """The total from each finished pass, by the pass's width."""


class SearchedPosition(Position):
    def __init__(self, board: Board, strict: bool, clues: Sequence[Clue]) -> None:
        self._board, self._strict, self._clues = board, strict, tuple(clues)
        self._answers = answers_on(board.places)
        self._rows = every_row(board)
        for guess, given in clues:
            self._rows = self._rows.giving(word_of(guess), self._answers.index(given))
        self.size = len(self._rows)
        self._result: _Found | None = None

    def rows(self, indexes: Iterable[int] | None = None) -> list[str]:
        words = self._rows.listed() if indexes is None else map(self._rows.word, indexes)
        return rows_from(words, self._board.places)

    def split(self, guess: str) -> dict[Answer, int]:
        sizes = zip(self._answers, self._rows.split(word_of(guess)), strict=False)
        return {given: size for given, size in sizes if size}

    def plan(self) -> Plan:
        return self._found.plan

    def any_best(self, chance: random.Random) -> str:
        if self.size <= 2:
            return chance.choice(self.rows())
        guess, places = self.plan().best[0], self._board.places
        symmetry = chance.choice(self._symmetries().of_position())
        digits = {suit: symmetry >> 32 + 4 * n & 15 for n, suit in enumerate(self._board.letters)}
        names = {suit: ALL_SUITS[digit - 8] for suit, digit in digits.items() if digit}
        free = [suit for suit in digits if suit not in names]
        names |= zip(free, chance.sample(free, len(free)), strict=True)
        sources = (symmetry >> 3 * place & 7 for place in reversed(range(places)))
        return "".join(names[guess[-1 - source]] for source in sources)

    def cost(self, guess: str) -> Cost:
        plan, totals = self._found
        if guess in plan.best:
            return Cost(0, plan.exact)
        if (parts := self.split(guess)).keys() != {self._answers[0]} and len(parts) == 1:
            return Cost(self.size, plan.exact)
        # Compare like with like: two passes of the same width, or else two estimates.
        cost = Cost(round(self._likely_after(guess) - self._likely_after(plan.best[0])), False)
        if totals or plan.exact:
            search = self._search()
            for width in _WIDTHS if plan.exact else totals:
                if (total := search.total_after(word_of(guess), width)) is None:
                    break
                if plan.exact and (width == _EVERY or total == plan.total):
                    return Cost(total - plan.total, True)
                cost = Cost(total - totals.get(width, plan.total), False)
        # No guess is worse than one that tells nothing, which costs each row one guess.
        return Cost(min(max(cost.lost, 0), self.size), False)

    def best_chance(self, left: int) -> Chance | None:
        plan = self.plan()
        if left > 2 or plan.ends_within(left):
            return None
        if left == 1:
            return Chance(1, self._row(self._rows.word(0)))
        guesses = self._next_guesses()
        if len(guesses) * self.size > WORK:
            return None
        most = self._row(guesses.word(guesses.weigh(self._rows, MOST_PARTS)[0]))
        chances = (Chance(self.found_after(guess, left), guess) for guess in (plan.best[0], most))
        return max(chances, key=lambda chance: chance.found)

    def found_after(self, guess: str, left: int) -> int:
        parts = self.split(guess)
        return len(parts) if left == 2 else int(self._answers[0] in parts)

    @property
    def _found(self) -> _Found:
        # Not `cached_property`, which in Python 3.11 has one lock that all searches would wait for.
        self._result = self._result or self._find()
        return self._result

    def _find(self) -> _Found:
        if self.size <= 2:
            return _Found(Plan(tuple(self.rows()), 2 * self.size - 1, self.size, True), {})
        totals = {}
        if self._first_pass_work() <= WORK:
            search = self._search()
            best = None
            for width in _WIDTHS:
                finished = search.improve(width)
                best = search.best()
                if not (best and finished) or search.proved():
                    break
                totals[width] = best[1]
            if best:
                word, total, worst = best
                return _Found(Plan((self._row(word),), total, worst, search.proved()), totals)
        guess = self._likely_best()
        total = round(likely_total(self.size, self._board, self._strict))
        return _Found(Plan((guess,), total, None, False), totals)

    def _first_pass_work(self) -> int:
        return _SCORINGS_A_PASS * self.size * len(self._rows if self._strict else self._guesses())

    def _row(self, word: int) -> str:
        return rows_from([word], self._board.places)[0]

    def _symmetries(self) -> Symmetries:
        guesses = [word_of(guess) for guess, _ in self._clues]
        return Symmetries(self._board.places, self._board.repeats, guesses)

    def _guesses(self) -> Rows:
        """Returns the guesses worth trying from here on, when any row may be guessed."""
        return _without_spares(self._board, self._rows.absent())

    def _next_guesses(self) -> Rows:
        guesses = self._rows if self._strict else self._guesses()
        return guesses.distinct(self._symmetries(), self._rows.absent(), True)

    def _search(self) -> Search:
        board = self._board
        guesses = Rows(board.places, self.size) if self._strict else self._guesses()
        slots = min(_MOST_SLOTS, 1 << (self.size**2).bit_length() + 4)
        weights = curves(board.places, board.suits)
        search = Search(self._rows, guesses, self._strict, self._symmetries(), weights, slots)
        search.allow(WORK)
        return search

    def _likely_best(self) -> str:
        """Judge guesses by their parts' sizes. With too many, a sample picks a shortlist."""
        places, guesses = self._board.places, self._next_guesses()
        weights = curves(places, self._board.suits)
        if len(guesses) * self.size > WORK:
            count = max(_FEWEST_SAMPLED, WORK // 2 // len(guesses))
            sample = [self._rows.word(index) for index in _spread(count, self.size)]
            _, sums = guesses.weigh(gathered(sample, places), weights)
            kept = sorted(range(len(sums)), key=sums.__getitem__)[: WORK // 2 // self.size]
            guesses = gathered([guesses.word(index) for index in kept], places)
        return self._row(guesses.word(guesses.weigh(self._rows, weights)[0]))

    def _likely_after(self, guess: str) -> float:
        parts = (size for given, size in self.split(guess).items() if given != self._answers[0])
        return self.size + sum(likely_total(size, self._board, self._strict) for size in parts)


@lru_cache(maxsize=4)
def _without_spares(board: Board, absent: int) -> Rows:
    if (absent & (1 << board.suits) - 1).bit_count() < 2:
        return every_row(board)
    return every_row(board).distinct(Symmetries(board.places, board.repeats, []), absent, False)


def _spread(count: int, size: int) -> Iterator[int]:
    """Spreads indexes by the golden ratio, as even steps would line up with the rows' own order."""
    return ((step * 0x9E3779B9 & 0xFFFFFFFF) * size >> 32 for step in range(count))
