"""Counts finished games for their players and groups, in the transaction that ends them."""

from collections import defaultdict
from collections.abc import Mapping

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._runtime.players import rating_model
from cowcards._runtime.players.finished import FinishedGame, TableNews, place_of
from cowcards._runtime.players.ratings import NEWCOMER, Rating, of_bot
from cowcards._storage.errors import RaceError
from cowcards._storage.players import accounts, appearances, group_games, journal
from cowcards._storage.schema import departures, devices, members, ratings, seats


def store_news(db: sa.Connection, by_table: Mapping[str, TableNews]) -> None:
    seated = {player for news in by_table.values() for player in news.seated}
    sides = [side for news in by_table.values() for game in news.games for side in game.sides]
    present = accounts.present_ids(db, seated | {side.player for side in sides if side.player})
    living = accounts.lock_players(db, set(present.values()))
    players = {old: now for old, now in present.items() if now in living}
    granted = {device for news in by_table.values() for device in news.devices}
    if (
        granted
        and set(db.scalars(sa.select(devices.c.id).where(devices.c.id.in_(granted)))) != granted
    ):
        raise RaceError
    db.execute(seats.delete().where(seats.c.table_id.in_(by_table)))
    rows = {
        (players[player], table_id): {"finished": news.finished, "listed": listed}
        for table_id, news in by_table.items()
        for player, listed in news.seated.items()
        if player in players
    }
    if rows:
        keyed = [{"player_id": p, "table_id": t, **row} for (p, t), row in rows.items()]
        db.execute(seats.insert(), keyed)
    for table_id, news in by_table.items():
        for player in news.newcomers:
            appearances.note(db, "table", table_id, {"": players.get(player)})
        for game in news.games:
            now = [side._replace(player=players.get(side.player or "")) for side in game.sides]
            _count(db, game._replace(sides=now))
    if moved_on := [table_id for table_id, news in by_table.items() if news.games or news.dealt]:
        db.execute(departures.delete().where(departures.c.table_id.in_(moved_on)))


def _count(db: sa.Connection, game: FinishedGame) -> None:
    counted = {side.player: seat for seat, side in enumerate(game.sides) if side.player}
    new = _rate(db, game, counted) if game.rated else {}
    for player, seat in counted.items():
        rating = new.get(player)
        result = game.result(seat, reported=False, rating=rating.mu if rating else None)
        journal.add(db, player, [result], game.ended_at)
        if rating:
            update = ratings.update().filter_by(player_id=player, game=game.game)
            db.execute(update.values(rated=ratings.c.rated + 1, **rating._asdict()))
    if len(counted) > 1:
        _count_for_groups(db, game, counted)


def _rate(db: sa.Connection, game: FinishedGame, counted: Mapping[str, int]) -> dict[str, Rating]:
    query = ratings.select().where(ratings.c.player_id.in_(counted), ratings.c.game == game.game)
    known = {row.player_id: Rating(row.mu, row.sigma) for row in db.execute(query)}
    before = [
        of_bot(game.game, side.level) if side.level else known.get(side.player, NEWCOMER)
        for side in game.sides
    ]
    after = rating_model.after_game(before, *game.winners)
    return {player: after[seat] for player, seat in counted.items() if game.sides[seat].rated}


def _count_for_groups(db: sa.Connection, game: FinishedGame, counted: Mapping[str, int]) -> None:
    together: dict[str, set[str]] = defaultdict(set)
    current = sa.select(*members.c["group_id", "player_id"]).where(~members.c.removed)
    departed = sa.select(*departures.c["group_id", "player_id"]).filter_by(
        table_id=place_of(game.id)[0]
    )
    for row in db.execute(
        current.where(members.c.player_id.in_(counted)).union(
            departed.where(departures.c.player_id.in_(counted))
        )
    ):
        together[row.group_id].add(row.player_id)
    # Members get an id for the game that does not reveal the table's id.
    shown = game._replace(id=tokens.public_id("game", game.id, str(game.ended_at)))
    for group, among in sorted(together.items()):
        if len(among) > 1:
            group_games.add(
                db, group, [shown], among, result_id=game.id if game.played_out else None
            )
