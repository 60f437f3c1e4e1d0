"""JSON Lines, where each row is a document with an `id`, a `text` and perhaps a `title`."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import message_of
from groundwire_shared.documents.document import Converted, Document
from groundwire_shared.documents.formats import stem
from groundwire_shared.documents.titles import title_of
from groundwire_shared.lang import english
from groundwire_shared.text.layout import LINE
from groundwire_shared.text.markup import label
from groundwire_shared.text.outline import has_text

_ONE_VALUE = re.compile(r"\s*(?:\[\s*\{|\{[ \t]*[\r\n])")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_SAMPLE_ROWS = 20


def holds_documents(text: str) -> bool:
    """Whether the rows are documents, and not records whose other fields are facts too."""
    names: set[str] = set()
    for _, line in islice(_lines(text), _SAMPLE_ROWS):
        try:
            names.update(_fields(line))
        except ValueError:
            continue
    return not _ONE_VALUE.match(text) and {"id", "text"} <= names <= {"id", "title", "text", "url"}


def row_documents(text: str, name: str) -> Iterator[Document | InvalidRequestError]:
    if not any(_lines(text)):
        raise InvalidRequestError(english("files.no_rows", name=name))
    if _ONE_VALUE.match(text):
        raise InvalidRequestError(english("files.not_json_lines", name=name))
    return _rows(text, name)


def _rows(text: str, name: str) -> Iterator[Document | InvalidRequestError]:
    first_lines: dict[str | None, int] = {}
    for number, line in _lines(text):
        try:
            document = _document(_fields(line), name)
            if (first := first_lines.setdefault(document.id, number)) != number:
                raise ValueError(english("files.repeated_id", id=repr(document.id), line=first))
        except ValueError as error:
            yield InvalidRequestError(
                english("files.bad_row", name=name, line=number, cause=message_of(error))
            )
        else:
            yield document


def _lines(text: str) -> Iterator[tuple[int, str]]:
    # Files that were joined end to end have a byte order mark in the middle.
    for number, line in enumerate(LINE.finditer(text), start=1):
        if row := line[0].lstrip("\ufeff").rstrip():
            yield number, row


def _fields(line: str) -> dict[str, object]:
    try:
        # Numbers stay as they were written: the ids 1.1 and 1.10 differ.
        row = json.loads(line, parse_int=str, parse_float=str, strict=False)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise ValueError(english("files.invalid_json", column=error.colno, detail=cause)) from None
    except RecursionError:
        raise ValueError(english("files.deep_json")) from None
    if not isinstance(row, dict):
        raise ValueError(english("files.not_an_object"))
    # Retrieval benchmarks and MongoDB write "_id". Sorting lets a plain "id" overrule it.
    return {key.strip().lower().removeprefix("_"): row[key] for key in sorted(row)}


def _document(fields: dict[str, object], name: str) -> Document:
    row_id, title, text = (_text(fields, key) for key in ("id", "title", "text"))
    if not row_id.strip():
        raise ValueError(english("files.missing_field", key="id"))
    if not has_text(text):
        raise ValueError(english("files.missing_field", key="text"))
    return Document(row_id.strip(), label(title) or title_of(Converted(text)) or stem(name), text)


def _text(fields: dict[str, object], key: str) -> str:
    value = fields.get(key)
    if value is None or isinstance(value, float):  # NaN, as pandas writes an empty cell
        return ""
    if not isinstance(value, str):
        raise ValueError(english("files.wrong_type", key=key))
    if _SURROGATE.search(value):
        raise ValueError(english("files.half_surrogate", key=key))
    return value
