"""Adds games to a group and takes them away, in a few statements however many there are."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from cowcards._runtime.players.finished import FinishedGame
from cowcards._storage.schema import group_games, group_results, standings
from cowcards._storage.statements import add_to_sums


def add(
    db: sa.Connection,
    group: str,
    games: Sequence[FinishedGame],
    among: Collection[str],
    **source: str | None,
) -> None:
    """They count for those of their players who are `among` the given ones."""
    rows = [
        {"group_id": group, "id": game.id, "game": game.game, "seats": stored_seats(game)}
        | {"winner": game.winner, "rated": game.rated, "ended_at": game.ended_at, **source}
        for game in games
    ]
    results = [
        {"group_id": group, "game_id": game.id, "player_id": side.player}
        | {"seat": seat, "won": seat in game.winners, "game": game.game}
        for game in games
        for seat, side in enumerate(game.sides)
        if side.player in among
    ]
    if rows:
        db.execute(group_games.insert(), rows)
    if results:
        db.execute(group_results.insert(), results)
    _add_to_standings(db, group, ((r["game"], r["player_id"], r["won"]) for r in results), 1)


def remove(db: sa.Connection, group: str, ids: Collection[str]) -> None:
    if not ids:
        return
    results = sa.and_(group_results.c.group_id == group, group_results.c.game_id.in_(ids))
    games = sa.and_(group_games.c.group_id == group, group_games.c.id.in_(ids))
    counted = sa.select(group_games.c.game, *group_results.c["player_id", "won"])
    counted = counted.where(results, games, group_games.c.id == group_results.c.game_id)
    _add_to_standings(db, group, db.execute(counted).all(), -1)
    db.execute(group_results.delete().where(results))
    db.execute(group_games.delete().where(games))


def stored_seats(game: FinishedGame) -> list[dict[str, Any]]:
    return [{"name": side.name, "level": side.level, "score": side.score} for side in game.sides]


def _add_to_standings(db: sa.Connection, group: str, results: Iterable[Any], sign: int) -> None:
    played, won = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for game, player, has_won in results:
        played[game, player] += sign
        won[game, player] += sign * has_won
    rows = [
        {"group_id": group, "game": game, "player_id": player}
        | {"played": played[game, player], "won": won[game, player]}
        for game, player in sorted(played)  # one order of locks, so no deadlock
    ]
    add_to_sums(db, standings, rows)
