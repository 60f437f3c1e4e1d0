"""The form that every batch format is read into, before names and values are interpreted."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class RawRow:
    """One row as it was written. Its cells are pairs, because a name can occur twice."""

    line: int | None
    cells: Sequence[tuple[str, object]] = ()
    problem: str | None = None


class UnreadableFileError(Exception):
    """No row of the file can be trusted. The reader puts the file's name before the message."""
