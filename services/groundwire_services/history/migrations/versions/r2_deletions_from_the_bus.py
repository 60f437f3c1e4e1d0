"""Lets the mark of a deleted run say that the bus may still hold its result."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("history_deleted", sa.Column("bus_id", sa.Text))
