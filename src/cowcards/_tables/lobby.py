"""Making a table, and arranging it before play starts."""

from collections.abc import Sequence
from typing import Any

from cowcards._tables import entries, series, tokens
from cowcards._tables.change import Change, Receipt
from cowcards._tables.commands import (
    AddSeat,
    Configure,
    NewTable,
    Player,
    RemoveSeat,
    SetSeat,
    Start,
)
from cowcards._tables.games import KINDS, Kind
from cowcards._tables.refusals import InvalidError, NotNowError

LobbyCommand = Configure | SetSeat | AddSeat | RemoveSeat | Start


def create(
    table_id: str, request: NewTable, host_token: str, now: float, receipt: Receipt | None = None
) -> Change:
    """A new table, with its first entries. `host_token` is a digest."""
    kind = KINDS[request.game]
    _check_count(kind, len(request.seats))
    _check_players(kind, request.seats)
    options = request.model_dump(exclude={"game", "seats"})
    entry = {
        "type": "created",
        "at": round(now, 3),
        "format": entries.FORMAT,
        "game": kind.name,
        "seats": request.seats,
        "settings": _checked(kind, len(request.seats), options),
        "code": tokens.new_code(),
        "token": host_token,
    }
    if receipt:
        entry.update(key=receipt.key, request=receipt.request)
    change = Change(entries.created(table_id, entry), now, host_token, recorded=[entry])
    series.go_on_if_ready(change)
    return change


def create_again(change: Change, host_token: str) -> None:
    """The reply to `create` was lost, so the host gets a further token."""
    if not change.is_repeat() or not change.receipt:
        raise NotNowError("That table exists already. Try again with a new Idempotency-Key.")
    if change.receipt.key not in change.table.host.keys:
        raise NotNowError("That table was made already, and has another host by now.")
    change.record("token", token=host_token)


def arrange(change: Change, command: LobbyCommand) -> None:
    table = change.table
    change.require_host()
    if table.status != "waiting":
        raise NotNowError("Play has started, so the seats and the rules can't change.")
    match command:
        case Configure():
            options = command.model_dump(exclude={"type"}, exclude_unset=True)
            if "rules" in options:
                options["rules"] = table.settings.rules | options["rules"]
            change.record("configure", settings=_checked(table.kind, len(table.seats), options))
        case SetSeat(seat=seat, player=player):
            _check_unoccupied(change, seat)
            _check_players(table.kind, [player])
            change.record("set_seat", seat=seat, player=player)
        case AddSeat(player=player):
            _check_count(table.kind, len(table.seats) + 1)
            _check_players(table.kind, [player])
            change.record("set_seat", seat=len(table.seats), player=player)
        case RemoveSeat(seat=seat):
            _check_unoccupied(change, seat)
            _check_count(table.kind, len(table.seats) - 1)
            change.record("remove_seat", seat=seat)
        case Start(fill=fill):
            _start(change, fill)


def check_level(kind: Kind, level: str) -> None:
    if level not in kind.levels:
        raise InvalidError(f'{kind.title} has no "{level}" bot. Choose {", ".join(kind.levels)}.')


def _start(change: Change, fill: str | None) -> None:
    still_open = [number for number, seat in enumerate(change.table.seats) if seat.open]
    if still_open and fill is None:
        raise NotNowError("A seat is still open. Wait for a friend, give it to a bot or remove it.")
    if fill is not None:
        check_level(change.table.kind, fill)
    for seat in still_open:
        change.record("set_seat", seat=seat, player=fill)
    series.deal(change)


def _checked(kind: Kind, players: int, options: dict[str, Any]) -> dict[str, Any]:
    """The options as they are stored: every rule is spelt out, in case a default changes."""
    if options.get("games", 1) > 1 and not kind.plays_series:
        raise InvalidError(f"{kind.title} plays one match at a time. Leave out `games`.")
    if (options.get("first") or 0) >= players:
        raise InvalidError(f"`first` must be a seat from 0 to {players - 1}.")
    if "rules" not in options:
        return options
    try:
        return options | {"rules": kind.rules(options["rules"])}
    except ValueError as error:
        raise InvalidError(str(error)) from None


def _check_count(kind: Kind, count: int) -> None:
    if count not in kind.players:
        least, most = kind.players[0], kind.players[-1]
        allowed = f"{least} to {most}" if least < most else str(least)
        raise InvalidError(f"{kind.title} is for {allowed} players, not {count}.")


def _check_players(kind: Kind, players: Sequence[Player]) -> None:
    for player in players:
        if player != "human":
            check_level(kind, player)


def _check_unoccupied(change: Change, seat: int) -> None:
    if name := change.seat(seat).name:
        raise NotNowError(f"{name} is in that seat. Free it first.")
