"""A player's totals, and the list of their results."""

from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from cowcards._runtime.games import GAMES
from cowcards._runtime.players import journal
from cowcards._runtime.players.ratings import NEWCOMER, rounded
from cowcards._runtime.wire import players as wire
from cowcards._runtime.wire.facts import ResultFact
from cowcards._storage import schema
from cowcards._storage.players import accounts, facts, groups
from cowcards._storage.schema import ratings


def by_game(rows: Iterable[sa.Row[Any]]) -> dict[str, wire.GameRecord]:
    """Builds the totals for each game from a player's rows of `ratings`."""
    games = {game: wire.GameRecord(played=0, won=0, rating=NEWCOMER.mu, rated=0) for game in GAMES}
    for each in rows:
        games[each.game] = wire.GameRecord(
            played=each.played, won=each.won, rating=rounded(each.mu), rated=each.rated
        )
    return games


def state(db: sa.Connection, player: str) -> wire.PlayerState:
    row = accounts.read(db, player)
    return {
        "id": player,
        "name": row.name,
        "face": row.face,
        "games": by_game(db.execute(ratings.select().filter_by(player_id=player))),
        "profile": journal.profile(facts.read(db, player, "profile/")),
        "groups": groups.of_player(db, player),
        "has_phrase": row.phrase is not None,
        "serial": row.serial,
    }


def results_since(db: sa.Connection, player: str, since: int, most: int) -> wire.PlayerResults:
    column = schema.facts.c
    query = sa.select(column.serial, column.body).filter_by(player_id=player)
    # LIKE, as a range on the id would make the database skip the index that orders by serial.
    query = query.where(column.serial > since, column.id.like("result/%"))
    rows = db.execute(query.order_by(column.serial).limit(most + 1)).all()
    listed: list[wire.PlayerResult] = [
        {
            "id": result.result,
            "game": result.game,
            "won": result.won,
            "level": result.level,
            "guesses": result.guesses,
            "ended_at": result.at,
            "reported": result.reported,
            "aided": result.aided,
            "rating": None if result.rating is None else rounded(result.rating),
        }
        for result in journal.of_kind(ResultFact, facts.parsed(row.body for row in rows[:most]))
    ]
    serial = rows[len(listed) - 1].serial if rows else since
    return {"results": listed, "serial": serial, "more": len(rows) > most}
