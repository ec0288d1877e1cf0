"""Who leads a night. No two entrants ever share a place."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.nights.formats import FORMATS
from cowcards._runtime.nights.night import Entrant, Night, Round
from cowcards._runtime.wire.nights import TieBreak

_BYE_SCORE = 1


@dataclass(eq=False)
class Standing:
    entrant: Entrant
    rounds: list[float | None] = field(default_factory=list)
    missed: list[int] = field(default_factory=list)
    wins: int = 0
    byes: int = 0
    rivals: list[str] = field(default_factory=list)
    """The ids of this entrant's opponents, repeated for each meeting."""
    final: int | None = None
    tie_break: TieBreak | None = None

    @property
    def score(self) -> float:
        return sum(filter(None, self.rounds))


def standings(night: Night) -> list[Standing]:
    """Best first. Once the final is over, its result orders the finalists."""
    rows = {entrant.id: Standing(entrant) for entrant in night.listed}
    for number, each in enumerate(night.rounds, 1):
        if not each.is_final:
            _add_round(night, number, each, rows)
    keys = {row: _keys(night, row, rows) for row in rows.values()}
    order = list(rows.values())
    if night.rounds:
        order.sort(key=lambda row: list(keys[row].values()))
    finalists = _by_final(night, order)
    others = [row for row in order if row not in finalists]
    for above, below in pairwise(others if night.rounds else ()):
        if above.score == below.score:
            tie_breaks = FORMATS[night.game].tie_breaks
            above.tie_break = next(
                (t for t in tie_breaks if keys[above][t] != keys[below][t]), None
            )
    return finalists + others


def _add_round(night: Night, number: int, played: Round, rows: dict[str, Standing]) -> None:
    night_format = FORMATS[night.game]
    earned: dict[str, float] = {played.bye: _BYE_SCORE} if played.bye else {}
    playing: set[str] = set()
    for sitting in played.sittings:
        for seat, entrant in enumerate(sitting.entrants):
            rows[entrant].rivals += [other for other in sitting.entrants if other != entrant]
            if sitting.score:
                earned[entrant] = night_format.earned(sitting, sitting.score, seat)
                stayed = entrant not in sitting.walked_off
                rows[entrant].wins += stayed and sitting.score.winners == [seat]
            elif played is night.current and not night.ended:
                playing.add(entrant)
    walked_off = {entrant for sitting in played.sittings for entrant in sitting.walked_off}
    for_missing = night_format.for_missing(list(earned.values()))
    for entrant, row in rows.items():
        row.byes += entrant == played.bye
        if entrant in playing:
            row.rounds.append(None)
        elif entrant in earned and entrant not in walked_off:
            row.rounds.append(earned[entrant])
        else:
            row.rounds.append(for_missing)
            row.missed.append(number)


def _keys(night: Night, row: Standing, rows: dict[str, Standing]) -> dict[str, Any]:
    """Returns the sort keys, the score and then each tie-break, in which lower is better."""
    night_format = FORMATS[night.game]
    sign = 1 if night_format.lowest_wins else -1
    tie_breaks: dict[TieBreak, Any] = {
        "missed": len(row.missed),
        "wins": -row.wins,
        "rivals": sign * sum(rows[rival].score for rival in row.rivals),
        "latest": [sign * (score or 0) for score in reversed(row.rounds)],
        "lot": tokens.digest(night.id, row.entrant.id),
    }
    return {"score": sign * row.score} | {t: tie_breaks[t] for t in night_format.tie_breaks}


def _by_final(night: Night, order: list[Standing]) -> list[Standing]:
    """The finalists, best first, once the final is over. A tie leaves them in `order`."""
    sitting = night.final.sittings[0] if night.final else None
    if sitting is None or (score := sitting.score) is None:
        return []
    sign = 1 if FORMATS[night.game].lowest_wins else -1
    keys = {}
    for row in order:
        if row.entrant.id in sitting.entrants:
            seat = sitting.entrants.index(row.entrant.id)
            row.final = score.scores[seat]
            left = row.entrant.id in sitting.walked_off
            keys[row] = (left, seat not in score.winners, sign * row.final)
    finalists = sorted(keys, key=keys.__getitem__)
    reasons: tuple[TieBreak, ...] = ("missed", FORMATS[night.game].game_tie_break)
    for above, below in pairwise(finalists):
        if above.final == below.final:
            differing = (why for n, why in enumerate(reasons) if keys[above][n] != keys[below][n])
            above.tie_break = next(differing, "led")
    return finalists
