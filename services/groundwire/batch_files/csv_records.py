"""Records from CSV and TSV. The header, which names the needed field, settles the delimiter."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest

from groundwire.batch_files.columns import Needed, field_for, has_column
from groundwire.batch_files.records import Record, UnreadableFileError
from groundwire_shared.documents.csv import DELIMITER_HINT, DELIMITERS, csv_lines, filled

_MAX_ROWS_ABOVE_HEADER = 100


@dataclass(frozen=True)
class _Header:
    names: list[str]
    delimiter: str
    last_line: int

    @property
    def is_spaced(self) -> bool:
        """Whether the file was typed with a space after each delimiter."""
        return len(self.names) > 1 and all(name.startswith(" ") for name in self.names[1:])


def csv_records(text: str, needed: Needed) -> list[Record] | None:
    """The records below the header, or None if there is no header."""
    lines = csv_lines(text)
    header = _find_header(lines, needed)
    if header is None:
        return None
    rows = list(_rows(lines, header))
    width = _width(header, [cells for _, cells in rows if cells])
    return [_record(line, cells, header, width) for line, cells in rows]


def first_row(text: str) -> list[str]:
    """What the user probably meant as the header, for a message."""
    line = csv_lines(text.strip())[0]
    return [name.strip().strip('"') for name in re.split(f"[{DELIMITERS}]", line)]


def _find_header(lines: list[str], needed: Needed) -> _Header | None:
    hint = DELIMITER_HINT.match(lines[0])
    delimiters = hint[1] if hint else DELIMITERS
    candidates = [
        header for delimiter in delimiters for header in _headers(lines, delimiter, needed)
    ]
    # A lone "Answer" may be a title, so it is the header only if nothing wider follows.
    return min(
        candidates, key=lambda header: (filled(header.names) == 1, header.last_line), default=None
    )


def _headers(lines: list[str], delimiter: str, needed: Needed) -> Iterator[_Header]:
    reader = csv.reader(lines, delimiter=delimiter)
    widest_above = 0
    for cells in islice(filter(filled, reader), _MAX_ROWS_ABOVE_HEADER):
        names = [re.sub(r'^( +)"(.*)"$', r"\1\2", cell) for cell in cells]
        # Below a row as wide as itself, one known name is more likely a cell's value.
        if has_column(names, needed) and (
            sum(field_for(name) is not None for name in names) > 1
            or widest_above < max(2, filled(names))
        ):
            yield _Header(names, delimiter, reader.line_num)
        widest_above = max(widest_above, filled(names))


def _rows(lines: list[str], header: _Header) -> Iterator[tuple[int, list[str] | None]]:
    """Each data row with its first line. A row with a misplaced quote has no cells."""
    reader = csv.reader(
        lines[header.last_line :],
        delimiter=header.delimiter,
        skipinitialspace=header.is_spaced,
        strict=True,
    )
    while (line := header.last_line + reader.line_num + 1) <= len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            if header.last_line + reader.line_num > line or lines[line - 1].count('"') % 2:
                # There is no telling where this row ends and the next begins.
                raise UnreadableFileError(
                    f"the row on line {line} has a quote that is not closed; "
                    'write a quote inside a cell as ""'
                ) from None
            yield line, None
        else:
            if filled(cells) and not _repeats(header, cells):
                yield line, cells


def _repeats(header: _Header, cells: list[str]) -> bool:
    """Files that were joined end to end have the header again in the middle."""
    names = [name.strip() for name in header.names]
    return len(names) > 1 and [cell.strip("\ufeff ") for cell in cells] == names


def _width(header: _Header, rows: list[list[str]]) -> int:
    """How many cells a row may have.

    Even an empty extra cell is suspect, since a stray delimiter may have pushed it there,
    unless the program that wrote the file ends every row with a delimiter.
    """
    width = len(header.names)
    trailing = len(rows) > 1 and all(len(cells) > width and not cells[-1] for cells in rows)
    return width + trailing


def _record(line: int, cells: list[str] | None, header: _Header, width: int) -> Record:
    if cells is None:
        return Record(line, problem='text follows a closing quote; write a quote in a cell as ""')
    named = max(column for column, name in enumerate(header.names, start=1) if name.strip())
    if len(cells) > width or filled(cells[named:]):
        return Record(
            line,
            problem=f"the row has {len(cells)} cells, but the header names {named}; "
            f"put a cell that contains {header.delimiter!r} in double quotes",
        )
    # Spreadsheets leave out a row's last cells when they are empty.
    return Record(line, list(zip_longest(header.names[:named], cells[:named], fillvalue="")))
