"""Counts finished games for their players and groups, in the transaction that ends them."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._runtime.players import ratings as rating_model
from cowcards._runtime.players.finished import FinishedGame, TableNews
from cowcards._runtime.players.ratings import NEWCOMER, Rating
from cowcards._storage.errors import RaceError
from cowcards._storage.schema import (
    devices,
    group_games,
    group_results,
    members,
    players,
    ratings,
    results,
    seats,
    standings,
)

ALL_TIME = ""


def month_of(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime("%Y-%m")


def lock_players(db: sa.Connection, ids: Collection[str]) -> set[str]:
    """Gives those that have not been deleted."""
    query = sa.select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    return set(db.scalars(query.with_for_update()))


def store_news(db: sa.Connection, by_table: Mapping[str, TableNews]) -> None:
    seated = {player for news in by_table.values() for player in news.seated}
    sides = [side for news in by_table.values() for game in news.games for side in game.sides]
    living = lock_players(db, seated | {side.player for side in sides if side.player})
    if granted := {device for news in by_table.values() for device in news.devices}:
        good = sa.select(devices.c.id).where(
            devices.c.id.in_(granted), devices.c.token.is_not(None)
        )
        if set(db.scalars(good)) != granted:
            raise RaceError
    db.execute(seats.delete().where(seats.c.table_id.in_(by_table)))
    rows = [
        {"player_id": player, "table_id": table_id, "finished": news.finished}
        for table_id, news in by_table.items()
        for player in living.intersection(news.seated)
    ]
    if rows:
        db.execute(seats.insert(), rows)
    for news in by_table.values():
        for game in news.games:
            _count(db, game, living)


def _count(db: sa.Connection, game: FinishedGame, living: set[str]) -> None:
    seated = {side.player: n for n, side in enumerate(game.sides) if side.player in living}
    counted = {player: seat for player, seat in seated.items() if player}
    new = _rate(db, game, counted) if game.rated else {}
    for player, seat in counted.items():
        won, rating = seat in game.winners, new.get(player)
        # The server's own word replaces a device's.
        for old in db.execute(results.select().filter_by(player_id=player, id=game.id)).all():
            db.execute(results.delete().filter_by(player_id=player, id=game.id))
            add_to_record(db, player, old.game, -1, -old.won)
        row = {
            "id": game.id,
            "serial": next_serial(db, player, active_at=game.ended_at),
            "game": game.game,
            "won": won,
            "level": _strongest_rival(game, seat),
            "aided": game.sides[seat].aided,
            "rating": rating and rating.mu,
            "ended_at": game.ended_at,
        }
        db.execute(results.insert(), row | {"player_id": player, "guesses": [], "reported": False})
        add_to_record(db, player, game.game, 1, won)
        if rating:
            update = ratings.update().filter_by(player_id=player, game=game.game)
            db.execute(update.values(rated=ratings.c.rated + 1, **rating._asdict()))
    if len(counted) > 1:
        _count_for_groups(db, game, counted)


def _rate(db: sa.Connection, game: FinishedGame, counted: Mapping[str, int]) -> dict[str, Rating]:
    query = ratings.select().where(ratings.c.player_id.in_(counted), ratings.c.game == game.game)
    known = {row.player_id: Rating(row.mu, row.sigma) for row in db.execute(query)}
    before = [
        rating_model.of_bot(game.game, side.level)
        if side.level
        else known.get(side.player, NEWCOMER)
        for side in game.sides
    ]
    after = rating_model.after_game(before, *game.winners)
    return {player: after[seat] for player, seat in counted.items() if game.sides[seat].rated}


def _strongest_rival(game: FinishedGame, seat: int) -> str | None:
    """None unless every rival was a bot."""
    levels = [side.level or "" for number, side in enumerate(game.sides) if number != seat]
    if not all(levels):
        return None
    return max(levels, key=lambda level: rating_model.of_bot(game.game, level).mu)


def _count_for_groups(db: sa.Connection, game: FinishedGame, counted: Mapping[str, int]) -> None:
    together: dict[str, set[str]] = defaultdict(set)
    for row in db.execute(
        members.select().where(members.c.player_id.in_(counted), ~members.c.removed)
    ):
        together[row.group_id].add(row.player_id)
    # Members get an id that does not lead to the table.
    shown = game._replace(id=tokens.public_id("game", game.id, str(game.ended_at)))
    # A deleted player's name is in the replay.
    whole = game.played_out and len(counted) == sum(bool(side.player) for side in game.sides)
    for group, among in together.items():
        add_group_game(db, group, shown, among, result_id=game.id if whole else None)


def add_group_game(
    db: sa.Connection, group: str, game: FinishedGame, among: Collection[str], **source: str | None
) -> None:
    """It counts only if two or more of its players are `among` those given."""
    rows: list[dict[str, Any]] = [
        {"player_id": side.player, "seat": seat, "won": seat in game.winners}
        for seat, side in enumerate(game.sides)
        if side.player in among
    ]
    if len(rows) < 2:
        return
    row = {
        "group_id": group,
        "id": game.id,
        "game": game.game,
        "seats": stored_seats(game),
        "winner": game.winner,
        "rated": game.rated,
        "ended_at": game.ended_at,
    }
    db.execute(group_games.insert(), row | source)
    db.execute(group_results.insert(), [{"group_id": group, "game_id": game.id, **r} for r in rows])
    for each in rows:
        _add_to_standings(db, group, game.game, game.ended_at, each["player_id"], 1, each["won"])


def stored_seats(game: FinishedGame) -> list[dict[str, Any]]:
    return [{"name": side.name, "level": side.level, "score": side.score} for side in game.sides]


def remove_group_game(db: sa.Connection, game: sa.Row[Any]) -> None:
    key = {"group_id": game.group_id, "game_id": game.id}
    for row in db.execute(group_results.select().filter_by(**key)).all():
        _add_to_standings(db, game.group_id, game.game, game.ended_at, row.player_id, -1, -row.won)
    db.execute(group_results.delete().filter_by(**key))
    db.execute(group_games.delete().filter_by(group_id=game.group_id, id=game.id))


def next_serial(db: sa.Connection, player: str, count: int = 1, **changes: float) -> int:
    """The first of `count` numbers, which put the changes to a player's results in order."""
    update = players.update().filter_by(id=player)
    db.execute(update.values(serial=players.c.serial + count, **changes))
    last: int = db.execute(sa.select(players.c.serial).filter_by(id=player)).scalar_one()
    return last - count + 1


def add_to_record(db: sa.Connection, player: str, game: str, played: int, won: int) -> None:
    key = {"player_id": player, "game": game}
    _add(db, ratings, key, played, won, rated=0, **NEWCOMER._asdict())


def _add_to_standings(
    db: sa.Connection, group: str, game: str, at: float, player: str, played: int, won: int
) -> None:
    for period in (ALL_TIME, month_of(at)):
        key = {"group_id": group, "period": period, "game": game, "player_id": player}
        _add(db, standings, key, played, won)


def _add(
    db: sa.Connection, table: sa.Table, key: dict[str, str], played: int, won: int, **first: float
) -> None:
    """The player's lock keeps anyone else from inserting the row in between."""
    sums = {"played": table.c.played + played, "won": table.c.won + int(won)}
    if not db.execute(table.update().filter_by(**key).values(sums)).rowcount:
        db.execute(table.insert(), {**key, "played": played, "won": int(won), **first})
