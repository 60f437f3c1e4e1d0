"""Which version of a document counts.

Qdrant has no transactions. So a new version's chunks are written beside the old ones, and one
write of the document's entry commits them. A search drops the chunks of any other version. The
entry also lists those versions, so that their chunks can be deleted by id, with no filter.
"""

from typing import Self

from pydantic import Field

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_services.retriever.records import point_id

_ABANDONED_AFTER_S = 600


class Spare(Tolerant):
    """A version that is still being written, or has yet to be cleared away."""

    doc_version: DocumentVersion = Field(alias="edition")
    written_at: float = 0


class Entry(Tolerant):
    """A document's current version, and its other versions that still have chunks."""

    current: DocumentVersion | None = None
    spares: list[Spare] = []

    def writing(self, document: DocumentVersion, now: float) -> Self:
        if self.current and self.current.version == document.version:
            return self
        spares = [*_other_than(document, self.spares), Spare(doc_version=document, written_at=now)]
        return self.model_copy(update={"spares": spares})

    def committing(self, document: DocumentVersion | None) -> Self:
        """The entry with this version as the current one. None withdraws the document."""
        retired = [Spare(doc_version=self.current)] if self.current else []
        spares = _other_than(document, [*self.spares, *retired])
        return self.model_copy(update={"current": document, "spares": spares})

    def abandoned(self, now: float) -> list[Spare]:
        """The versions to delete. One written a moment ago may belong to another ingest."""
        return [spare for spare in self.spares if now - spare.written_at > _ABANDONED_AFTER_S]

    def without(self, cleared: list[Spare]) -> Self:
        return self.model_copy(update={"spares": [s for s in self.spares if s not in cleared]})


def _other_than(document: DocumentVersion | None, spares: list[Spare]) -> list[Spare]:
    return [
        spare for spare in spares if not document or spare.doc_version.version != document.version
    ]


def chunk_id(document: str, version: str, position: int) -> str:
    return point_id(f"{document}\n{version}\n{position}")


def chunk_ids(document: DocumentVersion) -> list[str]:
    return [chunk_id(document.name, document.version, at) for at in range(document.chunks)]
