"""The games that a table can play. A new one needs a module here, and its line below."""

from cowcards._tables.games.chickens import Chickens
from cowcards._tables.games.cowbell import Cowbell
from cowcards._tables.games.interface import Json, Kind, Play, SeatView

KINDS: dict[str, Kind] = {kind.name: kind for kind in (Cowbell(), Chickens())}

__all__ = ["KINDS", "Json", "Kind", "Play", "SeatView"]
