"""A table as one viewer may see it. Every answer and push is built here, from that seat's view."""

from typing import cast

from cowcards._server.presence import Presence
from cowcards._server.wire import answers
from cowcards._server.wire.answers import (
    Progress,
    Seat,
    Settings,
    Standings,
    Summary,
    TableState,
)
from cowcards._server.wire.views import View
from cowcards._tables import claims
from cowcards._tables.table import Actor, Result, Table


def progress(table: Table, seat: int | None, since: int | None, now: float) -> Progress:
    """Leaves out the history that the viewer had at version `since`."""
    start = table.history_lengths.get(since or 0, 0)
    view, log = None, []
    if table.play is not None:
        seen = table.play.view(seat)
        view = cast(View, seen.to_dict(start))
        log = table.story(seen.history, start, seat)
    return {
        "version": table.version,
        "status": table.status,
        "view": view,
        "history_from": start,
        "log": log,
        "now": round(now, 3),
        "deadline": table.deadline,
        "timed_out": table.timed_out,
        "drawing": table.drawing and seat is not None and seat == table.turn,
    }


def state(
    table: Table, actor: Actor, presence: Presence, since: int | None, progress: Progress
) -> TableState:
    return {
        **progress,
        "id": table.id,
        "game": table.kind.name,
        "game_number": table.game_number,
        "you": {"seat": actor.seat, "host": actor.host, "claim": actor.claim},
        "seats": _seats(table, presence),
        "spectators": presence.spectators,
        "settings": _settings(table),
        "between_games": table.between_games,
        "paused": table.paused,
        "ended": table.ended,
        "hints_allowed": table.hints_allowed,
        "standings": _standings(table, since if since and since <= table.version else 0),
        "notices": [{"version": version, "text": text} for version, text in table.notices],
        "claims": [
            {
                "id": number,
                "seat": claim.seat,
                "name": claim.name,
                "answerers": claims.answerers(table, claim, presence.seats),
                "granted_at": claims.granted_at(table, claim, presence.seats),
            }
            for number, claim in table.claims.items()
        ],
        "seals": [
            {"commitment": commitment, "opening": opening}
            for commitment, opening in (table.play.seals() if table.play else ())
        ],
    }


def summary(table: Table, seat: int | None) -> Summary:
    return {
        "id": table.id,
        "game": table.kind.name,
        "status": table.status,
        "names": table.names(),
        "levels": [each.level for each in table.seats],
        "seat": seat,
        "your_turn": seat is not None and seat == table.turn,
        "paused": table.paused,
        "ended": table.ended,
        "games": table.settings.games,
        "standings": _standings(table),
        "updated": table.updated,
    }


def result(of: Result) -> answers.Result:
    return {
        "number": of.number,
        "match": of.match,
        "winner": of.winner,
        "scores": of.scores,
        "practice": of.practice,
        "names": of.names,
        "credited": of.credited,
    }


def _seats(table: Table, presence: Presence) -> list[Seat]:
    return [
        {
            "kind": "bot" if seat.level else "open" if seat.open else "human",
            "name": name,
            "level": seat.level,
            "stand_in": seat.stand_in,
            "present": seat.level is not None or number in presence.seats,
            "host": seat is table.host_seat,
            "ready": seat.ready,
        }
        for number, (seat, name) in enumerate(zip(table.seats, table.names(), strict=True))
    ]


def _settings(table: Table) -> Settings:
    chosen = table.settings
    return {
        "rules": chosen.rules,
        "games": chosen.games,
        "clock": chosen.clock,
        "hints": chosen.hints,
        "first": chosen.first,
        "pace": chosen.pace,
        "wait_for_host": chosen.wait_for_host,
    }


def _standings(table: Table, since: int = 0) -> Standings:
    return {
        "match": table.match,
        "results": [result(each) for each in table.results if each.version > since],
        "totals": table.totals(),
        "champions": table.champions,
        "titles": [seat.titles for seat in table.seats],
    }
