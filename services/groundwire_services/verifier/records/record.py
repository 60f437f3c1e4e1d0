"""A record and its fields, whichever format they were written in."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal


@dataclass(eq=False)
class Record:
    """One thing that the evidence describes."""

    collection: str = ""
    """The name of the record's kind: its list's key, a table's heading, or a tool's name."""
    parent: "Record | None" = field(default=None, repr=False)
    siblings: list["Record"] = field(default_factory=list, repr=False)
    """The records of its list, itself included."""
    children: list["Record"] = field(default_factory=list, repr=False)

    def new_child(self, collection: str, siblings: list["Record"]) -> "Record":
        child = Record(collection, self, siblings)
        siblings.append(child)
        self.children.append(child)
        return child

    def lineage(self) -> Iterator["Record"]:
        """The record, then its ancestors."""
        record: Record | None = self
        while record:
            yield record
            record = record.parent

    def subtree(self) -> Iterator["Record"]:
        yield self
        for child in self.children:
            yield from child.subtree()


@dataclass(frozen=True)
class Field:
    """A labelled value. `start` and `end` are those of its quote."""

    record: Record
    label: str
    value: str | bool | None
    start: int
    end: int
    role: Literal["value", "title", "count"] = "value"
    """A title names its record. A count is the length of a list, which no source spells out."""
    string: tuple[int, int] | None = None
    """The range of a JSON string value in the source. A long one is read as prose."""


_LONGEST_QUOTED_LIST = 200


def count_of(record: Record, things: str, count: int, start: int, end: int) -> Field:
    end = min(end, start + _LONGEST_QUOTED_LIST)
    return Field(record, f"number of {things or 'results'}", str(count), start, end, "count")
