"""A bot that knows its game only by views: at a table, or repeating a fault."""

import random
import secrets
from contextlib import suppress
from typing import Any

from cowcards._errors import BotError
from cowcards._simulation.definitions import GAMES, Json
from cowcards._simulation.entrants import blamed, maker_for
from cowcards._simulation.faults import BotFaultError, Fault, outline
from cowcards._text import say


class Opponent:
    """A bot at a person's table. Whatever goes wrong with it is a `BotError`."""

    def __init__(self, entrant: str, game: str, seed: int | None = None) -> None:
        self._entrant, self._game = entrant, game
        self._seed = secrets.randbits(63) if seed is None else seed
        self._make = maker_for(entrant, game)
        self._bot: Any = None

    def choose(self, view: Any) -> str:
        with blamed(lambda cause: say("cli-bot-failed", bot=self._entrant, cause=cause)):
            if self._bot is None:
                self._bot = self._make(self._seed)
            choice = self._bot.choose(view)
        try:
            return str(GAMES[self._game].legal_move(view, choice))
        except ValueError as error:
            reason = str(error)
        raise BotError(self._refusal(str(choice), reason))

    def _refusal(self, move: str, reason: str) -> str:
        """Omits the reason, as it could reveal the bot's cards to the people at the table."""
        return say("cli-bot-illegal", bot=self._entrant, move=move)


class SeatedBot(Opponent):
    """Plays one game. If it goes wrong, the `BotFaultError` holds only what it was shown."""

    def __init__(self, entrant: str, game: str, seed: int | None = None) -> None:
        super().__init__(entrant, game, seed)
        self._views: list[Json] = []

    def choose(self, view: Any) -> str:
        self._views.append(outline(view))
        random_state = random.getstate()
        try:
            return super().choose(view)
        except BotError as error:
            history = view.to_dict()["history"]
            fault = Fault(self._game, self._entrant, self._seed, self._views, history, random_state)
            raise BotFaultError(str(error), fault) from error.__context__

    def _refusal(self, move: str, reason: str) -> str:
        return say("simulation-chose", bot=self._entrant, move=move, cause=reason)


def repeat(fault: Fault, entrant: str) -> str:
    """Returns a bot's move in the position where the fault occurred, or raises `BotFaultError`."""
    *earlier, last = fault.read_views()
    bot = SeatedBot(entrant, fault.game, fault.seed)
    for view in earlier:  # a bot may keep memory, or use random numbers
        with suppress(BotFaultError):  # its choices here are not played
            bot.choose(view)
    if fault.random_state:
        random.setstate(fault.random_state)
    return bot.choose(last)
