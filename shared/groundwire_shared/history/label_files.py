"""Writes labelled rows as JSON Lines or CSV, in the form that `groundwire eval` reads."""

import csv
import io
import json
import re
from collections.abc import AsyncIterable, AsyncIterator, Iterable
from typing import Literal

from groundwire_contracts.internal.history import LabelledRow

LabelFormat = Literal["jsonl", "csv"]

_COLUMNS = ["id", "hallucinated", "question", "answer", "reference", "note"]
_COLUMNS += ["earlier_text", "sources", "messages", "group", "labelled_by", "labelled_at", "spans"]
# Apostrophes may come first, so that a text which itself starts with one is read back whole.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[-=+@－＝＋＠])")


async def label_lines(rows: AsyncIterable[LabelledRow], format: LabelFormat) -> AsyncIterator[str]:
    """The file, a row at a time. The first part comes only once the rows have begun or ended."""
    # Without the byte order mark, Excel would not read it as UTF-8.
    header = "\ufeff" + _csv_line(_COLUMNS) if format == "csv" else ""
    async for row in rows:
        if format == "csv":
            yield header + _csv_line(_cell(row.get(column)) for column in _COLUMNS)
        else:
            yield json.dumps(row, ensure_ascii=False) + "\n"
        header = ""
    yield header


def unescaped(cell: str) -> str:
    """A CSV cell without the apostrophe that keeps a spreadsheet from running it as a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _cell(value: object) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = text.replace("\0", "\ufffd")  # With a NUL, the file would be taken for binary data.
    return f"'{text}" if _FORMULA.match(text) else text


def _csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    # Unquoted, a semicolon would start a new cell in some locales.
    csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator="\n").writerow(cells)
    return line.getvalue()
