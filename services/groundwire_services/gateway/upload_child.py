"""The child process that parses an upload from stdin to JSON. Arguments: NAME MAX_BYTES."""

import sys

from pydantic import BaseModel

from groundwire_contracts import Error
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.collections import Part
from groundwire_shared.collections.versions import document_version, version_of
from groundwire_shared.documents import Document, chunk_document, read_documents


class Parsed(BaseModel):
    """The chunked documents of one file, and the errors met while reading it."""

    documents: list[Part] = []
    problems: list[Error] = []


def parse(data: bytes, name: str, max_bytes: int) -> Parsed:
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


if __name__ == "__main__":
    print(parse(sys.stdin.buffer.read(), sys.argv[1], int(sys.argv[2])).model_dump_json())
