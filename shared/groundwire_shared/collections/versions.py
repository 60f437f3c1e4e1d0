"""The name and the version under which a document is stored."""

import hashlib

from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_shared.documents import READER_VERSION, Document


def document_version(
    document: Document, name: str, file: str, file_version: str
) -> DocumentVersion:
    """A document's stored identity. Each row has its own version, and is re-ingested alone."""
    is_row = document.id is not None
    # What is unread may be read next time, as when OCR has been installed since.
    content = "\0".join([document.title, document.text, *map(str, document.unread)])
    return DocumentVersion(
        name=f"{name}#{document.id}" if is_row else name,
        title=document.title,
        file=file,
        file_name=name,
        version=version_of(content.encode()) if is_row or document.unread else file_version,
        chunks=0,
        unread=list(document.unread),
    )


def version_of(content: bytes) -> str:
    return f"{READER_VERSION}-{hashlib.sha256(content).hexdigest()[:32]}"
