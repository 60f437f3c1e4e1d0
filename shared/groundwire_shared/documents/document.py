"""The results of reading a file in any format."""

from dataclasses import dataclass

from groundwire_contracts.requests import Source
from groundwire_contracts.unread import Unread


@dataclass(frozen=True)
class Document:
    """A file, a row of a JSON Lines file or an attachment, as Markdown with a title."""

    id: str | None
    """A JSON Lines row's id, or an attachment's name. None for the file itself."""
    title: str
    text: str
    """Markdown. In a document with pages, each page ends with `PAGE_BREAK`."""
    unread: tuple[Unread, ...] = ()
    ocr_pages: tuple[int, ...] = ()
    """The pages that OCR read, from 1."""

    def as_source(self, file_name: str) -> Source:
        name = f"{file_name}#{self.id}" if self.id else file_name
        return Source(id=name, text=self.text, unread=self.unread, ocr_pages=self.ocr_pages)


@dataclass(frozen=True)
class Converted:
    """The Markdown that a parser made of a file, before its title is chosen."""

    text: str
    declared_title: str = ""
    """The title in the file's metadata, which is often stale or a template's."""
    unread: tuple[Unread, ...] = ()
    ocr_pages: tuple[int, ...] = ()
