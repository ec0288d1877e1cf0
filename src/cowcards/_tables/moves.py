"""Moves by people, and the duties that a table carries out by itself: bots, draws and clocks."""

from dataclasses import dataclass
from typing import Literal

from cowcards._errors import IllegalMoveError, MalformedMoveError
from cowcards._tables import series
from cowcards._tables.change import Change
from cowcards._tables.commands import Level, Pace
from cowcards._tables.refusals import InvalidError, NotAllowedError, NotNowError
from cowcards._tables.table import Table

STAND_IN: Level = "medium"

# Seconds. They never depend on the cards: an instant move would show that there was no choice.
BOT_PACE: dict[Pace, float] = {"slow": 2.0, "normal": 1.1, "fast": 0.4, "instant": 0}
DRAW_PACE: dict[Pace, float] = {"slow": 0.8, "normal": 0.55, "fast": 0.3, "instant": 0}
_PACES_BETWEEN_GAMES = 5


@dataclass(frozen=True, slots=True)
class Duty:
    """What the table does at time `at`, unless something else happens first."""

    what: Literal["bot", "draw", "timeout", "deal"]
    at: float
    moved: int
    level: Level | None = None


def move(change: Change, version: int, text: str, *, until_playable: bool = False) -> None:
    if change.is_repeat():
        return
    table, seat = change.table, change.own_seat()
    if table.play is not None and not table.moved <= version <= table.version:
        raise NotNowError("The game has moved on. Look at the table again, then choose your move.")
    _require_turn(table, seat)
    _play(change, text, "player", until_playable=until_playable and text.strip().lower() == "draw")
    take_back(change)


def take_back(change: Change) -> None:
    """A turn has one clock, so this gives no more time."""
    seat = change.own_seat()
    if change.table.seats[seat].stand_in:
        change.record("take_back", seat=seat, same_clock=True)


def allow_hint(change: Change) -> int:
    """The seat that may have a hint now."""
    seat = change.own_seat()
    if not change.table.hints_allowed:
        raise NotAllowedError("Hints are off at this table. The host can allow them in the lobby.")
    _require_turn(change.table, seat)
    return seat


def announce_hint(change: Change, moved: int) -> None:
    if change.table.moved != moved:
        raise NotNowError("The game has moved on. Ask for a hint again.")
    seat = allow_hint(change)
    if change.table.several_people and not change.is_repeat():
        change.record("hint", seat=seat)


def duty(table: Table) -> Duty | None:
    pace, turn, deadline = table.settings.pace, table.turn, table.deadline
    if table.between_games and not table.paused:
        if all(seat.bot for seat in table.seats):
            at = table.waiting_since + _PACES_BETWEEN_GAMES * BOT_PACE[pace]
            return Duty("deal", at, table.moved)
        return None if deadline is None else Duty("deal", deadline, table.moved)
    if turn is None:
        return None
    if level := table.seats[turn].bot or (STAND_IN if table.timed_out else None):
        return Duty("bot", table.waiting_since + BOT_PACE[pace], table.moved, level)
    if table.drawing:
        return Duty("draw", table.waiting_since + DRAW_PACE[pace], table.moved)
    return None if deadline is None else Duty("timeout", deadline, table.moved)


def carry_out(change: Change, task: Duty, choice: str = "") -> None:
    """Does nothing if the duty has lapsed, as when a bot answers late. `choice` is a bot's move."""
    if duty(change.table) != task:
        return
    match task.what:
        case "bot":
            _play(change, choice, "clock" if change.table.timed_out else "bot")
        case "draw":
            _play(change, "draw", "player", until_playable=True)
        case "timeout":
            change.record("timeout")
        case "deal":
            series.deal(change)


def _play(change: Change, text: str, by: str, *, until_playable: bool = False) -> None:
    extra = {"until_playable": True} if until_playable else {}
    try:
        change.record("move", move=text, by=by, **extra)
    except (IllegalMoveError, MalformedMoveError) as error:
        raise InvalidError(str(error)) from None


def _require_turn(table: Table, seat: int) -> None:
    if table.ended:
        raise NotNowError("The host ended this table. Start a new one.")
    if table.play is None:
        raise NotNowError("Play has not started yet.")
    if table.paused:
        raise NotNowError("The game is paused. Wait for the host to resume it.")
    if table.turn is None:
        raise InvalidError("The game is over.")
    if table.turn != seat:
        raise InvalidError(f"It's not your turn. Wait for {table.names()[table.turn]}.")
