"""The chunks of one collection: written, committed, searched and deleted."""

import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from qdrant_client import QdrantClient, models
from qdrant_client.hybrid.fusion import reciprocal_rank_fusion

from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.collections import DocumentVersion, Part
from groundwire_services.retriever import bm25
from groundwire_services.retriever.catalog import DENSE, SPARSE, Collection
from groundwire_services.retriever.manifest import Entry, Spare, chunk_id, chunk_ids
from groundwire_services.retriever.records import Records
from groundwire_shared.lang import english
from groundwire_shared.workers import TryAgainError

Vector = list[float]

_IDS_AT_ONCE = 1000
_OVERSAMPLING = 4
"""Each of the two searches gives this many times the hits that are wanted."""


class Index:
    """The chunks of one collection, and the manifest that says which of them are current."""

    def __init__(self, client: QdrantClient, collection: Collection) -> None:
        self._client, self._name = client, collection.chunks
        self.manifest = Records(client, collection.manifest, Entry)

    def search(self, query: str, vector: Vector, wanted: int) -> list[Chunk]:
        """The best current chunks, by dense and BM25 search together. Old versions are skipped."""
        limit = wanted
        while True:
            hits = self._hits(query, vector, limit)
            entries = self.manifest.get({hit.source for hit in hits}).values()
            current = {(e.current.name, e.current.version) for e in entries if e.current}
            live = [hit for hit in hits if (hit.source, hit.version) in current]
            if len(live) >= wanted or len(hits) < limit:
                return live[:wanted]
            limit *= 4

    def chunks_around(self, chunk: Chunk, first: int, last: int) -> list[Chunk]:
        """All the chunks from `first` to `last`, since part of a procedure would mislead."""
        found = self.chunks_at(chunk.source, chunk.version, range(first, last + 1))
        if len(found) <= last - first:
            raise TryAgainError(english("errors.replaced_meanwhile"))
        return found

    def chunks_at(self, source: str, version: str, positions: Iterable[int]) -> list[Chunk]:
        """The chunks at those of the positions that the document has, in order."""
        ids = [chunk_id(source, version, at) for at in positions]
        found = [Chunk.model_validate(p.payload) for p in self._client.retrieve(self._name, ids)]
        return sorted(found, key=lambda part: part.position)

    def with_words(self, words: str, wanted: int) -> list[Chunk]:
        """The best chunks of any version, by BM25 alone, which needs no model."""
        query = bm25.of_query(words)
        found = self._client.query_points(self._name, query, using=SPARSE, limit=wanted)
        return [Chunk.model_validate(point.payload) for point in found.points]

    def replaced_by(self, parts: Sequence[Part]) -> list[DocumentVersion]:
        """The current versions that storing these parts would replace."""
        new = {part.doc_version.name: part.doc_version.version for part in parts}
        current = (entry.current for entry in self.manifest.get(new).values() if entry.current)
        return [document for document in current if document.version != new[document.name]]

    def store(self, parts: Sequence[Part], vectors: Mapping[str, Vector]) -> None:
        """Writes chunks, and commits finished documents. `vectors` is keyed by `in_context`."""
        documents, now = {part.doc_version.name: part.doc_version for part in parts}, time.time()
        known = self.manifest.get(documents)
        self.manifest.put({n: known.get(n, Entry()).writing(e, now) for n, e in documents.items()})
        points = [_point(p.doc_version, c, vectors[c.in_context]) for p in parts for c in p.chunks]
        self._client.upsert(self._name, points)
        self._commit(
            [p.doc_version for p in parts if p.chunks[-1].position == p.doc_version.chunks - 1]
        )

    def delete(self, names: Iterable[str]) -> None:
        withdrawn = {n: entry.committing(None) for n, entry in self.manifest.get(names).items()}
        self.manifest.put(withdrawn)
        self._clear(spare for entry in withdrawn.values() for spare in entry.spares)
        self.manifest.delete(withdrawn)

    def _hits(self, query: str, vector: Vector, limit: int) -> list[Chunk]:
        queries: dict[str, Vector | models.SparseVector] = {DENSE: vector}
        if (words := bm25.of_query(query)).indices:
            queries[SPARSE] = words
        searches = [
            models.QueryRequest(query=q, using=name, limit=_OVERSAMPLING * limit, with_payload=True)
            for name, q in queries.items()
        ]
        rankings = [found.points for found in self._client.query_batch_points(self._name, searches)]
        # Fused here, because a server would order the ties differently each time.
        return [Chunk.model_validate(p.payload) for p in reciprocal_rank_fusion(rankings, limit)]

    def _commit(self, documents: list[DocumentVersion]) -> None:
        for document in documents:
            self._require_whole(document)
        known, now = self.manifest.get(document.name for document in documents), time.time()
        entries = {e.name: known.get(e.name, Entry()).committing(e) for e in documents}
        self.manifest.put(entries)
        abandoned = {n: spares for n, entry in entries.items() if (spares := entry.abandoned(now))}
        self._clear(spare for spares in abandoned.values() for spare in spares)
        self.manifest.put({n: entries[n].without(spares) for n, spares in abandoned.items()})

    def _require_whole(self, document: DocumentVersion) -> None:
        for ids in _in_batches(chunk_ids(document)):
            if len(self._client.retrieve(self._name, ids, with_payload=False)) < len(ids):
                raise UnavailableError(english("errors.deleted_meanwhile", name=document.name))

    def _clear(self, spares: Iterable[Spare]) -> None:
        for ids in _in_batches(each for spare in spares for each in chunk_ids(spare.doc_version)):
            self._client.delete(self._name, models.PointIdsList(points=[*ids]))


def _point(document: DocumentVersion, chunk: Chunk, vector: Vector) -> models.PointStruct:
    return models.PointStruct(
        id=chunk_id(document.name, document.version, chunk.position),
        vector={DENSE: vector, SPARSE: bm25.of_chunk(chunk.in_context)},
        payload=chunk.model_dump(mode="json") | {"version": document.version},
    )


def _in_batches(ids: Iterable[str]) -> Iterable[list[str]]:
    rest = iter(ids)
    return iter(lambda: list(islice(rest, _IDS_AT_ONCE)), [])
