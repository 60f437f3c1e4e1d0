"""Has SQLite index the first three and four letters of each word, which many runs share."""

from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DROP TABLE history_terms")
        op.execute(
            """CREATE VIRTUAL TABLE history_terms USING fts5(
                terms, content=history_bodies, content_rowid=id, detail=none, columnsize=0,
                tokenize="ascii tokenchars '_'", prefix='3 4')"""
        )
        op.execute("INSERT INTO history_terms (history_terms) VALUES ('rebuild')")
