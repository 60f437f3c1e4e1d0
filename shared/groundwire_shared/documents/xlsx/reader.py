"""A workbook as Markdown: a section for each sheet, with its notes and its tables."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from openpyxl.utils import get_column_letter

from groundwire_shared.documents.csv import header_index
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.formats import stem
from groundwire_shared.documents.tables import (
    Cell,
    OversizedTableError,
    grid_table,
    is_header_over,
    limit_repeats,
)
from groundwire_shared.documents.titles import first_plausible
from groundwire_shared.documents.typography import heading, one_line, paragraph
from groundwire_shared.documents.unread import unread_parts
from groundwire_shared.documents.wording import WORDING
from groundwire_shared.documents.xlsx.workbook import read_workbook
from groundwire_shared.lang import english

_Row = dict[int, Cell]

_MOST_GAPS = 5_000_000
"""The empty cells that a file's tables may have, so that a small file cannot become a huge text."""
_SAMPLE_ROWS = 20
_EMPTY = Cell("")


def read_xlsx(data: bytes, name: str, max_bytes: int) -> Converted:
    book = read_workbook(data, name, max_bytes)
    shown = [sheet for sheet in book.sheets if not sheet.is_hidden]
    limit_repeats(c for sheet in shown for row in sheet.rows.values() for c in row.values())
    tables = [(sheet.name, list(_tables(sheet.rows))) for sheet in shown if sheet.rows]
    gaps = sum(len(t) * len(_columns(t)) - sum(map(len, t)) for _, own in tables for t in own)
    if gaps > _MOST_GAPS:
        raise OversizedTableError(english("files.sparse_cells", seen=gaps, limit=_MOST_GAPS))
    parts = []
    for title, own in tables:
        if tables[1:] or title.rstrip(" 0123456789") not in WORDING.sheet_names:
            parts.append(heading(2, title))
        parts += (part for table in own for part in _markdown(table))
    unread = unread_parts(
        hidden=[sheet.name for sheet in book.sheets if sheet.is_hidden and sheet.rows],
        formula=[f"{s.name}!{get_column_letter(c)}{r}" for s in shown for r, c in s.uncalculated],
        object=book.objects,
    )
    return Converted("\n\n".join(parts) + "\n", first_plausible(book.title, stem(name)), unread)


def _tables(rows: dict[int, _Row]) -> Iterator[list[_Row]]:
    """The sheet's tables. An empty row or column ends one only if another begins after it."""
    tables: list[list[_Row]] = []
    for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        block = [rows[number] for _, number in run]
        if tables and _goes_on(tables[-1], block):
            tables[-1] += block
        else:
            tables.append(block)
    for table in tables:
        yield from _side_by_side(table)


def _goes_on(table: list[_Row], block: list[_Row]) -> bool:
    sample = table[-_SAMPLE_ROWS:]
    columns = _columns(sample)
    if _is_note(block[0]) or _is_note(table[-1]) or not block[0].keys() <= set(columns):
        return False
    first, body = _texts(block[0], columns), [_texts(row, columns) for row in sample]
    if is_header_over(first, body[1:]):
        return False
    # Among words alone, only a different set of columns shows a new table.
    return len(block) == 1 or _columns(block) == columns or len(block[0]) > len(columns) / 2


def _side_by_side(table: list[_Row]) -> Iterator[list[_Row]]:
    columns = _columns(table)
    starts = [at for at, (a, b) in enumerate(pairwise(columns), start=1) if b > a + 1]
    cuts = [0]
    for at in starts[:_SAMPLE_ROWS]:
        names = [row[columns[at]].text for row in table[1:_SAMPLE_ROWS] if columns[at] in row]
        are_names = len(set(names)) == len(names) > 1 and all(n[0].isalpha() for n in names)
        if are_names and at - cuts[-1] > 1 and len(columns) - at > 1:
            cuts.append(at)
    for start, end in pairwise([*cuts, len(columns)]):
        own = range(columns[start], columns[end - 1] + 1)
        parts = ({column: cell for column, cell in row.items() if column in own} for row in table)
        yield [row for row in parts if row]


def _markdown(table: list[_Row]) -> Iterator[str]:
    columns = _columns(table)
    if len(columns) == 1 or all(map(_is_note, table)):
        yield from map(_note, table)
        return
    # A header that is merged over columns counts once for each, and a merged title just once.
    sample = [_texts(r, columns[:1] if _is_note(r) else columns) for r in table[:_SAMPLE_ROWS]]
    start, end = header_index(sample), len(table)
    while end > start + 2 and _is_note(table[end - 1]) and _is_long(table[end - 1]):
        end -= 1
    columns = _columns(table[start:end])
    yield from map(_note, table[:start])
    grid = [[row.get(column) or Cell("") for column in columns] for row in table[start:end]]
    yield grid_table([row for at, row in enumerate(grid) if not at or not _repeats(row, grid[0])])
    yield from map(_note, table[end:])


def _repeats(row: Sequence[Cell], header: Sequence[Cell]) -> bool:
    return all(a.text == b.text and a is not b for a, b in zip(row, header, strict=True))


def _columns(rows: Sequence[_Row]) -> list[int]:
    return sorted({column for row in rows for column in row})


def _texts(row: _Row, columns: Sequence[int]) -> list[str]:
    return [row.get(column, _EMPTY).text for column in columns]


def _is_note(row: _Row) -> bool:
    return len(set(row.values())) == 1


def _is_long(row: _Row) -> bool:
    return any(len(cell.text.split()) > 3 for cell in row.values())


def _note(row: _Row) -> str:
    cells = dict.fromkeys(row[column] for column in sorted(row))
    return paragraph(one_line(" ".join(cell.text for cell in cells)))
