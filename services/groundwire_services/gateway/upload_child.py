"""The child process that parses an upload from stdin to JSON.

Arguments: `chunks` or `sources`, the name, and the most bytes.
"""

import sys

from pydantic import BaseModel

from groundwire_contracts import Error, Source
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.collections import Part
from groundwire_shared.collections.versions import document_version, version_of
from groundwire_shared.documents import Document, chunk_document, read_documents, source_text


class Parsed(BaseModel):
    """One file as chunked documents or as sources, and the errors met while reading it."""

    documents: list[Part] = []
    sources: list[Source] = []
    problems: list[Error] = []


def as_chunks(data: bytes, name: str, max_bytes: int) -> Parsed:
    parsed, version = Parsed(), version_of(data)
    try:
        for row in read_documents(data, name, max_bytes=max_bytes):
            if not isinstance(row, Document):
                parsed.problems.append(row.as_error())
                continue
            doc_version = document_version(row, name, "", version)
            if chunks := list(chunk_document(row, doc_version.name)):
                counted = doc_version.model_copy(update={"chunks": len(chunks)})
                parsed.documents.append(Part(doc_version=counted, chunks=chunks))
    except InvalidRequestError as error:
        parsed.problems.append(error.as_error())
    return parsed


def as_sources(data: bytes, name: str, max_bytes: int) -> Parsed:
    try:
        found = source_text(data, name, max_bytes=max_bytes)
    except InvalidRequestError as error:
        return Parsed(problems=[error.as_error()])
    return Parsed(sources=[each.as_source(name) for each in found if each.text.strip()])


if __name__ == "__main__":
    parse = {"chunks": as_chunks, "sources": as_sources}[sys.argv[1]]
    print(parse(sys.stdin.buffer.read(), sys.argv[2], int(sys.argv[3])).model_dump_json())
