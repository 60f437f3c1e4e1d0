"""What every format is read into."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    id: str | None
    """That of a JSON Lines row. None for a file that is one document."""
    title: str
    text: str
    """Markdown. In a document with pages, each page ends with `PAGE_BREAK`."""


@dataclass(frozen=True)
class Converted:
    """A parser's Markdown."""

    text: str
    declared_title: str = ""
    """From the file's metadata, which is often stale or a template's."""
