"""The types that differ by game, gathered from the games that are registered."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from typing_extensions import TypeAliasType

from cowcards._runtime.games import GAMES
from cowcards._runtime.wire.base import Choices


def _levels() -> list[str]:
    return [level for game in GAMES.values() for level in game.levels]


GameName = TypeAliasType("GameName", Annotated[str, Choices(GAMES.keys)])
Level = TypeAliasType("Level", Annotated[str, Choices(_levels)])
Player = TypeAliasType("Player", Annotated[str, Choices(lambda: ["human", *_levels()])])

if TYPE_CHECKING:
    View = Any
    GameEvent = Any
    Review = Any
else:
    View = TypeAliasType("View", reduce(or_, (game.wire.view for game in GAMES.values())))
    GameEvent = TypeAliasType("GameEvent", reduce(or_, (g.wire.event for g in GAMES.values())))
    Review = TypeAliasType("Review", reduce(or_, (game.wire.review for game in GAMES.values())))
