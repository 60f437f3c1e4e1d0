"""Ingests files: each is skipped, added or replaced, and one that fails stops no other."""

import asyncio
import os
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import partial

from groundwire.ingest.existing import ExistingDocuments
from groundwire.ingest.files import File, as_text, find_files, is_gone, rooted
from groundwire_contracts.collections import IngestReport
from groundwire_contracts.errors import InvalidRequestError, UnknownCollectionError
from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_shared.collections.batch_writer import BatchWriter
from groundwire_shared.collections.collection import Collection
from groundwire_shared.collections.versions import document_version, version_of
from groundwire_shared.documents import Document, chunk_document, read_bytes, read_documents
from groundwire_shared.documents.unread import unread_messages
from groundwire_shared.lang import in_words
from groundwire_shared.settings import Settings

Paths = Sequence[str | os.PathLike[str]]
Progress = Callable[[str, float], None]
"""A callback that gets the current file's name and the share of all bytes that is done."""


async def ingest(
    collection: Collection,
    paths: Paths,
    settings: Settings,
    *,
    prune: bool = False,
    exclude: Sequence[str] = (),
    on_progress: Progress = lambda *_: None,
    on_problem: Callable[[str], None] = lambda _: None,
) -> IngestReport:
    """Brings the collection up to date with `paths`, and reports what changed."""
    try:
        existing = ExistingDocuments(*await collection.versions())
    except UnknownCollectionError:
        existing = ExistingDocuments([], [])
    roots = [rooted(path) for path in paths]
    found = await asyncio.to_thread(list, find_files(roots, exclude, settings.home))
    run = _Ingestion(collection, existing, settings.max_document_bytes, on_problem)
    done, total = 0, sum(file.size for file in found if isinstance(file, File)) or 1
    for file in found:
        if isinstance(file, InvalidRequestError):
            run.add_problem(file)
            continue
        async for share in run.ingest_file(file):
            on_progress(file.name, (done + share * file.size) / total)
        done += file.size
    if not found and not prune:
        run.add_problem(InvalidRequestError("There are no files to ingest."))
    if prune and not any(is_gone(str(root)) for root in roots):  # It may only be unmounted.
        run.outdated |= existing.gone_from(roots)
    return await run.finish()


class _Ingestion:
    """The counts, problems and pending writes of one ingest."""

    def __init__(
        self,
        collection: Collection,
        existing: ExistingDocuments,
        max_bytes: int,
        on_problem: Callable[[str], None],
    ) -> None:
        self._collection, self._existing = collection, existing
        self._writer = BatchWriter(collection)
        self._max_bytes, self._on_problem = max_bytes, on_problem
        self._counts: Counter[str] = Counter()
        self._problems: list[str] = []
        self.outdated: set[str] = set()

    def add_problem(self, error: InvalidRequestError) -> None:
        self._problems.append(str(error))
        self._on_problem(str(error))

    async def ingest_file(self, file: File) -> AsyncIterator[float]:
        """Ingests one file, and yields the share of it that is done."""
        yield 0
        name, problems, most = self._existing.name_of(file), len(self._problems), self._max_bytes
        try:
            data = await asyncio.to_thread(read_bytes, file.as_given, max_bytes=most)
            version = version_of(data)
            if not self._existing.is_partly_read(name) and self._skips(name, version):
                return
            rows = await asyncio.to_thread(read_documents, data, file.name, max_bytes=most)
        except InvalidRequestError as error:
            self.add_problem(error)
            return
        found, read, unread = set(), 0, []
        for document in self._readable(rows):
            is_like = partial(_is_like, document, file, version)
            name = name or self._existing.claim_name(file, is_like)
            doc_version = document_version(document, name, as_text(file.path), version)
            found.add(doc_version.name)
            length = len(document.text) if document.id is None else len(data)
            if not self._skips(doc_version.name, doc_version.version, doc_version.file):
                async for position in self._send(doc_version, document):
                    yield min(1, (read + position) / length)
            read += len(document.text)
            unread += unread_messages(doc_version.name, document.unread)
        if name and len(self._problems) == problems:  # A missing row may just be damaged.
            self.outdated |= self._existing.documents_of(name) - found
        for part in unread:
            self.add_problem(InvalidRequestError(in_words(part)))

    async def finish(self) -> IngestReport:
        await self._writer.flush()
        await self._collection.remove(sorted(self.outdated))
        removed = len(self.outdated & self._existing.current.keys())
        name = self._collection.name
        return IngestReport(
            collection=name, removed=removed, problems=self._problems, **self._counts
        )

    def _readable(self, rows: Iterator[Document | InvalidRequestError]) -> Iterator[Document]:
        try:
            for row in rows:
                if isinstance(row, Document):
                    yield row
                else:
                    self.add_problem(row)
        except InvalidRequestError as error:
            self.add_problem(error)

    def _skips(self, name: str | None, version: str, file: str | None = None) -> bool:
        """Whether the document is unchanged and unmoved. If so, it is counted as unchanged."""
        known = self._existing.current.get(name or "")
        is_same = bool(known and known.version == version and file in (None, known.file))
        self._counts["unchanged"] += is_same
        return is_same

    async def _send(self, doc_version: DocumentVersion, document: Document) -> AsyncIterator[int]:
        chunks = await asyncio.to_thread(list, chunk_document(document, doc_version.name))
        if not chunks:
            self.add_problem(InvalidRequestError(f"{doc_version.name} is empty: it holds no text"))
            return
        self._counts["replaced" if doc_version.name in self._existing.current else "added"] += 1
        counted = doc_version.model_copy(update={"chunks": len(chunks)})
        async for chunk in self._writer.add(counted, chunks):
            yield chunk.start + len(chunk.text)


def _is_like(document: Document, file: File, file_version: str, old: DocumentVersion) -> bool:
    """Whether the content or the title is the same. A title that is the file's name is ignored."""
    same_title = document.title == old.title and not file.path.name.startswith(f"{old.title}.")
    return same_title or document_version(document, "", "", file_version).version == old.version
