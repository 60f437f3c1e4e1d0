"""Which version of a document counts.

Qdrant has no transactions. So a new version's chunks are written beside the old ones, and one
write of the document's entry commits them. A search drops the chunks of any other version. The
entry also lists those versions, so that their chunks can be deleted by id, with no filter.
"""

from typing import Self

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_services.retriever.records import point_id

_GIVEN_UP_AFTER_S = 600


class Spare(Tolerant):
    """A version that is still being written, or has yet to be cleared away."""

    edition: DocumentVersion
    written_at: float = 0


class Entry(Tolerant):
    current: DocumentVersion | None = None
    spares: list[Spare] = []

    def writing(self, edition: DocumentVersion, now: float) -> Self:
        if self.current and self.current.version == edition.version:
            return self
        spares = [*_other_than(edition, self.spares), Spare(edition=edition, written_at=now)]
        return self.model_copy(update={"spares": spares})

    def committing(self, edition: DocumentVersion | None) -> Self:
        """None withdraws the document."""
        retired = [Spare(edition=self.current)] if self.current else []
        spares = _other_than(edition, [*self.spares, *retired])
        return self.model_copy(update={"current": edition, "spares": spares})

    def litter(self, now: float) -> list[Spare]:
        """A version that was written a moment ago may belong to another ingest."""
        return [spare for spare in self.spares if now - spare.written_at > _GIVEN_UP_AFTER_S]

    def without(self, cleared: list[Spare]) -> Self:
        return self.model_copy(update={"spares": [s for s in self.spares if s not in cleared]})


def _other_than(edition: DocumentVersion | None, spares: list[Spare]) -> list[Spare]:
    return [spare for spare in spares if not edition or spare.edition.version != edition.version]


def chunk_id(document: str, version: str, position: int) -> str:
    return point_id(f"{document}\n{version}\n{position}")


def chunk_ids(edition: DocumentVersion) -> list[str]:
    return [chunk_id(edition.name, edition.version, at) for at in range(edition.chunks)]
