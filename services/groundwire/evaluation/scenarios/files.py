"""Reads scenario files, and writes the file of `--save`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, cast

from pydantic import ValidationError

from groundwire.batch_files.columns import Needed, has_column
from groundwire.batch_files.json_records import json_records
from groundwire.batch_files.records import RawRow, UnreadableFileError
from groundwire.evaluation.scenarios.recording import FORMAT, Recording, Script
from groundwire.evaluation.scenarios.scenario import Scenario
from groundwire.local_bus import open_private
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.limits import Limits, describe
from groundwire_shared.documents import display_name, read_text

_TURNS = re.compile(r'(?i)"\s*turns\s*"\s*:')
_COMMENT_OR_FENCE = re.compile(r"(?m)^[ \t]*(#|//|```)[^\r\n]*")
# A name that no batch column has, so that a lone scenario's turns are not taken for its rows.
_NO_COLUMN = cast(Needed, "turns")


def read_scripts(path: Path, limits: Limits) -> list[Script]:
    """The file's scenarios, or none if it is another kind of file. A bad row raises."""
    text = read_text(path, max_bytes=limits.max_document_bytes)
    if not _TURNS.search(text):
        return []
    try:
        records = json_records(_COMMENT_OR_FENCE.sub("", text), limits.max_json_depth, _NO_COLUMN)
        records = _unwrapped(records)
        if not any(map(_is_a_scenario, records)):
            return []
        return [_script(number, record) for number, record in enumerate(records, start=1)]
    except UnreadableFileError as error:
        raise InvalidRequestError(f"{display_name(path)}: {error}") from None


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Opens a draft that replaces `path` on success. A wrong path fails before any run."""
    if path.exists() and not path.is_file():
        raise InvalidRequestError(f"--save needs a file, and {path} is not one.")
    target = path.resolve()
    draft = target.with_name(f"{target.name}.part")
    try:
        file = open_private(draft)
    except OSError as error:
        raise InvalidRequestError(f"{path} cannot be written: {error.strerror}.") from None
    try:
        with file:
            yield file
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _unwrapped(records: list[RawRow]) -> list[RawRow]:
    """The rows of a document such as {"scenarios": [...]}."""
    cells = records[0].cells if len(records) == 1 else ()
    lists = [cell for _, cell in cells if isinstance(cell, list)]
    if len(lists) != 1 or _is_a_scenario(records[0]):
        return records
    if not all(isinstance(row, dict) for row in lists[0]):
        return records
    return [RawRow(None, list(row.items())) for row in lists[0]]


def _is_a_scenario(record: RawRow) -> bool:
    """Whether the record has `turns`, and is not a labelled row that also has such a column."""
    names = [name.strip().lower() for name, _ in record.cells]
    is_labelled = has_column(names, "answer") or has_column(names, "question")
    return "turns" in names and not is_labelled


def _script(number: int, record: RawRow) -> Script:
    place, fields = f"line {record.line}" if record.line else f"row {number}", dict(record.cells)
    if record.problem:
        raise UnreadableFileError(f"{place}: {record.problem}")
    if len(fields) < len(record.cells):
        raise UnreadableFileError(f"{place}: a field is given twice")
    if "runs" in fields and fields.get("format") != FORMAT:
        raise UnreadableFileError(f"{place}: this release reads saved runs of format {FORMAT} only")
    try:
        before = Recording.model_validate(fields).runs if "runs" in fields else []
        own = {k: v for k, v in fields.items() if not (before and k in ("format", "runs"))}
        scenario = Scenario.model_validate(own)
    except ValidationError as error:
        raise UnreadableFileError(f"{place}: {describe(error)}.") from None
    return Script(place if scenario.id is None else str(scenario.id), scenario, before)
