"""Reviews of a seat's decisions."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, Text

revision = "tables_2"
down_revision = "tables_1"


def upgrade() -> None:
    op.create_table(
        "analyses",
        Column("id", Text, primary_key=True),
        Column("saved_at", Double, nullable=False),
        Column("format", Integer, nullable=False),
        Column("analysis", LargeBinary, nullable=False),
    )
