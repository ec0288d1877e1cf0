"""The games that a table can play. A new one needs a module here, and an entry in `GAMES`."""

from cowcards._fields import quoted
from cowcards._runtime.games.chickens import Chickens
from cowcards._runtime.games.cowbell import Cowbell
from cowcards._runtime.games.interface import (
    GameDefinition,
    Json,
    RuleValues,
    RunningGame,
    SeatView,
)
from cowcards._runtime.refusals import InvalidError
from cowcards._text import listed, message

GAMES: dict[str, GameDefinition] = {game.name: game for game in (Cowbell(), Chickens())}

__all__ = ["GAMES", "GameDefinition", "Json", "RunningGame", "SeatView", "checked_rules", "named"]


def named(name: str) -> GameDefinition:
    if name not in GAMES:
        choices = listed(list(GAMES), "or")
        raise InvalidError(message("refusal-no-game", game=quoted(name), choices=choices))
    return GAMES[name]


def checked_rules(definition: GameDefinition, choices: Json) -> RuleValues:
    try:
        return definition.rules(choices)
    except ValueError as error:
        raise InvalidError(str(error)) from None
