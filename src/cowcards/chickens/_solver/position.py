"""What the bots and the coach ask about the rows that fit some answers."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cowcards.chickens._rows import Answer


@dataclass(frozen=True, slots=True)
class Plan:
    """Like `Solution`, without the rows."""

    best: tuple[str, ...]
    total: int
    worst: int | None
    exact: bool

    def ends_within(self, guesses: int) -> bool:
        return self.worst is not None and self.worst <= guesses


class Cost(NamedTuple):
    """The extra guesses that one guess costs compared with the plan, summed over the rows."""

    lost: int
    exact: bool


class Chance(NamedTuple):
    """The most rows that can be found in the guesses left, and the guess to start with."""

    found: int
    guess: str


class Position(ABC):
    size: int
    """How many rows fit. The methods need at least one."""

    @abstractmethod
    def rows(self, indexes: Iterable[int] | None = None) -> Sequence[str]:
        """The rows that fit, in order: all of them, or those at `indexes`."""

    def sample(self, most: int) -> tuple[str, ...]:
        """Returns all the rows, or a repeatable sample of `most` of them."""
        picked = random.Random(self.size).sample(range(self.size), min(most, self.size))
        return tuple(self.rows(sorted(picked)))

    @abstractmethod
    def split(self, guess: str) -> dict[Answer, int]:
        """How many rows give each answer that the guess can get."""

    @abstractmethod
    def plan(self) -> Plan: ...

    @abstractmethod
    def any_best(self, chance: random.Random) -> str:
        """One of the guesses that are as good as the plan's."""

    @abstractmethod
    def cost(self, guess: str) -> Cost: ...

    @abstractmethod
    def best_chance(self, left: int) -> Chance | None:
        """Returns None if the plan needs at most `left` guesses,
        or if the search would be too large."""

    @abstractmethod
    def found_after(self, guess: str, left: int) -> int:
        """The most rows that can be found after this guess, where there is a `best_chance`."""
