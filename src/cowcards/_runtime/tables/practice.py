"""A table that resumes a recorded game from any step, for one person against bots."""

from typing import Any, NamedTuple

from cowcards._runtime import tokens
from cowcards._runtime.games import GAMES, GameDefinition, Json
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.tables import holding, lobby
from cowcards._runtime.tables.change import Change, Receipt
from cowcards._runtime.wire.commands import NewTable
from cowcards._runtime.wire.replays import PracticeRequest
from cowcards._text import message
from cowcards.records import Record


class StartingPoint(NamedTuple):
    definition: GameDefinition
    players: int
    rules: dict[str, Any]
    setup: Json


def start(record: Record, game: int, step: int) -> StartingPoint:
    definition, players = GAMES[record.game], len(record.players)
    if step <= len(definition.outline(record)[1][game].moves):
        rules, setup = definition.resume(record, game, step)
        if definition.begin(setup, players, rules).winner is None:
            return StartingPoint(definition, players, rules, setup)
    raise InvalidError(message("refusal-practice-over"))


def create(
    table_id: str,
    at: StartingPoint,
    guest: PracticeRequest,
    token: str,
    now: float,
    receipt: Receipt | None,
    holder: holding.Holder | None = None,
) -> Change:
    """`token` is the digest of the person's token."""
    seats = ["human" if n == guest.seat else guest.level for n in range(at.players)]
    request = NewTable(game=at.definition.name, seats=seats, rules=at.rules, pace=guest.pace)
    change = lobby.create(table_id, request, tokens.digest(tokens.new_token()), now)
    more = (receipt._asdict() if receipt else {}) | holding.join_fields(holder, guest.face)
    name = holding.name_for(guest.name, holder)
    change.record("join", seat=guest.seat, name=name, token=token, host=True, **more)
    change.record("deal", first=guest.seat, setup=at.setup, practice=True)
    return change
