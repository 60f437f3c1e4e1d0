"""The name and the version under which a document is stored."""

import hashlib

from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_shared.documents import READER_VERSION, Document


def document_version(
    document: Document, name: str, file: str, file_version: str
) -> DocumentVersion:
    """A document's stored identity. Each row has its own version, and is re-ingested alone."""
    is_row = document.id is not None
    row = f"{document.title}\0{document.text}"
    return DocumentVersion(
        name=f"{name}#{document.id}" if is_row else name,
        title=document.title,
        file=file,
        file_name=name,
        version=version_of(row.encode()) if is_row else file_version,
        chunks=0,
    )


def version_of(content: bytes) -> str:
    return f"{READER_VERSION}-{hashlib.sha256(content).hexdigest()[:32]}"
