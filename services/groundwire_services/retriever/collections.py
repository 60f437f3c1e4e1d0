"""Filling, listing and emptying collections."""

import asyncio
from bisect import bisect_right
from collections.abc import Mapping
from functools import partial
from typing import assert_never

from qdrant_client import QdrantClient

from groundwire_contracts.collections import CollectionInfo
from groundwire_contracts.internal.collections import (
    Call,
    DeleteCollection,
    DeleteDocuments,
    ListCollections,
    ListDocuments,
    Outcome,
    ReadAround,
    ReadChunk,
    StoreParts,
)
from groundwire_services.retriever.catalog import Catalog, Collection, incompatibility_of
from groundwire_services.retriever.embedder import embed_all
from groundwire_services.retriever.index import Index, Vector
from groundwire_services.retriever.qdrant import Qdrant

_CHUNKS_EACH_SIDE = 20


async def manage(qdrant: Qdrant, call: Call) -> Outcome:
    parts = call.parts if isinstance(call, StoreParts) else []
    texts = list({chunk.in_context for part in parts for chunk in part.chunks})
    vectors = dict(zip(texts, await embed_all(texts), strict=True))
    # Deleting a collection takes no lock, since it has to work on a server that is full.
    locked = call.collection if isinstance(call, StoreParts | DeleteDocuments) else None

    def execute() -> Outcome:
        with qdrant.managing(locked) as client:
            return _execute(client, call, vectors) or Outcome()

    return await asyncio.to_thread(execute)


def _execute(client: QdrantClient, call: Call, vectors: Mapping[str, Vector]) -> Outcome | None:
    catalog = Catalog(client)
    match call:
        case ListCollections():
            return Outcome(collections=[_counted(client, info) for info in catalog.all()])
        case ListDocuments():
            return _page(Index(client, catalog.open(call.collection)), call.cursor)
        case ReadChunk():
            index = Index(client, catalog.open(call.collection))
            found = index.chunks_at(call.name, call.version, [call.position])
            return Outcome(chunk=found[0] if found else None)
        case ReadAround():
            return _around(Index(client, catalog.open(call.collection)), call.name, call.offset)
        case StoreParts():
            index = Index(client, catalog.open_or_create(call.collection))
            if not call.may_replace and (conflicts := index.replaced_by(call.parts)):
                return Outcome(conflicts=conflicts)
            index.store(call.parts, vectors)
        case DeleteDocuments():
            Index(client, catalog.open(call.collection)).delete(call.names)
        case DeleteCollection():
            catalog.delete(call.collection)
        case _:
            assert_never(call)
    return None


def _page(index: Index, cursor: str | None) -> Outcome:
    entries, following = index.manifest.page(cursor)
    return Outcome(
        documents=[entry.current for entry in entries if entry.current],
        unfinished=[e.spares[-1].doc_version for e in entries if e.spares and not e.current],
        cursor=following,
    )


def _around(index: Index, name: str, offset: int) -> Outcome:
    entry = index.manifest.get([name]).get(name)
    if not (document := entry.current if entry else None):
        return Outcome()
    read = partial(index.chunks_at, name, document.version)

    def start_of(position: int) -> int:
        return next((chunk.start for chunk in read([position])), 0)

    at = max(0, bisect_right(range(document.chunks), offset, key=start_of) - 1)
    near = range(max(0, at - _CHUNKS_EACH_SIDE), at + _CHUNKS_EACH_SIDE + 1)
    return Outcome(documents=[document], chunks=read(near))


def _counted(client: QdrantClient, info: CollectionInfo) -> CollectionInfo:
    if incompatibility_of(info):
        return info
    entries = Index(client, Collection(info.name)).manifest.all()
    sizes = [entry.current.chunks for entry in entries if entry.current]
    return info.model_copy(update={"documents": len(sizes), "chunks": sum(sizes)})
