"""Members who left a group in the middle of a game."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "departures",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("group_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
