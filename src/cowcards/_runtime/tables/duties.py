"""What a table does by itself: bots' moves, repeated draws, timeouts and deals."""

import logging
import secrets
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from cowcards._runtime.games import GameDefinition, SeatView
from cowcards._runtime.games.interface import Pause
from cowcards._runtime.tables import moves, resigning, series
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.table import Table
from cowcards._runtime.wire.commands import Pace

STAND_IN = "medium"

# Seconds to wait before a move. Pauses ignore hidden cards, as a quick move would reveal that it
# was forced. A run of draws or a combo is played quickly. Each pause outlasts a bot's search.
PAUSES: dict[Pace, dict[Pause, float]] = {
    "slow": {"long": 2.0, "turn": 2.0, "card": 1.1, "draw": 0.8},
    "normal": {"long": 1.1, "turn": 0.6, "card": 0.4, "draw": 0.14},
    "fast": {"long": 0.4, "turn": 0.4, "card": 0.3, "draw": 0.12},
    "instant": {"long": 0, "turn": 0, "card": 0, "draw": 0},
}
SKIPPING_PAUSE = 0.1
_PACES_BETWEEN_GAMES = 5
_logger = logging.getLogger(__name__)


class Duty(NamedTuple):
    """What the table does at time `at`, unless something else happens first."""

    what: Literal["bot", "repeat", "timeout", "deal", "forfeit", "replace_host"]
    at: float
    moved: int = 0
    level: str | None = None


def next_duty(table: Table) -> Duty | None:
    pauses, turn, deadline = PAUSES[table.settings.pace], table.turn, table.deadline
    if turn is None:
        if not table.between_games or table.paused:
            return _forfeit(table)
        if all(seat.bot for seat in table.seats):
            deadline = table.waiting_since + _PACES_BETWEEN_GAMES * pauses["long"]
        return None if deadline is None else Duty("deal", deadline, table.moved)
    if level := table.seats[turn].bot or (STAND_IN if table.timed_out else None):
        return Duty("bot", table.waiting_since + _bots_pause(table), table.moved, level)
    if table.repeating:
        return Duty("repeat", table.waiting_since + pauses["draw"], table.moved)
    return _forfeit(table) if deadline is None else Duty("timeout", deadline, table.moved)


def _forfeit(table: Table) -> Duty | None:
    abandoned = resigning.abandonment(table)
    return Duty("forfeit", abandoned.at) if abandoned else None


def _bots_pause(table: Table) -> float:
    assert table.game is not None
    seconds = PAUSES[table.settings.pace][table.game.pause]
    return min(seconds, SKIPPING_PAUSE) if table.skipping else seconds


def bot_search(table: Table, level: str) -> Callable[[float], str]:
    """Returns a function from effort to the current seat's move. It holds only that seat's view."""
    assert table.game is not None
    return partial(_choose, table.definition, level, table.game.view(table.game.turn))


def _choose(definition: GameDefinition, level: str, view: SeatView, effort: float) -> str:
    try:
        return definition.choose(level, view, effort)
    except Exception as error:
        # A weak move is better than a frozen table. The error's message might quote a hidden card.
        _logger.error("The %s %s bot failed: %s", level, definition.name, type(error).__name__)
        return str(secrets.choice(view.legal))


def carry_out(change: Change, duty: Duty, bot_move: str) -> None:
    table = change.table
    assert table.game is not None
    match duty.what:
        case "bot":
            moves.play(change, bot_move, "clock" if table.timed_out else "bot")
        case "repeat":
            moves.play(change, table.game.repeatable_move or "", "player", until_playable=True)
        case "timeout":
            change.record("timeout")
        case "forfeit":
            resigning.forfeit(change)
        case "deal":
            series.deal(change)
