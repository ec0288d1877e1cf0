"""A group's standings, rivalries and list of games."""

from calendar import monthrange, timegm
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from cowcards._runtime import names
from cowcards._runtime.games import GAMES
from cowcards._runtime.players.finished import place_of
from cowcards._runtime.players.ratings import NEWCOMER, rounded
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.wire import groups as wire
from cowcards._runtime.wire.facts import AnyFact
from cowcards._storage import schema
from cowcards._storage.players import facts, groups
from cowcards._storage.players.group_games import ALL_TIME, WITH_RESULTS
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


class Month(NamedTuple):
    """A month in a reader's zone."""

    name: str
    """The month, such as 2027-01."""
    first_zone: int
    last_zone: int
    """The zones, in minutes ahead of UTC, at the start and at the end of the month."""


def standings_of(
    db: sa.Connection, group_id: str, members: Sequence[str], month: Month | None = None
) -> dict[str, list[wire.Standing]]:
    """Returns the all-time standings ordered by rating, or one month's ordered by wins."""
    rated = sa.select(*ratings.c["game", "player_id", "mu"]).where(ratings.c.player_id.in_(members))
    rating = {(game, player): rounded(mu) for game, player, mu in db.execute(rated)}
    played, won = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    stored = sa.select(*standings.c["game", "player_id", "played", "won"])
    stored = stored.filter_by(group_id=group_id, period=month.name if month else ALL_TIME)
    for sign, sums in [(1, stored), *(_zone_corrections(group_id, month) if month else ())]:
        for game, player, games, wins in db.execute(sums):
            played[game, player] += sign * games
            won[game, player] += sign * wins

    def standing(game: str, player: str) -> wire.Standing:
        key = game, player
        mu = rating.get(key, NEWCOMER.mu)
        return {"player": player, "played": played[key], "won": won[key], "rating": mu}

    def place(row: wire.Standing) -> tuple[float, ...]:
        return not row["played"], 0 if month else -row["rating"], -row["won"], row["played"]

    return {game: sorted((standing(game, each) for each in members), key=place) for game in GAMES}


def _zone_corrections(group_id: str, month: Month) -> Iterator[tuple[int, Any]]:
    """Months are stored in UTC. These are the sums to add or subtract for the hours at each end."""
    year, number = map(int, month.name.split("-"))
    start = timegm((year, number, 1, 0, 0, 0))
    end = start + 86_400 * monthrange(year, number)[1]
    by, ended_at = (group_games.c.game, group_results.c.player_id), group_games.c.ended_at
    sums = sa.select(*by, sa.func.count(), sa.func.sum(sa.cast(group_results.c.won, sa.Integer)))
    sums = sums.select_from(WITH_RESULTS).where(group_games.c.group_id == group_id).group_by(*by)
    for sign, midnight, zone in ((1, start, month.first_zone), (-1, end, month.last_zone)):
        if zone:
            early, late = sorted((midnight, midnight - 60 * zone))
            yield sign if zone > 0 else -sign, sums.where(ended_at >= early, ended_at < late)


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
    is_owner = reader in groups.owners_of(db, group)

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
            "may_withdraw": bool(row.pad_id) and (is_owner or row.pad_id in own_pads),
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
    """Returns each member's facts with this prefix, keyed by (member id, diary id)."""
    query = groups.members_query(group_id, players.c.id, players.c.diary, schema.facts.c.body)
    theirs = sa.and_(schema.facts.c.player_id == players.c.id, facts.beginning_with(prefix))
    found: dict[tuple[str, str], list[AnyFact]] = {}
    for player, diary, body in db.execute(query.join(schema.facts, theirs)):
        found.setdefault((player, diary), []).extend(facts.parsed([body]))
    return found
