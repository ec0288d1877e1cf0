"""What a group's games add up to."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from cowcards._runtime import names
from cowcards._runtime.games import GAMES
from cowcards._runtime.players.finished import place_of
from cowcards._runtime.players.ratings import NEWCOMER, shown
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.wire import groups as wire
from cowcards._runtime.wire.facts import AnyFact
from cowcards._storage import schema
from cowcards._storage.players import facts, groups
from cowcards._storage.schema import (
    group_games,
    group_pads,
    group_results,
    players,
    ratings,
    standings,
    tables,
)
from cowcards._text import message


def standings_of(
    db: sa.Connection,
    group_id: str,
    members: Sequence[str],
    span: tuple[float, float] | None = None,
) -> dict[str, list[wire.Standing]]:
    """For all time, by rating; or for the games that ended within `span`, by wins."""
    rated = sa.select(*ratings.c["game", "player_id", "mu"]).where(ratings.c.player_id.in_(members))
    rating = {(game, player): shown(mu) for game, player, mu in db.execute(rated)}
    query: sa.Select[*tuple[Any, ...]] = sa.select(
        *standings.c["game", "player_id", "played", "won"]
    )
    query = _sums_within(group_id, *span) if span else query.filter_by(group_id=group_id)
    counts = {(game, player): (played, won) for game, player, played, won in db.execute(query)}

    def standing(game: str, player: str) -> wire.Standing:
        played, won = counts.get((game, player), (0, 0))
        mu = rating.get((game, player), NEWCOMER.mu)
        return {"player": player, "played": played, "won": won, "rating": mu}

    def place(row: wire.Standing) -> tuple[float, ...]:
        return not row["played"], 0 if span else -row["rating"], -row["won"], row["played"]

    return {game: sorted((standing(game, each) for each in members), key=place) for game in GAMES}


def _sums_within(group_id: str, start: float, end: float) -> sa.Select[*tuple[Any, ...]]:
    """Summed when asked for, as a month begins at a different time for each reader."""
    by = group_games.c.game, group_results.c.player_id
    return (
        sa.select(*by, sa.func.count(), sa.func.sum(sa.cast(group_results.c.won, sa.Integer)))
        .where(group_games.c.group_id == group_id, group_results.c.group_id == group_id)
        .where(group_games.c.id == group_results.c.game_id)
        .where(group_games.c.ended_at >= start, group_games.c.ended_at < end)
        .group_by(*by)
    )


def head_to_head(db: sa.Connection, group_id: str, player: str) -> wire.HeadToHead:
    if player not in (members := groups.names_of(db, group_id)):
        raise NotFoundError(message("account-no-member"))
    mine, theirs = group_results.alias(), group_results.alias()
    wins = [sa.func.sum(sa.cast(side.c.won, sa.Integer)) for side in (mine, theirs)]
    query = (
        sa.select(group_games.c.game, theirs.c.player_id, sa.func.count(), *wins)
        .where(mine.c.group_id == group_id, mine.c.player_id == player)
        .where(theirs.c.group_id == group_id, theirs.c.game_id == mine.c.game_id)
        .where(group_games.c.group_id == group_id, group_games.c.id == mine.c.game_id)
        .group_by(group_games.c.game, theirs.c.player_id)
        .order_by(sa.func.count().desc(), theirs.c.player_id)
    )
    rivals: dict[str, list[wire.Rivalry]] = {game: [] for game in GAMES}
    for game, rival, played, won, lost in db.execute(query):
        if rival != player and rival in members:
            rivals[game].append({"player": rival, "played": played, "won": won, "lost": lost})
    return {"player": player, "rivals": rivals}


def recent_games(
    db: sa.Connection, group: groups.Group, reader: str, skip: int, most: int
) -> wire.GroupGames:
    group_id = group.id
    query = group_games.select().filter_by(group_id=group_id)
    newest_first = query.order_by(group_games.c.ended_at.desc(), group_games.c.id.desc())
    found = db.execute(newest_first.offset(skip).limit(most + 1)).all()
    rows, members = found[:most], groups.names_of(db, group_id)
    played = group_results.select().filter_by(group_id=group_id)
    seated = {
        (each.game_id, each.seat): each.player_id
        for each in db.execute(played.where(group_results.c.game_id.in_([row.id for row in rows])))
        if each.player_id in members
    }
    table_of = {row.id: place_of(row.result_id)[0] for row in rows if row.result_id}
    stored = set(db.scalars(sa.select(tables.c.id).where(tables.c.id.in_(table_of.values()))))

    entered = sa.select(group_pads.c.pad_id).filter_by(group_id=group_id, entered_by=reader)
    own_pads = set(db.scalars(entered.where(group_pads.c.pad_id.in_({row.pad_id for row in rows}))))

    def seat(player: str | None, name: str | None, level: str | None, score: int) -> wire.GroupSeat:
        name = members[player] if player else name and names.shown(name)
        return {"player": player, "name": name, "level": level, "score": score}

    games: list[wire.GroupGame] = [
        {
            "id": row.id,
            "game": row.game,
            "seats": [seat(seated.get((row.id, n)), **side) for n, side in enumerate(row.seats)],
            "winner": row.winner,
            "ended_at": row.ended_at,
            "rated": row.rated,
            "pad": row.pad_id,
            "may_withdraw": bool(row.pad_id)
            and (reader == group.owner_id or row.pad_id in own_pads),
            "has_replay": table_of.get(row.id) in stored,
        }
        for row in rows
    ]
    return {"games": games, "more": len(found) > most}


def replay_of(db: sa.Connection, group_id: str, game_id: str) -> tuple[str, set[int]] | None:
    """The id of the game's result, and the seats that the group's list leaves unnamed."""
    game = db.execute(group_games.select().filter_by(group_id=group_id, id=game_id)).first()
    if not game or not game.result_id:
        return None
    counted = db.execute(group_results.select().filter_by(group_id=group_id, game_id=game_id))
    members = groups.names_of(db, group_id)
    named = {row.seat for row in counted.all() if row.player_id in members}
    return game.result_id, {n for n, seat in enumerate(game.seats) if not seat["name"]} - named


def daily_facts(
    db: sa.Connection, group_id: str, prefix: str
) -> dict[tuple[str, str], list[AnyFact]]:
    """By a member's id and the id of their diary, their facts with this prefix."""
    query = groups.members_query(group_id, players.c.id, players.c.diary, schema.facts.c.body)
    theirs = sa.and_(schema.facts.c.player_id == players.c.id, facts.beginning_with(prefix))
    found: dict[tuple[str, str], list[AnyFact]] = {}
    for player, diary, body in db.execute(query.join(schema.facts, theirs)):
        found.setdefault((player, diary), []).extend(facts.parsed([body]))
    return found
