"""The schema after all migrations. A test checks that it matches the migrations."""

import json
from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()

ACTIVITY_STEP = 3600
"""A table's `active_at` is rounded down to this, so that few moves need to change its row."""

# An index of the logs, for queries. Every column is derived from the table's entries.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, index=True, unique=True),
    sa.Column("due_at", sa.Double, index=True),  # when a bot or a clock must next act
    sa.Column("active_at", sa.Double, nullable=False, index=True),
)

# The logs. The primary key settles every race between writers.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# Records of finished games, kept apart so that a replay's link does not lead to its table.
replays = sa.Table(
    "replays",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

# Small items that are rewritten whole: scorepads, challenges, guests' diaries,
# snapshots and the server's own state.
documents = sa.Table(
    "documents",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("active_at", sa.Double, nullable=False),
)


class Json(sa.TypeDecorator[Any]):
    """A column of ASCII JSON. Names use it too, as the database's encoding may not be Unicode."""

    impl, cache_ok = sa.Text, True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str:
        return json.dumps(value)

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Any:
        return None if value is None else json.loads(value)


# Players. Every token, phrase, link, invite and key below is a digest.

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    # The name, the face and `edits` are derived from the player's journal.
    sa.Column("name", Json, nullable=False),
    sa.Column("face", sa.Text),
    sa.Column("edits", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("revocations", sa.Integer, nullable=False, server_default="0"),
    sa.Column("diary", sa.Text, nullable=False, index=True),  # the id in links to daily rows
    sa.Column("receipts", Json, nullable=False),  # for the player's latest requests
    sa.Column("phrase", sa.Text, index=True, unique=True),
    sa.Column("link", sa.Text, index=True, unique=True),
    sa.Column("link_expires", sa.Double, nullable=False),
    sa.Column("serial", sa.Integer, nullable=False),  # `serial` and `mark` of the last fact
    sa.Column("mark", sa.Text, nullable=False, server_default=""),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("active_at", sa.Double, nullable=False, index=True),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, nullable=False, index=True),
    sa.Column("label", Json, nullable=False),
    sa.Column("token", sa.Text, index=True, unique=True),
    sa.Column("key", sa.Text, index=True, unique=True),
    sa.Column("request", sa.Text),  # with `key`, the receipt of the request that added it
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("active_at", sa.Double, nullable=False),
)

# Ended tokens are kept, so that a device can tell being shut out from being unknown.
ended_tokens = sa.Table(
    "ended_tokens",
    metadata,
    sa.Column("token", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, index=True),  # null once the player is deleted
    sa.Column("reason", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# The ids of a player who was merged into another, which logs and links still have.
aliases = sa.Table(
    "aliases",
    metadata,
    sa.Column("alias", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, nullable=False, index=True),
    sqlite_with_rowid=False,
)

# Where a player's name is stored outside their journal, so that it can be erased.
appearances = sa.Table(
    "appearances",
    metadata,
    sa.Column("person", sa.Text, primary_key=True),  # a player's id, kept after deletion
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("item", sa.Text, primary_key=True, index=True),
    sa.Column("place", sa.Text, primary_key=True),  # a seat, or a challenge's mark
    sa.Column("due", sa.Boolean, nullable=False, index=True),  # true once the player is deleted
    sqlite_with_rowid=False,
)

# Where a device is sent notifications. The keys are stored unhashed, as encryption needs them.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("device_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, nullable=False, index=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

# An index of the logs' seats, derived from their entries.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, primary_key=True, index=True),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true()),
    sqlite_with_rowid=False,
)

# Ids are compared byte by byte, so that those with one prefix are a range of the key.
FactId = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

# The players' journals.
facts = sa.Table(
    "facts",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("id", FactId, primary_key=True),
    sa.Column("serial", sa.Integer, nullable=False),  # the order in which this database got them
    # A random value that distinguishes a serial which is reused after a restored backup.
    sa.Column("mark", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Index("ix_facts_serial", "player_id", "serial"),
    sqlite_with_rowid=False,
)

# Each player's totals and rating in each game.
ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("played", sa.Integer, nullable=False),
    sa.Column("won", sa.Integer, nullable=False),
    sa.Column("rated", sa.Integer, nullable=False),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# Groups

groups = sa.Table(
    "groups",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", Json, nullable=False),
    sa.Column("owner_id", sa.Text, nullable=False),
    sa.Column("salt", sa.Text, nullable=False),  # hashed with a token to make an invite
    sa.Column("created_at", sa.Double, nullable=False),
    # Whether an owner must approve each newcomer.
    sa.Column("approval", sa.Boolean, nullable=False, server_default=sa.false()),
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("removed", sa.Boolean, nullable=False),  # barred until the link is renewed
    sa.Column("joined_at", sa.Double, nullable=False),
    sa.Column("nickname", Json),  # the name that an owner gave the member in this group
    # Whether the member shares ownership with the group's `owner_id`.
    sa.Column("co_owner", sa.Boolean, nullable=False, server_default=sa.false()),
    sqlite_with_rowid=False,
)

# Members who left a group while seated at a table. The game in progress still counts for the group.
departures = sa.Table(
    "departures",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True),
    sqlite_with_rowid=False,
)

# Newcomers who wait for an owner's approval. They are not members, and see nothing of the group.
join_requests = sa.Table(
    "join_requests",
    metadata,
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("asked_at", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# The valid invites, each with the device that showed it.
group_links = sa.Table(
    "group_links",
    metadata,
    sa.Column("invite", sa.Text, primary_key=True),
    sa.Column("group_id", sa.Text, nullable=False, index=True),
    sa.Column("device_id", sa.Text, nullable=False, index=True),
)

group_games = sa.Table(
    "group_games",
    metadata,
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("seats", Json, nullable=False),
    sa.Column("winner", sa.Integer, nullable=False),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Column("result_id", sa.Text, index=True),  # names the table, for a replay
    sa.Column("pad_id", sa.Text, index=True),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Index("ix_group_games_ended_at", "group_id", "ended_at"),
)

group_results = sa.Table(
    "group_results",
    metadata,
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("game_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sqlite_with_rowid=False,
)

# The totals of `group_results`, so that a long history makes a group no slower to read.
standings = sa.Table(
    "standings",
    metadata,
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("period", sa.Text, primary_key=True),  # a month in UTC, or empty for all time
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("played", sa.Integer, nullable=False),
    sa.Column("won", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

group_pads = sa.Table(
    "group_pads",
    metadata,
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("pad_id", sa.Text, primary_key=True, index=True),
    sa.Column("entered_by", sa.Text, nullable=False),
    sa.Column("players", Json, nullable=False),  # the player id at each seat
    # The member whose changes to the pad count for the group. Null once they have left the group.
    sa.Column("writer", sa.Text, index=True),
    # Whether the pad is a guest's, so that its token may be on any of the writer's devices.
    sa.Column("unowned", sa.Boolean, nullable=False),
    sqlite_with_rowid=False,
)

# Tables to which a group has been invited.
invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("group_id", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# An index of game nights, whose logs are in `documents`.
nights = sa.Table(
    "nights",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, index=True, unique=True),
    sa.Column("group_id", sa.Text, index=True),
    sa.Column("created_at", sa.Double, nullable=False),
)
