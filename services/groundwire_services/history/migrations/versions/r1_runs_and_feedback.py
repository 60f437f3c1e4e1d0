"""The first tables, and the full-text index of each database."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.types import TypeEngine

revision = "1"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_FULL_TEXT = {
    "sqlite": (
        """CREATE VIRTUAL TABLE history_terms USING fts5(
            terms, content=history_bodies, content_rowid=id, detail=none, columnsize=0,
            tokenize="ascii tokenchars '_'")""",
        """CREATE TRIGGER history_terms_insert AFTER INSERT ON history_bodies BEGIN
            INSERT INTO history_terms (rowid, terms) VALUES (new.id, new.terms);
        END""",
        """CREATE TRIGGER history_terms_delete AFTER DELETE ON history_bodies BEGIN
            INSERT INTO history_terms (history_terms, rowid, terms)
            VALUES ('delete', old.id, old.terms);
        END""",
    ),
    "postgresql": (
        """CREATE INDEX history_terms ON history_bodies
        USING gin (array_to_tsvector(string_to_array(terms, ' ')))""",
    ),
}


def upgrade() -> None:
    op.create_table(
        "history_runs",
        sa.Column("id", _ID, primary_key=True, autoincrement=False),
        sa.Column("record_id", sa.Text, nullable=False, index=True, unique=True),
        *(sa.Column(name, sa.Text, nullable=False, index=True) for name in ("bus_id", "run_id")),
        *_required(sa.Text(), "owner", "verdict", "kinds", "flow"),
        sa.Column("risk", sa.Double),
        *_required(sa.Boolean(), "has_text", "is_reviewed", "is_labelled"),
        *_required(sa.JSON(), "tags", "label"),
        *_required(sa.Text(), "excerpt"),
        sa.Index("ix_history_runs_labelled", "is_labelled", "id"),
    )
    op.create_table(
        "history_bodies",
        _id_of_run(),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "history_feedback",
        _id_of_run(),
        sa.Column("claim", sa.Integer, primary_key=True),
        sa.Column("author", sa.Text, primary_key=True),
        sa.Column("given", sa.JSON, nullable=False),
    )
    op.create_table(
        "history_counts",
        sa.Column("scope", sa.Text, primary_key=True),
        sa.Column("hour", sa.BigInteger, primary_key=True),
        sa.Column("verdict", sa.Text, primary_key=True),
        sa.Column("kinds", sa.Text, primary_key=True),
        sa.Column("runs", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "history_deleted",
        sa.Column("record_id", sa.Text, primary_key=True),
        sa.Column("run_id", sa.Text, nullable=False, index=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False, index=True),
    )
    for statement in _FULL_TEXT[op.get_bind().dialect.name]:
        op.execute(statement)


def _required(kind: TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _id_of_run() -> sa.Column[int]:
    of_run = sa.ForeignKey("history_runs.id", ondelete="CASCADE")
    return sa.Column("id", _ID, of_run, primary_key=True)
