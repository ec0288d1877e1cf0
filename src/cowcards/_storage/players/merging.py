"""Makes two players one. Logs, pads and links keep the old id, which `aliases` then leads from."""

import secrets

import sqlalchemy as sa

from cowcards._runtime.players import journal as journal_rules
from cowcards._runtime.players.limits import MOST_DEVICES, MOST_GROUPS
from cowcards._runtime.refusals import NotNowError
from cowcards._storage import schema
from cowcards._storage.players import accounts, devices, facts, groups, journal
from cowcards._storage.schema import group_games, group_results, members, ratings, seats, standings
from cowcards._text import message


def merge(db: sa.Connection, player: str, other: str, now: float) -> None:
    """Both are locked. The name and face are `player`'s, unless only `other` has a name."""
    _check(db, player, other)
    own, theirs = accounts.read(db, player), accounts.read(db, other)
    named = own if own.name or not theirs.name else theirs
    _move_journal(db, player, other, own.serial, theirs.serial)
    _move_groups(db, player, other)
    for table, key in _OWNED:
        _move(db, table, table.c.player_id, key, player, other)
    db.execute(schema.players.delete().filter_by(id=other))
    aliases = [{"alias": alias, "player_id": player} for alias in (other, theirs.diary)]
    db.execute(schema.aliases.insert(), aliases)
    # Either count may have ended a token, so the sum is past both.
    revocations = own.revocations + theirs.revocations
    accounts.change(db, player, revocations=revocations, phrase=own.phrase or theirs.phrase)
    known = facts.read(db, player, "name/", "face/")
    spare = [
        devices.ending(row, "left", now) for row in devices.newest_first(db, player)[MOST_DEVICES:]
    ]
    journal.add(db, player, [*journal_rules.edits(known, named.name, named.face, now), *spare], now)


_OWNED = (
    (schema.devices, ("id",)),
    (schema.subscriptions, ("device_id",)),
    (schema.ended_tokens, ("token",)),
    (schema.aliases, ("alias",)),
    (schema.invitations, ("group_id", "table_id")),
    (seats, ("table_id",)),
)


def _check(db: sa.Connection, player: str, other: str) -> None:
    playing = sa.select(seats.c.table_id).where(~seats.c.finished)
    if db.scalar(playing.filter_by(player_id=player).intersect(playing.filter_by(player_id=other))):
        raise NotNowError(message("account-merge-at-table"))
    joined = groups.of_players(db, [player, other]).values()
    if len({group["id"] for some in joined for group in some}) > MOST_GROUPS:
        raise NotNowError(message("account-many-groups", most=MOST_GROUPS))


def _move_journal(db: sa.Connection, player: str, other: str, own: int, theirs: int) -> None:
    """A game that both have counts once. The rating is that of the one with more rated games."""
    table, mark = schema.facts, secrets.token_hex(4)
    in_both = table.c.id.in_(sa.select(table.alias().c.id).filter_by(player_id=player))
    doubles = sa.select(table.c.body).filter_by(player_id=other).where(in_both)
    counted_twice = facts.parsed(db.scalars(doubles.where(facts.beginning_with("result/"))))
    _move(
        db, table, table.c.player_id, ("id",), player, other, serial=table.c.serial + own, mark=mark
    )
    accounts.change(db, player, serial=own + theirs, mark=mark)
    both = db.execute(ratings.select().where(ratings.c.player_id.in_([player, other]))).all()
    db.execute(ratings.delete().where(ratings.c.player_id.in_([player, other])))
    for game in {row.game for row in both}:
        rows = [row for row in both if row.game == game]
        best = max(rows, key=lambda row: (row.rated, row.player_id == player))
        sums = {
            name: sum(getattr(row, name) for row in rows) for name in ("played", "won", "rated")
        }
        db.execute(ratings.insert(), best._asdict() | sums | {"player_id": player})
    journal.count_results(db, player, [], counted_twice)


def _move_groups(db: sa.Connection, player: str, other: str) -> None:
    """Where one was removed from a group and the other is a member, the player is a member."""
    theirs = sa.select(members.alias().c.group_id).filter_by(player_id=other, removed=False)
    stale = members.delete().filter_by(player_id=player, removed=True)
    db.execute(stale.where(members.c.group_id.in_(theirs)))
    _move(db, members, members.c.player_id, ("group_id",), player, other)
    _move(db, group_results, group_results.c.player_id, ("group_id", "game_id"), player, other)
    pads = schema.group_pads
    for column in (schema.groups.c.owner_id, pads.c.entered_by, pads.c.writer):
        db.execute(column.table.update().where(column == other).values({column: player}))
    by = group_results.c.group_id, group_games.c.game, group_results.c.player_id
    sums = (
        sa.select(*by, sa.func.count(), sa.func.sum(sa.cast(group_results.c.won, sa.Integer)))
        .where(group_results.c.player_id == player, group_games.c.id == group_results.c.game_id)
        .where(group_games.c.group_id == group_results.c.group_id)
        .group_by(*by)
    )
    db.execute(standings.delete().where(standings.c.player_id.in_([player, other])))
    db.execute(
        standings.insert().from_select(["group_id", "game", "player_id", "played", "won"], sums)
    )


def _move(
    db: sa.Connection,
    table: sa.Table,
    owner: sa.Column[str],
    key: tuple[str, ...],
    player: str,
    other: str,
    **changes: object,
) -> None:
    """Gives `other`'s rows to `player`, but for those whose `key` they have already."""
    own = table.alias()
    same = [own.c[name] == table.c[name] for name in key]
    is_double = sa.exists().where(own.c[owner.name] == player, *same)
    db.execute(table.delete().where(owner == other, is_double))
    db.execute(table.update().where(owner == other).values({owner.name: player, **changes}))
