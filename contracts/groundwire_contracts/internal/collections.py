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
    """A hash that changes with the content, and with the way in which the content is read."""


class Part(Tolerant):
    """Consecutive chunks of one document version. The last part commits the version."""

    doc_version: DocumentVersion = Field(alias="edition")
    chunks: list[Chunk]


class ListCollections(Tolerant):
    """Lists all collections."""

    kind: Literal["list_collections"] = "list_collections"


class DeleteCollection(Tolerant):
    """Deletes a collection and its documents."""

    kind: Literal["delete_collection"] = "delete_collection"
    collection: CollectionName


class ListDocuments(Tolerant):
    """Lists one page of a collection's documents."""

    kind: Literal["list_documents"] = "list_documents"
    collection: CollectionName
    cursor: str | None = None


class ReadChunk(Tolerant):
    """Reads one chunk of a document version."""

    kind: Literal["read_chunk"] = "read_chunk"
    collection: CollectionName
    name: str
    version: str
    position: int


class ReadAround(Tolerant):
    """Reads the chunks of a document's current version that lie around an offset."""

    kind: Literal["read_around"] = "read_around"
    collection: CollectionName
    name: str
    offset: int


class StoreParts(Tolerant):
    """Stores chunks, and creates the collection if it is missing."""

    kind: Literal["store_parts"] = "store_parts"
    collection: CollectionName
    parts: list[Part]
    may_replace: bool = True
    """If not, and a document has another current version, nothing is stored."""


class DeleteDocuments(Tolerant):
    """Deletes documents by name."""

    kind: Literal["delete_documents"] = "delete_documents"
    collection: CollectionName
    names: list[str]


Call = Annotated[
    ListCollections
    | DeleteCollection
    | ListDocuments
    | ReadChunk
    | ReadAround
    | StoreParts
    | DeleteDocuments,
    Field(discriminator="kind"),
]


class Outcome(Tolerant):
    """The reply to any collection call. Only the fields that fit the call are set."""

    collections: list[CollectionInfo] = []
    documents: list[DocumentVersion] = []
    unfinished: list[DocumentVersion] = []
    """Documents whose first ingest was cut short. No search finds them."""
    conflicts: list[DocumentVersion] = []
    """The current versions that kept `StoreParts` from storing anything."""
    cursor: str | None = None
    """Where the next page of documents begins, if there is one."""
    chunk: Chunk | None = None
    chunks: list[Chunk] = []
    error: Error | None = None
