"""Sends chunks a few at a time, so that memory and messages stay small however long a file is."""

from collections.abc import AsyncIterator, Sequence

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.collections import DocumentVersion, Part
from groundwire_shared.collections.collection import Collection

_CHUNKS_AT_ONCE = 24
_BYTES_AT_ONCE = 400_000


class BatchWriter:
    """Buffers chunks, and stores them in a collection in small batches."""

    def __init__(self, collection: Collection, *, may_replace: bool = True) -> None:
        self._collection, self._may_replace = collection, may_replace
        self._parts: list[Part] = []
        self._sizes: list[int] = []

    async def add(
        self, doc_version: DocumentVersion, chunks: Sequence[Chunk]
    ) -> AsyncIterator[Chunk]:
        """Adds a document's chunks, and yields each one once it is stored or buffered."""
        for chunk in chunks:
            if not self._parts or self._parts[-1].doc_version != doc_version:
                self._parts.append(Part(doc_version=doc_version, chunks=[]))
            self._parts[-1].chunks.append(chunk)
            self._sizes.append(len(chunk.model_dump_json().encode()))
            if len(self._sizes) >= _CHUNKS_AT_ONCE or sum(self._sizes) >= _BYTES_AT_ONCE:
                await self.flush()
            yield chunk

    async def flush(self) -> None:
        parts, self._parts, self._sizes = self._parts, [], []
        if parts:
            await self._collection.store(parts, may_replace=self._may_replace)
