"""Converts files to Markdown, and Markdown to chunks. Each parser is imported on first use."""

from groundwire_shared.documents.chunking import chunk_document
from groundwire_shared.documents.document import Document
from groundwire_shared.documents.encoding import decode
from groundwire_shared.documents.files import display_name, read_bytes, read_text
from groundwire_shared.documents.formats import is_supported
from groundwire_shared.documents.reading import read_documents, source_text

READER_VERSION = 2
"""Raise it when parsing or chunking changes, so that ingest reads unchanged files again."""

__all__ = [
    "READER_VERSION",
    "Document",
    "chunk_document",
    "decode",
    "display_name",
    "is_supported",
    "read_bytes",
    "read_documents",
    "read_text",
    "source_text",
]
