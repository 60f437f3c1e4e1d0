"""The tables as they are now. `migrations/` creates them, and a test keeps the two alike."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()
_Id = BigInteger().with_variant(Integer, "sqlite")  # Only an INTEGER key is SQLite's rowid.

runs = Table(
    "history_runs",
    metadata,
    # When the run ended, in microseconds, so that every index is also in the order of time.
    Column("id", _Id, primary_key=True, autoincrement=False),
    Column("record_id", Text, nullable=False, index=True, unique=True),
    Column("bus_id", Text, nullable=False, index=True),
    Column("run_id", Text, nullable=False, index=True),
    Column("owner", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("kinds", Text, nullable=False),
    Column("flow", Text, nullable=False),
    Column("risk", Double),
    Column("tags", JSON, nullable=False),
    Column("has_text", Boolean, nullable=False),
    Column("is_reviewed", Boolean, nullable=False),
    Column("is_labelled", Boolean, nullable=False),
    Column("label", JSON, nullable=False),
    Column("excerpt", Text, nullable=False),
    Index("ix_history_runs_labelled", "is_labelled", "id"),
)

# Apart from the rest, so that listing and counting read few pages.
bodies = Table(
    "history_bodies",
    metadata,
    Column("id", _Id, ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("terms", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),  # An `EndedRun`, as JSON under zlib.
)

feedback = Table(
    "history_feedback",
    metadata,
    Column("id", _Id, ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("claim", Integer, primary_key=True),
    Column("author", Text, primary_key=True),
    Column("given", JSON, nullable=False),  # A `GivenFeedback`.
)
WHOLE_ANSWER = -1
"""The `claim` of feedback that names none."""

counts = Table(
    "history_counts",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("hour", BigInteger, primary_key=True),
    Column("verdict", Text, primary_key=True),
    Column("kinds", Text, primary_key=True),
    Column("runs", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# So that a message which is delivered again does not bring a deleted run back.
deleted = Table(
    "history_deleted",
    metadata,
    Column("record_id", Text, primary_key=True),
    Column("run_id", Text, nullable=False, index=True),
    Column("owner", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False, index=True),
    Column("bus_id", Text),  # Null once the run's result and events have left the bus too.
)
