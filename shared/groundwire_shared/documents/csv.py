"""Reads CSV and TSV as spreadsheets save them and people type them. Batch files use it too."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.tables import markdown_table
from groundwire_shared.documents.typography import one_line, paragraph
from groundwire_shared.lang import english

DELIMITERS = "\t;|,"
"""The earlier one wins a tie. The comma is last because it is also a decimal mark."""
_DELIMITER_HINT = re.compile(r'"?sep=([^\r\n"])"?\s*$', re.IGNORECASE)
_SAMPLE_ROWS = 200


class CsvRow(NamedTuple):
    """A row's first line number and cells, and whether text follows a closing quote in it."""

    line: int
    cells: list[str]
    is_misquoted: bool


class UnclosedQuoteError(Exception):
    """A row has an unclosed quote, so the start of the next row is unknown."""

    def __init__(self, line: int) -> None:
        self.line = line


def csv_lines(text: str) -> list[str]:
    """The text's lines for `csv.reader`. Also raises the reader's limit on a cell's length."""
    # The csv module's limit is global, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    # Where every line ends in CRLF, those inside cells were converted with the rest. Where some
    # do not, the cells are as their author wrote them, and labelled offsets count on that.
    converted = text.count("\n") == text.count("\r\n")
    return list(io.StringIO(text, newline=None if converted else "")) or [""]


def filled(cells: list[str]) -> int:
    """The number of cells that are not blank."""
    return sum(bool(cell.strip()) for cell in cells)


def read_csv(text: str, name: str) -> Converted:
    """The file as a Markdown table, after any lines that stand above its header."""
    lines = csv_lines(text)
    if text.startswith("```") and text.rstrip().endswith("```"):  # copied from a chat
        lines = ["" if line.startswith("```") else line for line in lines]
    delimiter = sniff_delimiter(lines)
    try:
        read = [
            (row.line, [cell.lstrip("\ufeff").strip() for cell in row.cells])
            for row in csv_rows(lines, delimiter)
        ]
    except UnclosedQuoteError as error:
        raise InvalidRequestError(
            english("files.unclosed_quote", name=name, line=error.line)
        ) from None
    rows = [row for row in read if filled(row[1])]
    if not rows:
        return Converted("")
    at = header_index([cells for _, cells in rows[:_SAMPLE_ROWS]])
    header = rows[at][1]
    for line, cells in rows[at:]:
        if filled(cells[len(header) :]):
            raise InvalidRequestError(
                english(
                    "files.too_many_cells",
                    name=name,
                    line=line,
                    cells=len(cells),
                    columns=len(header),
                    delimiter=repr(delimiter),
                )
            )
    body = [cells for _, cells in rows[at + 1 :] if cells != header]
    used = sorted({n for cells in [header, *body] for n, cell in enumerate(cells) if cell})
    header, *body = ([cells[n] for n in used if n < len(cells)] for cells in [header, *body])
    above = [one_line(" ".join(cells)).lstrip("# ") for _, cells in rows[:at]]
    parts = [*map(paragraph, above), markdown_table(header, body)]
    # "Exported: 2024" is no title.
    titled = above and filled(rows[0][1]) == 1 and ":" not in above[0]
    return Converted("\n\n".join(parts) + "\n", above[0] if titled else "")


def sniff_delimiter(
    lines: list[str], header_rank: Callable[[str], tuple[int, ...]] = lambda _: ()
) -> str:
    """The delimiter that a `sep=` line names, or else the one that splits most rows alike.

    A caller that knows a column's name can put delimiters first with a non-empty `header_rank`.
    """
    if hint := _DELIMITER_HINT.match(lines[0]):
        return hint[1]

    def score(delimiter: str) -> tuple[tuple[int, ...], float]:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        widths = Counter(map(len, islice(filter(filled, reader), _SAMPLE_ROWS)))
        split = [count for width, count in widths.items() if width > 1]
        return header_rank(delimiter), (max(split, default=0) + sum(split)) / max(1, widths.total())

    best = max(DELIMITERS, key=score)
    # In a file of one column, a comma here and there is part of the text.
    return best if score(best) > ((), 0.7) else "\0"


def csv_rows(
    lines: list[str], delimiter: str, skip: int = 0, *, spaced: bool = True
) -> Iterator[CsvRow]:
    """The rows after the first `skip` lines. `spaced` drops the spaces after a delimiter."""
    skip = skip or int(bool(_DELIMITER_HINT.match(lines[0])))
    reader = csv.reader(lines[skip:], delimiter=delimiter, skipinitialspace=spaced, strict=True)
    while (line := skip + reader.line_num + 1) <= len(lines):
        try:
            yield CsvRow(line, next(reader), False)
        except csv.Error:
            if skip + reader.line_num > line or lines[line - 1].count('"') % 2:
                raise UnclosedQuoteError(line) from None
            lenient = csv.reader([lines[line - 1]], delimiter=delimiter, skipinitialspace=spaced)
            yield CsvRow(line, next(lenient), True)


def header_index(rows: list[list[str]]) -> int:
    """The index of the first row that is about as full as a typical row."""
    counts = Counter(map(filled, rows))
    usual = max(counts, key=lambda count: (count > 1, counts[count], count))
    for at, cells in enumerate(rows):
        # A data frame's index has no name, and a column of notes may have none.
        are_names = filled(cells) == usual - 1 > 1 and not re.search(r"\d", "".join(cells))
        has_unnamed = len(cells) == usual and (not cells[0] or are_names)
        if filled(cells) + has_unnamed > usual * 2 / 3:
            return at
    return 0
