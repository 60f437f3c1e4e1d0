"""The collections as a caller sees them, wherever the retriever runs."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import TypeAdapter, ValidationError

from groundwire_contracts.collections import CollectionInfo, DocumentInfo
from groundwire_contracts.errors import InvalidRequestError, NotFoundError
from groundwire_contracts.internal import collections
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.collections import DocumentVersion, Part
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.requests import CollectionName
from groundwire_shared.lang import english
from groundwire_shared.workers import CollectionManager

_NAME: TypeAdapter[str] = TypeAdapter(CollectionName)
_NAMES_AT_ONCE = 100


class DocumentExistsError(Exception):
    """A write that may only add has met a stored document of the same name."""


async def list_collections(manage_collections: CollectionManager) -> list[CollectionInfo]:
    return (await manage_collections(collections.ListCollections())).collections


class Collection:
    """A caller's handle on one collection."""

    def __init__(self, manage_collections: CollectionManager, name: str) -> None:
        try:
            self._manage_collections, self.name = manage_collections, _NAME.validate_python(name)
        except ValidationError:
            cause = english("errors.collection_name")
            raise InvalidRequestError(cause) from None

    async def documents(self) -> list[DocumentInfo]:
        current, _ = await self.versions()
        listed = (DocumentInfo.model_validate(doc_version.model_dump()) for doc_version in current)
        return sorted(listed, key=lambda document: document.name)

    async def versions(self) -> tuple[list[DocumentVersion], list[DocumentVersion]]:
        """The current document versions, and those whose first ingest was cut short."""
        pages = [await self._manage_collections(collections.ListDocuments(collection=self.name))]
        while cursor := pages[-1].cursor:
            call = collections.ListDocuments(collection=self.name, cursor=cursor)
            pages.append(await self._manage_collections(call))
        current = [doc_version for page in pages for doc_version in page.documents]
        return current, [doc_version for page in pages for doc_version in page.unfinished]

    async def chunk(self, doc_version: DocumentVersion, position: int) -> Chunk | None:
        """One chunk of a document version, or None if that version is gone."""
        call = collections.ReadChunk(
            collection=self.name,
            name=doc_version.name,
            version=doc_version.version,
            position=position,
        )
        return (await self._manage_collections(call)).chunk

    async def around(self, name: str, offset: int) -> tuple[DocumentVersion, list[Chunk]] | None:
        """A document and its chunks around an offset, or None if there is no such document."""
        call = collections.ReadAround(collection=self.name, name=name, offset=offset)
        found = await self._manage_collections(call)
        return (found.documents[0], found.chunks) if found.documents else None

    async def store(self, parts: list[Part], *, may_replace: bool = True) -> None:
        call = collections.StoreParts(collection=self.name, parts=parts, may_replace=may_replace)
        if (await self._manage_collections(call)).conflicts:
            raise DocumentExistsError

    async def delete_documents(self, names: Iterable[str]) -> int:
        """Deletes documents, or all rows of a file. An unknown name raises, and deletes nothing."""
        current, unfinished = await self.versions()
        known = {doc_version.name for doc_version in (*current, *unfinished)}
        matched = {match for name in names for match in self._matching(name, known)}
        await self.remove(sorted(matched))
        return len(matched)

    async def remove(self, names: list[str]) -> None:
        for at in range(0, len(names), _NAMES_AT_ONCE):
            some = names[at : at + _NAMES_AT_ONCE]
            await self._manage_collections(
                collections.DeleteDocuments(collection=self.name, names=some)
            )

    async def delete(self) -> None:
        await self._manage_collections(collections.DeleteCollection(collection=self.name))

    def _matching(self, name: str, known: set[str]) -> list[str]:
        if found := [name] if name in known else [n for n in known if n.startswith(f"{name}#")]:
            return found
        alike = get_close_matches(name, known, 1)
        absent = Message.of("errors.unknown_document", collection=repr(self.name), name=repr(name))
        hints = [Message.of("errors.did_you_mean", name=repr(other)) for other in alike]
        raise NotFoundError(english("general.sentences", all=[absent, *hints]))
