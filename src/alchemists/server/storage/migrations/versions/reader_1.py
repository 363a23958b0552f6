"""The card reader's shared games."""

import sqlalchemy as sa
from alembic import op

revision = "reader_1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "reader_games",
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("game", sa.LargeBinary, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
