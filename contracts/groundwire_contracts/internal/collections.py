"""The calls that fill, list, read and empty collections.

They belong to no run. Each is small and safe to repeat, so it goes straight to a retriever, and
its caller waits for the outcome.
"""

from typing import Annotated, Literal

from pydantic import Field

from groundwire_contracts.base import Tolerant
from groundwire_contracts.collections import CollectionInfo, DocumentInfo
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.requests import CollectionName
from groundwire_contracts.results import Error


class DocumentVersion(DocumentInfo):
    """One version of a document."""

    file_name: str
    """The name, without the id of a row."""
    version: str
    """Changes with the content, and with the way in which that is read."""


class Part(Tolerant):
    """Chunks of one edition, in order. The part with the last chunk commits the edition."""

    edition: DocumentVersion
    chunks: list[Chunk]


class ListCollections(Tolerant):
    kind: Literal["list_collections"] = "list_collections"


class DeleteCollection(Tolerant):
    kind: Literal["delete_collection"] = "delete_collection"
    collection: CollectionName


class ListDocuments(Tolerant):
    kind: Literal["list_documents"] = "list_documents"
    collection: CollectionName
    cursor: str | None = None


class ReadChunk(Tolerant):
    kind: Literal["read_chunk"] = "read_chunk"
    collection: CollectionName
    name: str
    version: str
    position: int


class StoreParts(Tolerant):
    """Creates the collection if need be."""

    kind: Literal["store_parts"] = "store_parts"
    collection: CollectionName
    parts: list[Part]


class DeleteDocuments(Tolerant):
    kind: Literal["delete_documents"] = "delete_documents"
    collection: CollectionName
    names: list[str]


Call = Annotated[
    ListCollections | DeleteCollection | ListDocuments | ReadChunk | StoreParts | DeleteDocuments,
    Field(discriminator="kind"),
]


class Outcome(Tolerant):
    collections: list[CollectionInfo] = []
    documents: list[DocumentVersion] = []
    unfinished: list[DocumentVersion] = []
    """Documents whose first ingest was cut short. No search finds them."""
    cursor: str | None = None
    """Where the next page of documents begins, if there is one."""
    chunk: Chunk | None = None
    error: Error | None = None
