"""Merges two players. Logs, pads and links keep the old id, which `aliases` maps to the new id."""

import secrets

import sqlalchemy as sa

from cowcards._runtime.players import journal as journal_rules
from cowcards._runtime.players.limits import MOST_DEVICES, MOST_GROUPS
from cowcards._runtime.refusals import NotNowError
from cowcards._runtime.wire.facts import DeviceFact, PadFact
from cowcards._storage import schema
from cowcards._storage.players import accounts, devices, facts, group_games, groups, journal
from cowcards._storage.schema import group_results, members, ratings, seats, standings
from cowcards._storage.statements import add_to_sums
from cowcards._text import message

Key = tuple[str, ...]


def merge(db: sa.Connection, player: str, other: str, now: float, *, keep_name: bool) -> None:
    """Merges `other` into `player`. Both must be locked.

    `keep_name` keeps `player`'s name and face, if they have a name.
    """
    _check(db, player, other)
    own, theirs = accounts.read(db, player), accounts.read(db, other)
    named = own if own.name or not theirs.name else theirs
    shared_pads = _move_journal(db, player, other, own.serial, theirs.serial)
    _move_groups(db, player, other)
    for table, key in _OWNED:
        _move(db, table, key, player, other)
    db.execute(schema.players.delete().filter_by(id=other))
    aliases = [{"alias": alias, "player_id": player} for alias in (other, theirs.diary)]
    db.execute(schema.aliases.insert(), aliases)
    for pad_id in sorted(shared_pads):
        journal.copy_pad(db, player, pad_id, now)
    # Either player's revocations may have ended a token, so the merged count is their sum.
    revocations = own.revocations + theirs.revocations
    accounts.change(db, player, revocations=revocations, phrase=own.phrase or theirs.phrase)
    # After a restored backup, one account may have the shutting out of the other's device.
    told = journal_rules.of_kind(DeviceFact, facts.read(db, player, "device/"))
    devices.follow(db, player, [fact for fact in told if fact.how != "added"], now)
    known = facts.read(db, player, "name/", "face/")
    spare = [
        devices.ending(row, "left", now) for row in devices.newest_first(db, player)[MOST_DEVICES:]
    ]
    journal.follow(db, player, known, now)
    edits = journal_rules.edits(known, named.name, named.face, now) if keep_name else []
    journal.add(db, player, [*edits, *spare], now)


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


def _move_journal(db: sa.Connection, player: str, other: str, own: int, theirs: int) -> set[str]:
    """Moves `other`'s facts and ratings, and returns the ids of the scorepads that both had.

    A game that both have counts once. The rating of the player with more rated games is kept.
    """
    table, mark = schema.facts, secrets.token_hex(4)
    doubles = (
        sa.select(table.c.body)
        .filter_by(player_id=other)
        .where(_has_same_key(player, table, ("id",)))
    )
    in_both = facts.parsed(db.scalars(doubles))
    _move(db, table, ("id",), player, other, serial=table.c.serial + own, mark=mark)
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
    journal.count_results(db, player, [], in_both)
    overcounted = (
        ratings.update().filter_by(player_id=player).where(ratings.c.rated > ratings.c.played)
    )
    db.execute(overcounted.values(rated=ratings.c.played))
    return {fact.pad for fact in journal_rules.of_kind(PadFact, in_both)}


def _move_groups(db: sa.Connection, player: str, other: str) -> None:
    """Moves `other`'s memberships.
    If only one of the two was removed from a group, they stay in."""
    theirs = sa.select(members.alias().c.group_id).filter_by(player_id=other, removed=False)
    stale = members.delete().filter_by(player_id=player, removed=True)
    db.execute(stale.where(members.c.group_id.in_(theirs)))
    _share_memberships(db, player, other)
    _move(db, members, ("group_id",), player, other)
    _move(db, schema.departures, ("table_id", "group_id"), player, other)
    asked = schema.join_requests
    _move(db, asked, ("group_id",), player, other)
    answered = sa.select(members.c.group_id).filter_by(player_id=player)
    db.execute(asked.delete().filter_by(player_id=player).where(asked.c.group_id.in_(answered)))
    key = "group_id", "game_id"
    is_double = _has_same_key(player, group_results, key)
    group_games.remove_results(db, group_results.c.player_id == other, is_double)
    _move(db, group_results, key, player, other)
    sums = db.execute(standings.select().filter_by(player_id=other)).mappings().all()
    db.execute(standings.delete().filter_by(player_id=other))
    add_to_sums(db, standings, [{**row, "player_id": player} for row in sums])
    pads = schema.group_pads
    for column in (schema.groups.c.owner_id, pads.c.entered_by, pads.c.writer):
        db.execute(column.table.update().where(column == other).values({column: player}))


def _share_memberships(db: sa.Connection, player: str, other: str) -> None:
    """In a group that has both, `player` gains any ownership, and a nickname if they have none."""
    own = {row.group_id: row for row in db.execute(members.select().filter_by(player_id=player))}
    for theirs in db.execute(members.select().filter_by(player_id=other)).all():
        if mine := own.get(theirs.group_id):
            row = members.update().filter_by(group_id=mine.group_id, player_id=player)
            nickname, co_owner = mine.nickname or theirs.nickname, mine.co_owner or theirs.co_owner
            db.execute(row.values(nickname=nickname, co_owner=co_owner))


def _move(
    db: sa.Connection, table: sa.Table, key: Key, player: str, other: str, **changes: object
) -> None:
    """Gives `other`'s rows to `player`, and drops any whose `key` `player` already has."""
    theirs = table.c.player_id == other
    db.execute(table.delete().where(theirs, _has_same_key(player, table, key)))
    db.execute(table.update().where(theirs).values(player_id=player, **changes))


def _has_same_key(player: str, table: sa.Table, key: Key) -> sa.Exists:
    """A condition that is true if `player` has a row
    with the same `key` as the outer query's row."""
    own = table.alias()
    same = (own.c[name] == table.c[name] for name in key)
    return sa.exists().where(own.c.player_id == player, *same)
