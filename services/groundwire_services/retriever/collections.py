"""Filling, listing and emptying collections."""

import asyncio
import threading
from collections.abc import Mapping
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
    ReadChunk,
    StoreParts,
)
from groundwire_services.retriever.catalog import Catalog, Collection, mismatch_of
from groundwire_services.retriever.embedder import embed_all
from groundwire_services.retriever.index import Index, Vector
from groundwire_services.retriever.qdrant import Qdrant

_ONE_AT_A_TIME = threading.Lock()
"""An entry of the manifest is read, changed and written back."""


async def keep_up(qdrant: Qdrant, call: Call) -> Outcome:
    parts = call.parts if isinstance(call, StoreParts) else []
    texts = list({chunk.in_context for part in parts for chunk in part.chunks})
    meanings = dict(zip(texts, await embed_all(texts), strict=True))

    def carry_out() -> Outcome:
        with _ONE_AT_A_TIME, qdrant.session() as client:
            return _carry_out(client, call, meanings) or Outcome()

    return await asyncio.to_thread(carry_out)


def _carry_out(client: QdrantClient, call: Call, meanings: Mapping[str, Vector]) -> Outcome | None:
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
        case StoreParts():
            Index(client, catalog.open_or_create(call.collection)).store(call.parts, meanings)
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
        unfinished=[e.spares[-1].edition for e in entries if e.spares and not e.current],
        cursor=following,
    )


def _counted(client: QdrantClient, info: CollectionInfo) -> CollectionInfo:
    if mismatch_of(info):
        return info
    entries = Index(client, Collection(info.name)).manifest.all()
    sizes = [entry.current.chunks for entry in entries if entry.current]
    return info.model_copy(update={"documents": len(sizes), "chunks": sum(sizes)})
