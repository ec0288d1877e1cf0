"""A table that takes up a recorded game part of the way through, for one person against bots."""

from dataclasses import dataclass
from typing import Any

from cowcards._tables import lobby, tokens
from cowcards._tables.change import Change, Receipt
from cowcards._tables.commands import Level, NewTable, Pace, Player
from cowcards._tables.games import KINDS, Json, Kind
from cowcards._tables.refusals import InvalidError
from cowcards.records import Record


@dataclass(frozen=True, slots=True)
class Start:
    kind: Kind
    players: int
    rules: dict[str, Any]
    setup: Json


@dataclass(frozen=True, slots=True)
class Guest:
    """The person, and the opponents that they chose. `token` is a digest."""

    seat: int
    name: str
    token: str
    level: Level
    pace: Pace


def start(record: Record, game: int, step: int) -> Start:
    kind, players = KINDS[record.game], len(record.players)
    if step <= kind.lengths(record)[game]:
        rules, setup = kind.resume(record, game, step)
        if kind.open(setup, players, rules, 1, None).winner is None:
            return Start(kind, players, rules, setup)
    raise InvalidError("The game is over by then. Go back a step or more.")


def create(table_id: str, at: Start, guest: Guest, now: float, receipt: Receipt | None) -> Change:
    seats: list[Player] = ["human" if n == guest.seat else guest.level for n in range(at.players)]
    request = NewTable(game=at.kind.name, seats=seats, rules=at.rules, pace=guest.pace)
    change = lobby.create(table_id, request, tokens.digest(tokens.new_token()), now)
    keyed = {"key": receipt.key, "request": receipt.request} if receipt else {}
    change.record("join", seat=guest.seat, name=guest.name, token=guest.token, host=True, **keyed)
    change.record("deal", first=guest.seat, setup=at.setup, practice=True)
    return change
