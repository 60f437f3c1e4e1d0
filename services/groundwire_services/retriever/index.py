"""The chunks of one collection: written, committed, searched and deleted."""

import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from qdrant_client import QdrantClient, models

from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.collections import DocumentVersion, Part
from groundwire_services.retriever import bm25
from groundwire_services.retriever.catalog import MEANING, WORDS, Collection
from groundwire_services.retriever.manifest import Entry, Spare, chunk_id, chunk_ids
from groundwire_services.retriever.records import Records
from groundwire_shared.workers import TryAgainError

Vector = list[float]

_IDS_AT_ONCE = 1000
_FUSED = 4
"""Each of the two searches gives this many times the hits that are wanted."""


class Index:
    def __init__(self, client: QdrantClient, collection: Collection) -> None:
        self._client, self._name = client, collection.chunks
        self.manifest = Records(client, collection.manifest, Entry)

    def search(self, query: str, meaning: Vector, wanted: int) -> list[Chunk]:
        """Best first, by meaning and by words. It asks for more until enough hits are current."""
        limit = wanted
        while True:
            hits = self._hits(query, meaning, limit)
            entries = self.manifest.get({hit.source for hit in hits}).values()
            current = {(e.current.name, e.current.version) for e in entries if e.current}
            live = [hit for hit in hits if (hit.source, hit.version) in current]
            if len(live) >= wanted or len(hits) < limit:
                return live[:wanted]
            limit *= 4

    def chunks_around(self, chunk: Chunk, first: int, last: int) -> list[Chunk]:
        """In order, and all of them: part of a procedure would mislead."""
        found = self.chunks_at(chunk.source, chunk.version, range(first, last + 1))
        if len(found) <= last - first:
            raise TryAgainError("A document was replaced during the search.")
        return found

    def chunks_at(self, source: str, version: str, positions: Iterable[int]) -> list[Chunk]:
        """In order, as far as the document has them."""
        ids = [chunk_id(source, version, at) for at in positions]
        found = [Chunk.model_validate(p.payload) for p in self._client.retrieve(self._name, ids)]
        return sorted(found, key=lambda part: part.position)

    def with_words(self, words: str, wanted: int) -> list[Chunk]:
        """Best first, of any version. It needs no model."""
        query = bm25.of_query(words)
        found = self._client.query_points(self._name, query, using=WORDS, limit=wanted)
        return [Chunk.model_validate(point.payload) for point in found.points]

    def store(self, parts: Sequence[Part], meanings: Mapping[str, Vector]) -> None:
        """`meanings` has the vector of each chunk's text in context."""
        editions, now = {part.edition.name: part.edition for part in parts}, time.time()
        known = self.manifest.get(editions)
        self.manifest.put({n: known.get(n, Entry()).writing(e, now) for n, e in editions.items()})
        points = [_point(p.edition, c, meanings[c.in_context]) for p in parts for c in p.chunks]
        self._client.upsert(self._name, points)
        self._commit([p.edition for p in parts if p.chunks[-1].position == p.edition.chunks - 1])

    def delete(self, names: Iterable[str]) -> None:
        withdrawn = {n: entry.committing(None) for n, entry in self.manifest.get(names).items()}
        self.manifest.put(withdrawn)
        self._clear(spare for entry in withdrawn.values() for spare in entry.spares)
        self.manifest.delete(withdrawn)

    def _hits(self, query: str, meaning: Vector, limit: int) -> list[Chunk]:
        searches = [models.Prefetch(query=meaning, using=MEANING, limit=_FUSED * limit)]
        if (words := bm25.of_query(query)).indices:
            searches.append(models.Prefetch(query=words, using=WORDS, limit=_FUSED * limit))
        fusion = models.FusionQuery(fusion=models.Fusion.RRF)
        found = self._client.query_points(self._name, fusion, prefetch=searches, limit=limit)
        return [Chunk.model_validate(point.payload) for point in found.points]

    def _commit(self, editions: list[DocumentVersion]) -> None:
        for edition in editions:
            self._require_whole(edition)
        known, now = self.manifest.get(edition.name for edition in editions), time.time()
        entries = {e.name: known.get(e.name, Entry()).committing(e) for e in editions}
        self.manifest.put(entries)
        litter = {name: spares for name, entry in entries.items() if (spares := entry.litter(now))}
        self._clear(spare for spares in litter.values() for spare in spares)
        self.manifest.put({name: entries[name].without(spares) for name, spares in litter.items()})

    def _require_whole(self, edition: DocumentVersion) -> None:
        for ids in _in_lots(chunk_ids(edition)):
            if len(self._client.retrieve(self._name, ids, with_payload=False)) < len(ids):
                raise UnavailableError(
                    f"{edition.name} was deleted while it was being ingested. Ingest it again."
                )

    def _clear(self, spares: Iterable[Spare]) -> None:
        for ids in _in_lots(each for spare in spares for each in chunk_ids(spare.edition)):
            self._client.delete(self._name, models.PointIdsList(points=[*ids]))


def _point(edition: DocumentVersion, chunk: Chunk, meaning: Vector) -> models.PointStruct:
    return models.PointStruct(
        id=chunk_id(edition.name, edition.version, chunk.position),
        vector={MEANING: meaning, WORDS: bm25.of_chunk(chunk.in_context)},
        payload=chunk.model_dump(mode="json") | {"version": edition.version},
    )


def _in_lots(ids: Iterable[str]) -> Iterable[list[str]]:
    rest = iter(ids)
    return iter(lambda: list(islice(rest, _IDS_AT_ONCE)), [])
