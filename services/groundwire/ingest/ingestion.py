"""One ingest: each file is skipped, added or replaced, and one that fails stops no other."""

import asyncio
import hashlib
import os
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence

from groundwire.ingest.files import File, as_text, find_files, rooted
from groundwire.ingest.outbox import Outbox
from groundwire.ingest.shelf import Shelf
from groundwire.library import Collection
from groundwire_contracts.collections import IngestReport
from groundwire_contracts.errors import InvalidRequestError, UnknownCollectionError
from groundwire_contracts.internal.upkeep import Edition
from groundwire_shared.documents import (
    READER_VERSION,
    Document,
    chunk_document,
    read_bytes,
    read_documents,
)
from groundwire_shared.settings import Settings

Paths = Sequence[str | os.PathLike[str]]
Progress = Callable[[str, float], None]
"""Is told the file in hand, and which share of all the bytes is done."""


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
    try:
        shelf = Shelf(*await collection.editions())
    except UnknownCollectionError:
        shelf = Shelf([], [])
    roots = [rooted(path) for path in paths]
    found = await asyncio.to_thread(list, find_files(roots, exclude, settings.home))
    run = _Ingestion(collection, shelf, settings.max_document_bytes, on_problem)
    done, total = 0, sum(file.size for file in found if isinstance(file, File)) or 1
    for file in found:
        if isinstance(file, InvalidRequestError):
            run.complain(file)
            continue
        async for share in run.take(file):
            on_progress(file.name, (done + share * file.size) / total)
        done += file.size
    if prune:  # A folder that is missing may only be unmounted.
        run.outdated |= shelf.gone_from(root for root in roots if os.path.isdir(root))  # noqa: PTH112, ASYNC240
    return await run.finish()


class _Ingestion:
    def __init__(
        self,
        collection: Collection,
        shelf: Shelf,
        max_bytes: int,
        on_problem: Callable[[str], None],
    ) -> None:
        self._collection, self._shelf, self._outbox = collection, shelf, Outbox(collection)
        self._max_bytes, self._on_problem = max_bytes, on_problem
        self._counts: Counter[str] = Counter()
        self._problems: list[str] = []
        self.outdated: set[str] = set()

    def complain(self, error: InvalidRequestError) -> None:
        self._problems.append(str(error))
        self._on_problem(str(error))

    async def take(self, file: File) -> AsyncIterator[float]:
        """Yields the share of the file that is done."""
        yield 0
        name = self._shelf.claim_name(file)
        try:
            data = await asyncio.to_thread(read_bytes, file.as_given, max_bytes=self._max_bytes)
            if self._is_current(name, file, version := _version(data)):
                return
            rows = await asyncio.to_thread(read_documents, data, name, max_bytes=self._max_bytes)
        except InvalidRequestError as error:
            self.complain(error)
            return
        missing, problems, read = set(self._shelf.documents_of(name)), len(self._problems), 0
        for document in self._readable(rows):
            edition = _edition(document, name, file, version)
            missing.discard(edition.name)
            length = len(document.text) if document.id is None else len(data)
            if not self._is_current(edition.name, file, edition.version):
                async for position in self._send(edition, document):
                    yield min(1, (read + position) / length)
            read += len(document.text)
        if len(self._problems) == problems:  # Else a missing row may be the one that is damaged.
            self.outdated |= missing

    async def finish(self) -> IngestReport:
        await self._outbox.flush()
        await self._collection.remove(sorted(self.outdated))
        removed = len(self.outdated & self._shelf.current.keys())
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
                    self.complain(row)
        except InvalidRequestError as error:
            self.complain(error)

    def _is_current(self, name: str, file: File, version: str) -> bool:
        known = self._shelf.current.get(name)
        is_current = bool(known and (known.version, known.file) == (version, as_text(file.path)))
        self._counts["unchanged"] += is_current
        return is_current

    async def _send(self, edition: Edition, document: Document) -> AsyncIterator[int]:
        chunks = await asyncio.to_thread(list, chunk_document(document, edition.name))
        if not chunks:
            self.complain(InvalidRequestError(f"{edition.name} is empty: it holds no text"))
            return
        self._counts["replaced" if edition.name in self._shelf.current else "added"] += 1
        async for chunk in self._outbox.add(
            edition.model_copy(update={"chunks": len(chunks)}), chunks
        ):
            yield chunk.start + len(chunk.text)


def _edition(document: Document, name: str, file: File, file_version: str) -> Edition:
    """A row has a version of its own, so that a change to one costs no more than that row."""
    is_row = document.id is not None
    return Edition(
        name=f"{name}#{document.id}" if is_row else name,
        title=document.title,
        file=as_text(file.path),
        file_name=name,
        version=_version(f"{document.title}\0{document.text}".encode()) if is_row else file_version,
        chunks=0,
    )


def _version(content: bytes) -> str:
    return f"{READER_VERSION}-{hashlib.sha256(content).hexdigest()[:32]}"
