"""COWBELL and Cows & Chickens. The games are in `cowcards.cowbell` and `cowcards.chickens`."""

from typing import TYPE_CHECKING

from cowcards._errors import BotError, DataError, IllegalMoveError, MalformedMoveError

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

    def __getattr__(name: str) -> object:
        """Tournaments load both games, so they are imported only when first used."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from cowcards._simulation import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
