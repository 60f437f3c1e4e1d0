"""Reads a batch file into rows: detects the format, then gives each cell its field and type."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from groundwire.batch_files import deepeval
from groundwire.batch_files.columns import (
    REQUEST_FIELDS,
    Needed,
    field_for,
    has_column,
    missing_column,
)
from groundwire.batch_files.csv_records import csv_records, first_row
from groundwire.batch_files.json_records import json_records
from groundwire.batch_files.records import RawRow, UnreadableFileError
from groundwire.batch_files.values import UnreadableCellError, typed
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.limits import Limits
from groundwire_shared.documents import decode, display_name, read_bytes
from groundwire_shared.documents.formats import office_format

_Records = Callable[[Needed], list[RawRow]]
"""An opened file, which gives the records below the header that has a column."""

# A title such as "[Draft] results" also starts with a bracket.
_START_OF_JSON = re.compile(r"""\s*(\{\s*["}]|\[\s*[\[\]{"])""")
# Unlike JSON inside a CSV cell, whose quotes are doubled.
_LINE_OF_JSON = re.compile(r"""\A\s*\{|^[ \t\[]*\{ *"[^"]""", re.MULTILINE)
_LEADING_COMMENTS = re.compile(r"(\s*+(#|//)[^\r\n]*+)*+")
_CODE_FENCE = re.compile(r"\s*```\w*(?=[\r\n])")


@dataclass(frozen=True)
class Row:
    """One row of a batch file."""

    number: int
    """The position among the data rows, from 1. Blank rows, titles and headers do not count."""
    line: int | None
    """The line on which the row starts. None for a row inside a JSON document."""
    fields: dict[str, object]
    """Typed values under their canonical names, without the empty ones."""
    problem: str | None
    """Why this row could not be read."""


def read_rows(path: Path, limits: Limits, *, needs: Needed) -> list[Row]:
    """Every row of the file, readable or not. The content tells the format, not the name."""
    return _rows(_open(path, limits), path, needs)


def read_labelled(path: Path, limits: Limits) -> tuple[list[Row], Needed]:
    """The rows of an evaluation file, and whether they are labelled answers or questions."""
    records = _open(path, limits)
    with suppress(InvalidRequestError):
        rows = _rows(records, path, "question")
        fields = {field for row in rows for field in row.fields}
        if fields & {"answers", "kind"} and "hallucinated" not in fields:
            return rows, "question"
    return _rows(records, path, "answer"), "answer"


def _open(path: Path, limits: Limits) -> _Records:
    most, name = limits.max_document_bytes, display_name(path)
    data = read_bytes(path, max_bytes=most)
    if office_format(data) == "xlsx":
        from groundwire.batch_files.xlsx_records import read_sheets, xlsx_records

        return partial(xlsx_records, read_sheets(data, name, most))
    text = _without_code_fence(decode(data, name))
    return lambda needed: _records(text, limits.max_json_depth, needed) if text.strip() else []


def _rows(records_with: _Records, path: Path, needs: Needed) -> list[Row]:
    try:
        records = records_with(needs)
        _require_column(records, needs)
        return [_row(number, record, needs) for number, record in enumerate(records, start=1)]
    except UnreadableFileError as error:
        raise InvalidRequestError(f"{display_name(path)}: {error}") from None


def _without_code_fence(text: str) -> str:
    """The text without the code fence that surrounds rows copied from a chat."""
    if _CODE_FENCE.match(text) and text.rstrip().endswith("\n```"):
        return _blank_start(text.rstrip().removesuffix("```"), _CODE_FENCE)
    return text


def _blank_start(text: str, start: re.Pattern[str]) -> str:
    """Remove how the text starts, but keep the lines, so that their numbers stay true."""
    return start.sub(lambda found: re.sub(r"[^\r\n]", "", found[0]), text, count=1)


def _records(text: str, max_depth: int, needed: Needed) -> list[RawRow]:
    # Not for CSV, whose first column may be called "#".
    uncommented = _blank_start(text, _LEADING_COMMENTS)
    if not _START_OF_JSON.match(uncommented):
        if (records := csv_records(text, needed)) is not None:
            return records
        # JSON Lines whose first line is broken are still JSON Lines.
        if not _LINE_OF_JSON.search(uncommented):
            raise missing_column(first_row(text), needed)
    return json_records(uncommented, max_depth, needed)


def _require_column(records: list[RawRow], needed: Needed) -> None:
    if not records:
        raise UnreadableFileError("there are no rows")
    names = [name for record in records for name, _ in record.cells]
    if not has_column(names, needed) and not any(record.problem for record in records):
        raise missing_column(names, needed)


def _row(number: int, record: RawRow, needed: Needed) -> Row:
    fields: dict[str, object] = {}
    columns: dict[str, str] = {}
    problem = record.problem
    for name, cell in deepeval.translated(record.cells):
        if (field := field_for(name)) is None:
            continue
        try:
            value = _value(field, cell)
        except UnreadableCellError as error:
            problem = problem or f"{name!r} {error}"
            continue
        if value is None:
            continue
        if field not in fields or fields[field] == value:
            fields[field], columns[field] = value, name
        elif field in REQUEST_FIELDS:
            raise UnreadableFileError(
                f"{columns[field]!r} and {name!r} both mean {field!r}, and they differ in "
                f"row {number}; remove or rename one of them"
            )
        else:
            # Only an evaluation reads this field, so only it should refuse the pair.
            fields[field] = {columns[field]: fields[field], name: value}
    if needed not in fields:
        problem = problem or f"the {needed} is missing or empty"
    return Row(number, record.line, fields, problem)


def _value(field: str, cell: object) -> object:
    value = typed(field, cell)
    if field in REQUEST_FIELDS:
        try:
            json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            # JSON can escape half of an emoji, which no later step could send or print.
            raise UnreadableCellError("holds half of a Unicode surrogate pair") from None
    return value
