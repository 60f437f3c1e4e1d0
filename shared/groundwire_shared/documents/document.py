"""The results of reading a file in any format."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    """A file, or one row of a JSON Lines file, as Markdown with a title."""

    id: str | None
    """The id of a JSON Lines row. None for a file that is one document."""
    title: str
    text: str
    """Markdown. In a document with pages, each page ends with `PAGE_BREAK`."""


@dataclass(frozen=True)
class Converted:
    """The Markdown that a parser made of a file, before its title is chosen."""

    text: str
    declared_title: str = ""
    """The title in the file's metadata, which is often stale or a template's."""
