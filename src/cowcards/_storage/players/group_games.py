"""Adds and removes a group's games, in a few statements however many games there are."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from cowcards._runtime.players.finished import FinishedGame
from cowcards._storage.schema import group_games, group_results, standings
from cowcards._storage.statements import add_to_sums

ALL_TIME = ""
WITH_RESULTS = group_games.join(
    group_results,
    sa.and_(
        group_results.c.group_id == group_games.c.group_id,
        group_results.c.game_id == group_games.c.id,
    ),
)


def add(
    db: sa.Connection,
    group: str,
    games: Sequence[FinishedGame],
    among: Collection[str],
    **source: str | None,
) -> None:
    """Adds games to the group. They count only for the players in `among`."""
    rows = [
        {"group_id": group, "id": game.id, "game": game.game, "seats": stored_seats(game)}
        | {"winner": game.winner, "rated": game.rated, "ended_at": game.ended_at, **source}
        for game in games
    ]
    results = [
        {"group_id": group, "game_id": game.id, "player_id": side.player}
        | {"seat": seat, "won": seat in game.winners, "game": game.game, "ended_at": game.ended_at}
        for game in games
        for seat, side in enumerate(game.sides)
        if side.player in among
    ]
    if rows:
        db.execute(group_games.insert(), rows)
    if results:
        db.execute(group_results.insert(), results)
    _add_to_standings(db, results, 1)


def remove(db: sa.Connection, group: str, ids: Collection[str]) -> None:
    if ids:
        remove_results(db, group_results.c.group_id == group, group_results.c.game_id.in_(ids))
        db.execute(group_games.delete().filter_by(group_id=group).where(group_games.c.id.in_(ids)))


def remove_results(db: sa.Connection, *which: sa.ColumnElement[bool]) -> None:
    """Deletes these rows of `group_results`, and subtracts them from the standings."""
    counted = sa.select(group_results, *group_games.c["game", "ended_at"]).select_from(WITH_RESULTS)
    _add_to_standings(db, db.execute(counted.where(*which)).mappings().all(), -1)
    db.execute(group_results.delete().where(*which))


def stored_seats(game: FinishedGame) -> list[dict[str, Any]]:
    return [{"name": side.name, "level": side.level, "score": side.score} for side in game.sides]


def _add_to_standings(db: sa.Connection, results: Iterable[Mapping[Any, Any]], sign: int) -> None:
    played, won = Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
    for result in results:
        for period in (ALL_TIME, time.strftime("%Y-%m", time.gmtime(result["ended_at"]))):
            key = result["group_id"], period, result["game"], result["player_id"]
            played[key] += sign
            won[key] += sign * result["won"]
    names = standings.primary_key.columns.keys()
    rows = [
        dict(zip(names, key, strict=True), played=played[key], won=won[key])
        for key in sorted(played)  # a fixed lock order prevents deadlock
    ]
    add_to_sums(db, standings, rows)
