"""CSV and TSV, as spreadsheets save them and people type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.tables import markdown_table
from groundwire_shared.documents.typography import one_line, paragraph

DELIMITERS = ",;\t|"
DELIMITER_HINT = re.compile(r'"?sep=([^\r\n"])"?\s*$', re.IGNORECASE)
_SAMPLE = 200
"""Rows that settle the delimiter and the header."""

_Row = tuple[int, list[str]]


def csv_lines(text: str) -> list[str]:
    """The lines for `csv.reader`, which is made ready for cells of any length."""
    # The csv module's limit is global, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    # Where every line ends in CRLF, those inside cells were converted with the rest. Where some
    # do not, the cells are as their author wrote them, and labelled offsets count on that.
    converted = text.count("\n") == text.count("\r\n")
    return list(io.StringIO(text, newline=None if converted else ""))


def filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def read_csv(text: str, name: str) -> Converted:
    """A table, below whatever stood above its header."""
    lines = csv_lines(text) or [""]
    if text.startswith("```") and text.rstrip().endswith("```"):  # copied from a chat
        lines = ["" if line.startswith("```") else line for line in lines]
    if hint := DELIMITER_HINT.match(lines[0]):
        lines[0] = ""
    delimiter = hint[1] if hint else _delimiter(lines)
    rows = [row for row in _rows(lines, delimiter, name) if filled(row[1])]
    if not rows:
        return Converted("")
    at = _header_index([cells for _, cells in rows[:_SAMPLE]])
    header = rows[at][1]
    for line, cells in rows[at:]:
        if filled(cells[len(header) :]):
            raise InvalidRequestError(
                f"{name}, line {line}: the row has {len(cells)} cells, but the header has "
                f"{len(header)}; put a cell that contains {delimiter!r} in double quotes"
            )
    body = [cells for _, cells in rows[at + 1 :] if cells != header]
    used = sorted({n for cells in [header, *body] for n, cell in enumerate(cells) if cell})
    header, *body = ([cells[n] for n in used if n < len(cells)] for cells in [header, *body])
    above = [one_line(" ".join(cells)).lstrip("# ") for _, cells in rows[:at]]
    parts = [*map(paragraph, above), markdown_table(header, body)]
    # "Exported: 2024" is no title.
    titled = above and filled(rows[0][1]) == 1 and ":" not in above[0]
    return Converted("\n\n".join(parts) + "\n", above[0] if titled else "")


def _delimiter(lines: list[str]) -> str:
    """The one that cuts most rows alike. The comma loses a tie, being also a decimal mark."""

    def agreement(delimiter: str) -> float:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        widths = Counter(map(len, islice(filter(filled, reader), _SAMPLE)))
        cut = [count for width, count in widths.items() if width > 1]
        return (max(cut, default=0) + sum(cut)) / max(1, widths.total())

    best = max("\t;|,", key=agreement)
    # In a file of one column, a comma here and there is part of the text.
    return best if agreement(best) > 0.7 else "\0"


def _rows(lines: list[str], delimiter: str, name: str) -> Iterator[_Row]:
    """Each row with its first line."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (line := reader.line_num + 1) <= len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            if reader.line_num > line or lines[line - 1].count('"') % 2:
                raise InvalidRequestError(
                    f'{name}, line {line}: a quote is not closed; write a quote inside a cell as ""'
                ) from None
            cells = next(csv.reader([lines[line - 1]], delimiter=delimiter, skipinitialspace=True))
        yield line, [cell.lstrip("\ufeff").strip() for cell in cells]


def _header_index(rows: list[list[str]]) -> int:
    """The first row that is about as full as the table's rows are."""
    counts = Counter(map(filled, rows))
    usual = max(counts, key=lambda count: (count > 1, counts[count], count))
    for at, cells in enumerate(rows):
        # A data frame's index has no name, and a column of notes may have none.
        are_names = filled(cells) == usual - 1 > 1 and not re.search(r"\d", "".join(cells))
        has_unnamed = len(cells) == usual and (not cells[0] or are_names)
        if filled(cells) + has_unnamed > usual * 2 / 3:
            return at
    return 0
