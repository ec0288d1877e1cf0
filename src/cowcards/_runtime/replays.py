"""A stored record, laid out step by step for a page that knows no rules."""

from typing import cast

from cowcards import _seals, records
from cowcards._errors import DataError
from cowcards._runtime.games import GAMES
from cowcards._runtime.refusals import InvalidError, NotFoundError
from cowcards._runtime.wire.replays import Replay, SealCheck, Step

MOST_MOVES = 2000


def check_number(record: records.Record, number: int) -> int:
    """The index of game `number`, if the record has it and it is short enough to lay out."""
    lengths = GAMES[record.game].lengths(record)
    if number > len(lengths):
        raise NotFoundError(f"This record has no game {number}: its last is game {len(lengths)}.")
    if lengths[number - 1] > MOST_MOVES:
        raise InvalidError(
            f"That game has over {MOST_MOVES:,} moves, which is too many to show here. "
            "Download it, and use `cowcards replay`."
        )
    return number - 1


def check_seat(record: records.Record, seat: int | None) -> None:
    if seat is not None and seat >= len(record.players):
        raise InvalidError(
            f"There is no seat {seat}: the seats are 0 to {len(record.players) - 1}."
        )


def replay(replay_id: str, record: records.Record, number: int, seat: int | None) -> Replay:
    kind, game = GAMES[record.game], check_number(record, number)
    check_seat(record, seat)
    names = [_writable(name) for name in record.players]
    steps = []
    for step in kind.steps(record, game, seat):
        view = step.view.to_dict(len(step.view.history))
        steps.append(
            cast(Step, {"seat": step.seat, "move": step.move, "view": view, **step.hidden})
        )
    return {
        "id": replay_id,
        "game": kind.name,
        "players": names,
        "bots": [bot and _writable(bot) for bot in record.bots] or [None] * len(names),
        "games": len(kind.lengths(record)),
        "number": number,
        "seat": seat,
        "steps": steps,
        "history": step.view.to_dict()["history"],
        "log": [str(line) for line in kind.story(step.view.history, names, seat)],
        "seals": [
            {"commitment": _writable(seal["commitment"]), "opening": _writable(seal["opening"])}
            for seal in record.seals
        ],
        "check": _seal_check(record),
    }


def _seal_check(record: records.Record) -> SealCheck:
    try:
        count = _seals.check(record)
    except DataError as error:
        return {"verdict": "broken", "text": error.cause}
    if not count:
        return {"verdict": "unsealed", "text": "This game was not sealed by a server."}
    return {"verdict": "sound", "text": "The hidden cards match the seals in this record."}


def _writable(text: str) -> str:
    """A file may hold half a surrogate pair, which UTF-8 can't."""
    return text.encode(errors="replace").decode()
