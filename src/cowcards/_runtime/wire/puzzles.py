"""COWBELL's puzzles."""

from datetime import date
from typing import Annotated

from cowcards._runtime.games.cowbell_wire import CowbellView
from cowcards._runtime.wire_types import Flag, Limits, Request, WireObject

Moves = Annotated[list[Annotated[str, Limits(max_length=100)]], Limits(max_length=57)]


class DailyPuzzleRequest(Request):
    day: date
    """The date in the player's time zone."""
    moves: Moves
    """The player's moves so far."""
    helped: Flag = False
    """Whether the solution is being shown. Solving the puzzle afterwards does not count."""


class RunPuzzleRequest(Request):
    seed: Annotated[int, Limits(strict=True, ge=0, le=2**32 - 1)]
    """The seed that chooses the run's puzzles."""
    number: Annotated[int, Limits(strict=True, ge=1, le=1_000_000)]
    moves: Moves
    helped: Flag = False
    """Whether a hint or the solution is being shown, which costs the player a life."""


class PuzzleState(WireObject):
    grade: int
    grades: int
    """The hardest grade. The easiest is 1."""
    names: list[str]
    """Each seat's name."""
    view: CowbellView
    """The player's view, which has a `winner` once the puzzle is solved."""
    known: str
    """What the seat knew of the COWBELL as the puzzle began."""
    log: list[str]
    """Sentences that describe the moves so far."""
    mistake: str | None
    """Why the last move can't win for certain. No move may follow it."""
    solution: list[str]
    """Moves that win from here, whatever is hidden. Empty after a mistake."""
