"""Group owners' tools: names within a group, shared ownership and approving newcomers."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "groups", sa.Column("approval", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("members", sa.Column("nickname", sa.Text))
    op.add_column(
        "members", sa.Column("co_owner", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "join_requests",
        sa.Column("group_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("asked_at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_join_requests_player_id", "join_requests", ["player_id"])
