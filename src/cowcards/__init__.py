"""COWBELL and Cows & Chickens. The games are in `cowcards.cowbell` and `cowcards.chickens`."""

from typing import TYPE_CHECKING

from cowcards._errors import BotError, DataError, IllegalMoveError, MalformedMoveError
from cowcards._lazy import lazy_names

__all__ = [
    "BotError",
    "DataError",
    "IllegalMoveError",
    "League",
    "MalformedMoveError",
    "Simulation",
    "league",
    "simulate",
]

if TYPE_CHECKING:
    from cowcards._simulation.api import League, Simulation, league, simulate
else:
    __getattr__, __dir__ = lazy_names(globals(), "._simulation.api")
