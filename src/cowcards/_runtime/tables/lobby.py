"""Making a table, and arranging it before play starts."""

from collections.abc import Sequence
from typing import Any

from cowcards._fields import quoted
from cowcards._runtime import games, tokens
from cowcards._runtime.games import GameDefinition
from cowcards._runtime.games.ladders import rivals_in
from cowcards._runtime.refusals import InvalidError, NotNowError
from cowcards._runtime.tables import entries, series
from cowcards._runtime.tables.change import Change, Receipt
from cowcards._runtime.tables.table import Settings
from cowcards._runtime.wire import commands
from cowcards._text import message


def create(
    table_id: str,
    request: commands.NewTable,
    host_token: str,
    now: float,
    receipt: Receipt | None = None,
) -> Change:
    """A new table, with its first entries. `host_token` is a digest."""
    definition = games.named(request.game)
    _check_count(definition, len(request.seats))
    _check_players(definition, request.seats)
    options = {name: getattr(request, name) for name in Settings.__annotations__}
    entry = {
        "type": "created",
        "at": round(now, 3),
        "format": entries.FORMAT,
        "game": definition.name,
        "seats": request.seats,
        "settings": _checked(definition, len(request.seats), options),
        "code": tokens.new_code(),
        "token": host_token,
    }
    if receipt:
        entry["key"], entry["request"] = receipt
    change = Change(entries.created(table_id, entry), now, host_token, recorded=[entry])
    series.go_on_if_ready(change)
    return change


def create_again(change: Change, host_token: str) -> None:
    """Gives the host another token when the `create` request is repeated after a lost reply."""
    if not change.is_repeat() or not change.receipt:
        raise NotNowError(message("refusal-table-exists"))
    if change.receipt.key not in change.table.host.keys:
        raise NotNowError(message("refusal-table-has-host"))
    change.record("token", token=host_token)


def arrange(change: Change, command: commands.LobbyCommand) -> None:
    table = change.table
    change.require_host()
    if table.status != "waiting":
        raise NotNowError(message("refusal-started"))
    match command:
        case commands.Configure():
            options = {name: value for name, value in command.chosen().items() if name != "type"}
            if "rules" in options:
                options["rules"] = table.settings.rules | options["rules"]
            change.record(
                "configure", settings=_checked(table.definition, len(table.seats), options)
            )
        case commands.SetSeat(seat=seat, player=player):
            _check_unoccupied(change, seat)
            _check_players(table.definition, [player])
            change.record("set_seat", seat=seat, player=player)
        case commands.AddSeat(player=player):
            _check_count(table.definition, len(table.seats) + 1)
            _check_players(table.definition, [player])
            change.record("set_seat", seat=len(table.seats), player=player)
        case commands.RemoveSeat(seat=seat):
            _check_unoccupied(change, seat)
            _check_count(table.definition, len(table.seats) - 1)
            change.record("remove_seat", seat=seat)
        case commands.Start(fill=fill):
            _start(change, fill)


def check_level(definition: GameDefinition, level: str) -> None:
    if level not in definition.levels and level not in rivals_in(definition.name):
        facts = {"game": definition.title, "choices": ", ".join(definition.levels)}
        raise InvalidError(message("refusal-no-such-bot", level=quoted(level), **facts))


def _start(change: Change, fill: str | None) -> None:
    still_open = [number for number, seat in enumerate(change.table.seats) if seat.open]
    if still_open and fill is None:
        raise NotNowError(message("refusal-seat-open"))
    if fill is not None:
        check_level(change.table.definition, fill)
    for seat in still_open:
        change.record("set_seat", seat=seat, player=fill)
    series.deal(change)


def _checked(definition: GameDefinition, players: int, options: dict[str, Any]) -> dict[str, Any]:
    """Validates the options, and returns them in their stored form."""
    if options.get("games", 1) > 1 and not definition.plays_series:
        raise InvalidError(message("refusal-no-series", game=definition.title))
    if (options.get("first") or 0) >= players:
        raise InvalidError(message("refusal-first", last=players - 1))
    if "rules" not in options:
        return options
    return options | {"rules": games.checked_rules(definition, options["rules"])}


def _check_count(definition: GameDefinition, count: int) -> None:
    game, least, most = definition.title, definition.players[0], definition.players[-1]
    if least == most != count:
        raise InvalidError(message("refusal-player-count", game=game, count=least, given=count))
    if count not in definition.players:
        raise InvalidError(
            message("refusal-player-range", game=game, least=least, most=most, given=count)
        )


def _check_players(definition: GameDefinition, players: Sequence[str]) -> None:
    for player in players:
        if player != "human":
            check_level(definition, player)


def _check_unoccupied(change: Change, seat: int) -> None:
    if change.seat(seat).name:
        raise NotNowError(message("refusal-seat-occupied", name=change.table.names()[seat]))
