"""The schema as the migrations leave it. A test holds the two together."""

import sqlalchemy as sa

metadata = sa.MetaData()

ACTIVITY_STEP = 3600
"""A table's `active_at` is rounded down to this, so that few moves need to change its row."""

# An index of the logs, for queries. Every column follows from the table's entries.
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

# Small things that are rewritten whole: scorepads, daily diaries, snapshots and the server's own.
documents = sa.Table(
    "documents",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("active_at", sa.Double, nullable=False),
)
