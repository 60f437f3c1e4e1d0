"""Reads records from CSV and TSV. The header is the row that names the required field."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice, zip_longest

from groundwire.batch_files.columns import Needed, field_for, has_column
from groundwire.batch_files.records import RawRow, UnreadableFileError
from groundwire_shared.documents.csv import (
    DELIMITERS,
    CsvRow,
    UnclosedQuoteError,
    csv_lines,
    csv_rows,
    filled,
    sniff_delimiter,
)
from groundwire_shared.history.label_files import unescaped

_MAX_ROWS_ABOVE_HEADER = 100


@dataclass(frozen=True)
class _CsvHeader:
    """A header row, with the delimiter that splits it and the line on which it ends."""

    names: list[str]
    delimiter: str
    last_line: int

    @property
    def is_spaced(self) -> bool:
        """Whether the file was typed with a space after each delimiter."""
        return len(self.names) > 1 and all(name.startswith(" ") for name in self.names[1:])


def csv_records(text: str, needed: Needed) -> list[RawRow] | None:
    """The records below the header, or None if there is no header."""
    lines = csv_lines(text)
    header = _find_header(lines, sniff_delimiter(lines, partial(_rank, lines, needed)), needed)
    if header is None:
        return None
    try:
        read = csv_rows(lines, header.delimiter, header.last_line, spaced=header.is_spaced)
        rows = [row for row in read if row.is_misquoted or _is_data(row.cells, header)]
    except UnclosedQuoteError as error:
        raise UnreadableFileError(
            f"the row on line {error.line} has a quote that is not closed; "
            'write a quote inside a cell as ""'
        ) from None
    width = _width(header, [row.cells for row in rows if not row.is_misquoted])
    return [_record(row, header, width) for row in rows]


def first_row(text: str) -> list[str]:
    """The names in the first line, for an error message."""
    line = csv_lines(text.strip())[0]
    return [name.strip().strip('"') for name in re.split(f"[{DELIMITERS}]", line)]


def _rank(lines: list[str], needed: Needed, delimiter: str) -> tuple[int, ...]:
    """How good a header the delimiter gives. A file of one column counts as comma-separated."""
    header = _find_header(lines, delimiter, needed)
    return (filled(header.names) > 1, -header.last_line, delimiter == ",") if header else ()


def _find_header(lines: list[str], delimiter: str, needed: Needed) -> _CsvHeader | None:
    # A lone "Answer" may be a title, so it is the header only if nothing wider follows.
    headers = _headers(lines, delimiter, needed)
    return max(headers, key=lambda header: filled(header.names) > 1, default=None)


def _headers(lines: list[str], delimiter: str, needed: Needed) -> Iterator[_CsvHeader]:
    reader = csv.reader(lines, delimiter=delimiter)
    rows = ([re.sub(r'^( +)"(.*)"$', r"\1\2", cell) for cell in cells] for cells in reader)
    for _, names in possible_headers(filter(filled, rows), needed):
        yield _CsvHeader(names, delimiter, reader.line_num)


def possible_headers(rows: Iterable[list[str]], needed: Needed) -> Iterator[tuple[int, list[str]]]:
    """Each of the first rows that may be the header, with its position."""
    widest_above = 0
    for at, names in enumerate(islice(rows, _MAX_ROWS_ABOVE_HEADER)):
        # Below a row as wide as itself, one known name is more likely a cell's value.
        if has_column(names, needed) and (
            sum(field_for(name) is not None for name in names) > 1
            or widest_above < max(2, filled(names))
        ):
            yield at, names
        widest_above = max(widest_above, filled(names))


def _is_data(cells: list[str], header: _CsvHeader) -> bool:
    """Whether the row is neither blank nor the header again, as in files that were joined."""
    names = [name.strip() for name in header.names]
    repeats = len(names) > 1 and [cell.strip("\ufeff ") for cell in cells] == names
    return bool(filled(cells)) and not repeats


def _width(header: _CsvHeader, rows: list[list[str]]) -> int:
    """How many cells a row may have.

    Even an empty extra cell is suspect, since a stray delimiter may have pushed it there,
    unless the program that wrote the file ends every row with a delimiter.
    """
    width = len(header.names)
    trailing = len(rows) > 1 and all(len(cells) > width and not cells[-1] for cells in rows)
    return width + trailing


def _record(row: CsvRow, header: _CsvHeader, width: int) -> RawRow:
    line, cells, is_misquoted = row
    if is_misquoted:
        return RawRow(line, problem='text follows a closing quote; write a quote in a cell as ""')
    named = max(column for column, name in enumerate(header.names, start=1) if name.strip())
    if len(cells) > width or filled(cells[named:]):
        return RawRow(
            line,
            problem=f"the row has {len(cells)} cells, but the header names {named}; "
            f"put a cell that contains {header.delimiter!r} in double quotes",
        )
    texts = map(unescaped, cells[:named])
    # Spreadsheets leave out a row's last cells when they are empty.
    return RawRow(line, list(zip_longest(header.names[:named], texts, fillvalue="")))
