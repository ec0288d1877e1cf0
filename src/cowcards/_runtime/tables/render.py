"""A table as one viewer may see it. Every answer and push is built from that seat's view."""

from math import ceil
from typing import cast

from cowcards._runtime import names
from cowcards._runtime.tables import claims, resigning, undoing
from cowcards._runtime.tables.presence import Presence
from cowcards._runtime.tables.stakes import Stakes
from cowcards._runtime.tables.table import Actor, Outcome, Table
from cowcards._runtime.wire import answers


def state(
    table: Table, actor: Actor, presence: Presence, since: int | None, now: float
) -> answers.TableState:
    """Returns the state, without the history and results that the viewer had at version `since`."""
    return {**progress(table, actor.seat, since, now), **details(table, actor, presence, since)}


def progress(table: Table, seat: int | None, since: int | None, now: float) -> answers.Progress:
    start = table.history_length_at(since)
    view = table.game.view(seat) if table.game else None
    return {
        "version": table.version,
        "status": table.status,
        "view": view and view.to_dict(start),
        "history_from": start,
        "log": [str(line) for line in table.story(view.history, start, seat)] if view else [],
        "now": round(now, 3),
        **timing(table, seat),
    }


def timing(table: Table, seat: int | None) -> answers.Timing:
    overdue_at = resigning.overdue_at(table)
    return {
        "deadline": table.deadline,
        "timed_out": table.timed_out,
        "drawing": table.repeating and seat is not None and seat == table.turn,
        "undo_seat": undoing.undoing_seat(table),
        # It is rounded up to a minute, so that most moves need not push a new one.
        "overdue_at": overdue_at and ceil(overdue_at / 60) * 60,
    }


def details(table: Table, actor: Actor, presence: Presence, since: int | None) -> answers.Details:
    """Returns the part of the state that an ordinary move does not change."""
    return {
        "id": table.id,
        "game": table.definition.name,
        "game_number": table.game_number,
        "night": table.night,
        "you": role(actor),
        "seats": _seats(table, presence),
        "spectators": presence.spectators,
        "settings": cast(answers.Settings, dict(vars(table.settings))),
        "between_games": table.between_games,
        "paused": table.paused,
        "ended": table.ended,
        "hints_allowed": table.hints_allowed,
        "undo_allowed": table.undo_allowed,
        "undone": table.undone,
        "standings": _standings(table, since if since and since <= table.version else 0),
        "stakes": _stakes(table.stakes),
        "notices": [
            {"version": each.version, "text": str(each.message), "message": each.message.to_dict()}
            for each in table.notices
        ],
        "claims": [
            {
                "id": number,
                "seat": claim.seat,
                "name": claim.name,
                "answerers": claims.answerers(table, claim, presence.seats),
            }
            for number, claim in table.claims.items()
        ],
        "seals": [
            {"commitment": commitment, "opening": opening}
            for commitment, opening in (table.game.seals() if table.game else ())
        ],
    }


def role(actor: Actor) -> answers.You:
    return {"seat": actor.seat, "host": actor.host, "claim": actor.claim}


def summary(table: Table, seat: int | None, now: float) -> answers.Summary:
    line: answers.Summary = {
        "id": table.id,
        "game": table.definition.name,
        "status": table.status,
        "names": table.names(),
        "levels": [each.level for each in table.seats],
        "seat": seat,
        "your_turn": seat is not None and seat == table.turn,
        "seconds_left": table.deadline and max(0, round(table.deadline - now, 3)),
        "paused": table.paused,
        "ended": table.ended,
        "games": table.settings.games,
        "solo": bool(table.settings.rules.get("solo")),
        "standings": _standings(table),
        "updated": table.used,
    }
    if open_seats := [number for number, each in enumerate(table.seats) if each.open]:
        line["open_seats"] = open_seats
    if _is_quick(table):
        line["quick_rules"] = table.settings.rules
    return line


def _is_quick(table: Table) -> bool:
    settings = table.settings
    from_replay = table.practice and not settings.rules.get("solo")
    if settings.wait_for_host or settings.games > 1 or table.several_people or from_replay:
        return False
    return all(seat.level in (None, *table.definition.levels) for seat in table.seats)


def results(table: Table) -> answers.Results:
    return {"results": [_result(each) for each in table.results]}


def _result(result: Outcome) -> answers.Result:
    return {
        "number": result.number,
        "match": result.match,
        "winner": result.winner,
        "scores": result.scores,
        "practice": result.practice,
        "names": list(map(names.shown, result.names)),
        "credited": list(result.credited),
    }


def _seats(table: Table, presence: Presence) -> list[answers.Seat]:
    shown: list[answers.Seat] = [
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
    for each, seat in zip(shown, table.seats, strict=True):
        if seat.face:
            each["face"] = seat.face
        if seat.program:
            each["program"] = True
        if seat.helped:
            each["helped"] = True
    return shown


def _stakes(stakes: Stakes) -> answers.Stakes:
    bound = stakes.in_play if stakes.binding else []
    shown: answers.Stakes = {
        "rated": stakes.rated and not stakes.settled,
        "bound": bound,
        "calling_off": [seat for seat in bound if stakes.seats[seat].calls_off],
    }
    if resigned := [number for number, seat in enumerate(stakes.seats) if seat.resigned]:
        shown["resigned"] = resigned
        shown["awarded"] = [seat for seat in stakes.winners if stakes.counts_for(seat)]
    return shown


def _standings(table: Table, since: int = 0) -> answers.Standings:
    return {
        "match": table.match,
        "results": [_result(each) for each in table.series if each.ended > since],
        "totals": table.standing()[0],
        "champions": table.champions,
        "titles": [seat.titles for seat in table.seats],
    }
