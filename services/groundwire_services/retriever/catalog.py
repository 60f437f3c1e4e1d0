"""Which collections there are, and whether this release can read them.

Each of ours is two of Qdrant's, one for its chunks and one for its manifest. It exists from the
moment that the catalog names it.
"""

import hashlib
from dataclasses import dataclass

from qdrant_client import QdrantClient, models

from groundwire_contracts.collections import CollectionInfo
from groundwire_contracts.errors import SettingsError, UnknownCollectionError
from groundwire_contracts.internal.messages import Message
from groundwire_services.retriever.embedder import DIMENSIONS
from groundwire_services.retriever.records import Records, create_once
from groundwire_shared.lang import english
from groundwire_shared.models.hub import EMBEDDER

FORMAT = 1
"""The version of what is stored: the payloads, the points' ids and the terms' ids."""
DENSE, SPARSE = "meaning", "words"

_CATALOG = "groundwire_catalog"
_MOST_LISTED = 20


@dataclass(frozen=True)
class Collection:
    """The names of the two Qdrant collections that hold one of ours."""

    name: str

    @property
    def chunks(self) -> str:
        # Embedded, this names a folder, and some file systems take `Docs` for `docs`.
        return f"groundwire_{self.name}_{hashlib.sha256(self.name.encode()).hexdigest()[:6]}"

    @property
    def manifest(self) -> str:
        return f"{self.chunks}_manifest"


class Catalog:
    """Lists, opens, creates and deletes collections."""

    def __init__(self, client: QdrantClient) -> None:
        self._client, self._records = client, Records(client, _CATALOG, CollectionInfo)

    def all(self) -> list[CollectionInfo]:
        return sorted(self._records.all() if self._records.exist() else [], key=lambda c: c.name)

    def open(self, name: str) -> Collection:
        if mismatch := incompatibility_of(self._find(name)):
            raise SettingsError(mismatch)
        return Collection(name)

    def open_or_create(self, name: str) -> Collection:
        try:
            return self.open(name)
        except UnknownCollectionError:
            return self._create(name)

    def delete(self, name: str) -> None:
        """Deletes a collection, name first so that no search sees half of it. Safe to repeat."""
        collection = Collection(name)
        stores = (collection.manifest, collection.chunks)
        if not (left := [store for store in stores if self._client.collection_exists(store)]):
            self._find(name)
        self._records.delete([name])
        for store in left:
            self._client.delete_collection(store)

    def _find(self, name: str) -> CollectionInfo:
        if self._records.exist() and (found := self._records.get([name])):
            return found[name]
        known = [info.name for info in self.all()]
        names, more = known[:_MOST_LISTED], len(known) - _MOST_LISTED
        others = Message.of("errors.collections", names=names)
        if more > 0:
            others = Message.of("errors.many_collections", names=names, more=more)
        elif not known:
            others = Message.of("errors.no_collections")
        raise UnknownCollectionError(
            english("errors.unknown_collection", name=repr(name), others=others)
        )

    def _create(self, name: str) -> Collection:
        collection = Collection(name)
        self._records.create()
        create_once(
            self._client,
            collection.chunks,
            {DENSE: models.VectorParams(size=DIMENSIONS, distance=models.Distance.COSINE)},
            {SPARSE: models.SparseVectorParams(modifier=models.Modifier.IDF)},
        )
        create_once(self._client, collection.manifest)
        info = CollectionInfo(name=name, format=FORMAT, embedding_model=str(EMBEDDER))
        self._records.put({name: info})
        return collection


def incompatibility_of(info: CollectionInfo) -> str | None:
    """Why this release cannot read the collection, or None if it can."""
    name = f"The collection {info.name!r}"
    if info.format != FORMAT:
        return f"{name} is in format {info.format}; this Groundwire reads {FORMAT}, so upgrade it."
    if info.embedding_model != str(EMBEDDER):
        return (
            f"{name} was embedded with {info.embedding_model}, and this release uses {EMBEDDER}. "
            "Ingest into another collection, or delete this one first."
        )
    return None
