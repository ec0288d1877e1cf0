"""A journal for each player. `players.upgrade` fills it from the `old_` tables, and drops them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _set_old_data_aside()
    for name, kind in (("edits", sa.BigInteger), ("revocations", sa.Integer)):
        op.add_column("players", sa.Column(name, kind, nullable=False, server_default="0"))
    op.add_column("players", sa.Column("mark", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "seats", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true())
    )
    # A device with no token was shut out, and its player's tables had yet to be told.
    shut_out = "SELECT player_id FROM devices WHERE token IS NULL"
    op.execute(f"UPDATE players SET revocations = 1 WHERE id IN ({shut_out})")
    op.execute("DELETE FROM devices WHERE token IS NULL")

    _create(
        "facts",
        _text("player_id", key=True),
        sa.Column(
            "id", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True
        ),
        sa.Column("serial", sa.Integer, nullable=False),
        _text("mark"),
        _text("body"),
    )
    op.create_index("ix_facts_serial", "facts", ["player_id", "serial"])
    _create(
        "ended_tokens",
        _text("token", key=True),
        sa.Column("player_id", sa.Text, index=True),
        _text("reason"),
    )
    _create("aliases", _text("alias", key=True), _text("player_id", index=True))
    _create(
        "appearances",
        _text("person", key=True),
        _text("kind", key=True),
        _text("item", key=True, index=True),
        _text("place", key=True),
        sa.Column("due", sa.Boolean, nullable=False, index=True),
    )
    _create(
        "group_pads",
        _text("group_id", key=True),
        _text("pad_id", key=True, index=True),
        _text("entered_by"),
        _text("players"),
        sa.Column("writer", sa.Text, index=True),
        sa.Column("unowned", sa.Boolean, nullable=False),
    )


def _set_old_data_aside() -> None:
    for table in ("results", "group_pads"):
        op.execute(f"CREATE TABLE old_{table} AS SELECT * FROM {table}")
        op.drop_table(table)
    op.create_index("ix_old_results", "old_results", ["player_id"])
    op.execute("CREATE TABLE old_profiles AS SELECT id, profile FROM players")
    op.create_index("ix_old_profiles", "old_profiles", ["id"])
    with op.batch_alter_table("players") as players:  # an old SQLite can't drop a column in place
        players.drop_column("profile")


def _text(name: str, *, key: bool = False, index: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=key, nullable=False, index=index)


def _create(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(name, *columns, sqlite_with_rowid=False)
