"""A night as anyone may see it. It holds no card, and no player's id."""

from collections.abc import Mapping

from cowcards._runtime import names
from cowcards._runtime.nights.formats import FORMATS
from cowcards._runtime.nights.night import Night, Round
from cowcards._runtime.nights.play import Progress
from cowcards._runtime.nights.seating import split_phones
from cowcards._runtime.nights.standings import Standing, standings
from cowcards._runtime.wire import nights as wire
from cowcards._text import listed, say

SPECTATOR = wire.NightRole(host=False, entrant=None, seat=None)


def state(
    night: Night, progress: Mapping[str, Progress], role: wire.NightRole = SPECTATOR
) -> wire.NightState:
    """`progress` has an item for each sitting in play, keyed by the sitting's key."""
    current, rows = night.current, standings(night)
    *earlier, tables = [_tables(each, progress) for each in night.rounds] or [[]]
    why_split = "organiser-split-swiss" if FORMATS[night.game].swiss else "organiser-split-size"
    return {
        **role,
        "id": night.id,
        "version": len(night.log),
        "game": night.game,
        "name": night.name,
        "created_at": night.created_at,
        "status": night.status,
        "round": len(night.rounds),
        "rounds": night.length,
        "final": night.has_final,
        "decks": night.decks,
        "in_final": night.final is not None,
        "round_over": bool(current and current.over),
        "time_called": bool(current and current.time_called),
        "tables": tables,
        "earlier": earlier,
        "bye": current.bye if current else None,
        "notes": [
            say(why_split, names=listed([names.shown(each.name) for each in people]))
            for people in split_phones(night)
        ],
        "standings": list(map(_standing, rows)),
        "champion": rows[0].entrant.id if current and night.status == "finished" else None,
        "organiser": night.organiser.id if night.organiser else None,
    }


def summary(night: Night) -> wire.GroupNight:
    rows, is_decided = standings(night), night.rounds and night.status == "finished"
    return {
        "id": night.id,
        "game": night.game,
        "name": night.name,
        "status": night.status,
        "created_at": night.created_at,
        "entrants": len(rows),
        "champion": names.shown(rows[0].entrant.name) if is_decided else None,
    }


def _tables(played: Round, progress: Mapping[str, Progress]) -> list[wire.NightTable]:
    return [
        {
            "id": sitting.id,
            "deck": sitting.deck,
            "entrants": sitting.entrants,
            "scores": sitting.score.scores if sitting.score else None,
            "winners": sitting.score.winners if sitting.score else [],
            "progress": progress[sitting.key].by_seat if sitting.key in progress else None,
            "turn": progress[sitting.key].turn if sitting.key in progress else None,
        }
        for sitting in played.sittings
    ]


def _standing(row: Standing) -> wire.NightStanding:
    return {
        "entrant": row.entrant.id,
        "name": names.shown(row.entrant.name),
        "face": row.entrant.face,
        "score": row.score,
        "rounds": row.rounds,
        "missed": row.missed,
        "final": row.final,
        "tie_break": row.tie_break,
        "away": row.entrant.away,
        "phone": row.entrant.phone,
        "has_device": row.entrant.has_device,
    }
