"""COWBELL: a shedding game for 2 to 4, where you can't go out without the deck's one bell."""

from typing import TYPE_CHECKING

from cowcards._lazy import lazy_names
from cowcards.cowbell._cards import DECK, Card, Direction, Kind, Phase, Scene
from cowcards.cowbell._core import COMPILED
from cowcards.cowbell._events import (
    Called,
    Dealt,
    Drew,
    Event,
    FoundNoBell,
    HandsPassed,
    Played,
    Reshuffled,
    Stopped,
    TookBell,
    Won,
)
from cowcards.cowbell._game import Game
from cowcards.cowbell._moves import Call, Done, Draw, Move, Play, parse_move
from cowcards.cowbell._replay import steps
from cowcards.cowbell._rules import Rules
from cowcards.cowbell._series import Series
from cowcards.cowbell._story import tell, tell_turns
from cowcards.cowbell._view import View
from cowcards.cowbell._view_fields import Standing

if TYPE_CHECKING:
    from cowcards.cowbell._bots.levels import BOTS, LEVELS, Bot, bot
    from cowcards.cowbell._coach.chances import Option, evaluate
    from cowcards.cowbell._coach.choices import Decision, Moment
    from cowcards.cowbell._coach.hint import Hint, hint
    from cowcards.cowbell._coach.review import Review, review
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        "._bots.levels",
        "._coach.chances",
        "._coach.choices",
        "._coach.hint",
        "._coach.review",
    )

__all__ = [
    "BOTS",
    "COMPILED",
    "DECK",
    "LEVELS",
    "Bot",
    "Call",
    "Called",
    "Card",
    "Dealt",
    "Decision",
    "Direction",
    "Done",
    "Draw",
    "Drew",
    "Event",
    "FoundNoBell",
    "Game",
    "HandsPassed",
    "Hint",
    "Kind",
    "Moment",
    "Move",
    "Option",
    "Phase",
    "Play",
    "Played",
    "Reshuffled",
    "Review",
    "Rules",
    "Scene",
    "Series",
    "Standing",
    "Stopped",
    "TookBell",
    "View",
    "Won",
    "bot",
    "evaluate",
    "hint",
    "parse_move",
    "review",
    "steps",
    "tell",
    "tell_turns",
]
