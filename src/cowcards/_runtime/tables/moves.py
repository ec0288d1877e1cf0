"""People's moves, and their hints."""

from collections.abc import Callable
from functools import partial

from cowcards._errors import IllegalMoveError, MalformedMoveError
from cowcards._runtime.games.interface import Advice
from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotNowError
from cowcards._runtime.tables.change import Change
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._text import message


def move(request: MoveRequest, change: Change) -> None:
    if change.is_repeat():
        return
    table, seat = change.table, change.own_seat()
    if table.game is not None and not table.moved <= request.version <= table.version:
        raise NotNowError(message("refusal-stale-move"))
    _require_turn(change, seat)
    play(change, request.move, "player", until_playable=request.until_playable)
    take_back(change, seat)


def play(change: Change, text: str, by: str, *, until_playable: bool = False) -> None:
    extra = {"until_playable": True} if until_playable else {}
    try:
        change.record("move", move=text, by=by, **extra)
    except (IllegalMoveError, MalformedMoveError) as error:
        raise InvalidError(str(error)) from None


def take_back(change: Change, seat: int) -> None:
    """Dismisses the seat's stand-in, if any. The turn's clock keeps running."""
    if change.table.seats[seat].stand_in:
        change.record("take_back", seat=seat, same_clock=True)


def hint_search(change: Change) -> Callable[[float], Advice]:
    """Returns a function from effort to a hint for the caller. It holds only the caller's view."""
    table, seat = change.table, _allow_hint(change)
    assert table.game is not None
    return partial(table.definition.hint, table.game.view(seat), table.bots)


def announce_hint(moved: int, change: Change) -> None:
    """Logs the hint, or refuses it if `table.moved` is no longer `moved`, as before the search."""
    if change.table.moved != moved:
        raise NotNowError(message("refusal-stale-hint"))
    seat = _allow_hint(change)
    if change.is_repeat():
        return
    if change.table.several_people and not change.table.seats[seat].helped:
        change.record("hint", seat=seat)
    elif change.table.seats[seat].player and not change.table.stakes.seats[seat].aided:
        change.record("hint", seat=seat, quiet=True)  # so that a win is not rated


def _allow_hint(change: Change) -> int:
    seat = change.own_seat()
    if not (change.table.hints_allowed or change.table.seats[seat].helped):
        raise NotAllowedError(message("refusal-hints-off"))
    _require_turn(change, seat)
    return seat


def _require_turn(change: Change, seat: int) -> None:
    table = change.table
    if (turn := table.turn) == seat:
        return
    change.require_not_ended()
    if table.game is None:
        raise NotNowError(message("refusal-not-started"))
    if table.paused:
        raise NotNowError(message("refusal-paused"))
    if turn is None:
        raise InvalidError(message("refusal-game-over"))
    raise InvalidError(message("refusal-off-turn", name=table.names()[turn]))
