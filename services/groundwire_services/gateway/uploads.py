"""Reads an uploaded file. A child process parses it, so that no file can stall the gateway."""

import sys
from collections import Counter
from typing import Literal

from groundwire_contracts import Source
from groundwire_contracts.collections import IngestReport
from groundwire_contracts.errors import InvalidRequestError, UnknownCollectionError, exception_for
from groundwire_contracts.internal.messages import message_of
from groundwire_services.gateway import upload_child
from groundwire_services.gateway.upload_queue import Upload
from groundwire_shared.collections.batch_writer import BatchWriter
from groundwire_shared.collections.collection import Collection, DocumentExistsError
from groundwire_shared.documents.unread import unread_messages
from groundwire_shared.lang import english, error_in_words, in_words
from groundwire_shared.sandbox import Bounds, ChildFailedError, run_confined

_BOUNDS = Bounds(cpu_s=300, wall_s=600, memory_bytes=4_000_000_000, output_bytes=400_000_000)


async def store_upload(
    into: Collection, upload: Upload, language: str | None, *, may_replace: bool = True
) -> IngestReport:
    """Stores a file. Unless it `may_replace` one, a file of its name is a `DocumentExistsError`."""
    if not may_replace and await _versions(into, upload.name):
        raise DocumentExistsError
    parsed = await _parsed("chunks", upload)
    old = await _versions(into, upload.name)
    if old and not may_replace:  # It was added while this one was being parsed.
        raise DocumentExistsError
    writer, counts = BatchWriter(into, may_replace=may_replace), Counter[str]()
    for document in parsed.documents:
        version = old.pop(document.doc_version.name, None)
        if version == document.doc_version.version:
            counts["unchanged"] += 1
            continue
        counts["replaced" if version else "added"] += 1
        async for _chunk in writer.add(document.doc_version, document.chunks):
            pass
    await writer.flush()
    outdated = [] if parsed.problems else sorted(old)  # A missing row may just be damaged.
    await into.remove(outdated)
    problems = [error_in_words(problem, language).message for problem in parsed.problems]
    for stored in (document.doc_version for document in parsed.documents):
        problems += (in_words(m, language) for m in unread_messages(stored.name, stored.unread))
    return IngestReport(collection=into.name, removed=len(outdated), problems=problems, **counts)


async def sources_of_upload(upload: Upload) -> list[Source]:
    return (await _parsed("sources", upload)).sources


async def _versions(collection: Collection, file_name: str) -> dict[str, str]:
    """The stored version of each document of a file."""
    try:
        current, _ = await collection.versions()
    except UnknownCollectionError:
        return {}
    return {stored.name: stored.version for stored in current if stored.file_name == file_name}


async def _parsed(into: Literal["chunks", "sources"], upload: Upload) -> upload_child.Parsed:
    name, max_bytes = upload.name, upload.max_bytes
    command = (sys.executable, "-P", "-m", upload_child.__name__, into, name, str(max_bytes))
    try:
        async with upload.parser:
            output = await run_confined(command, upload.data, _BOUNDS)
    except ChildFailedError as failure:
        raise InvalidRequestError(
            english("files.not_parsed", name=name, cause=message_of(failure))
        ) from None
    parsed = upload_child.Parsed.model_validate_json(output)
    if not (parsed.documents or parsed.sources):
        empty = InvalidRequestError(english("files.no_text", name=name))
        raise exception_for(parsed.problems[0]) if parsed.problems else empty
    return parsed
