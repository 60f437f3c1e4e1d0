"""Finds the rows that a page break cut off a table, and that are too few to look like one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.tables import Cell, is_data_row, row_texts
from groundwire_shared.documents.wording import WORDING

_Row = tuple[Cell, ...]

_REACH = 6
"""How many lines from a page's edge are looked at, since notes and captions may come between."""


def with_stray_rows(pages: Sequence[list[PdfLine]]) -> list[list[PdfLine]]:
    """The pages, with such rows as a table in the columns of their other part."""
    done = [list(lines) for lines in pages]
    for before, after in pairwise(done):
        if table := _first_table(reversed(before[-_REACH:])):
            _take_last_rows(table, after)
        elif table := _first_table(after[:_REACH]):
            _take_first_rows(table, before, after)
    return done


def _first_table(lines: Iterable[PdfLine]) -> PdfLine | None:
    return next((line for line in lines if line.grid), None)


def _take_last_rows(table: PdfLine, page: list[PdfLine]) -> None:
    rows = _rows_at_edge(page, range(len(page)), table)
    header, *body = map(row_texts, table.grid)
    texts = [row_texts(row) for row in rows.values()]
    is_full = len(header) > 2 and all(map(all, texts))
    if rows and (is_full or any(is_data_row(row, header, body) for row in texts)):
        _gather(page, rows, table, table.grid[: texts[0] != header])


def _take_first_rows(table: PdfLine, page: list[PdfLine], following: list[PdfLine]) -> None:
    rows = _rows_at_edge(page, range(len(page) - 1, -1, -1), table)
    first, *body = map(row_texts, table.grid)
    texts = [row_texts(rows[at]) for at in sorted(rows)]
    if not rows or not (first == texts[0] or is_data_row(first, texts[0], body)):
        return
    if texts[1:]:
        _gather(page, rows, table, ())
    else:  # The header alone was left behind.
        grid = (*rows.values(), *table.grid[first == texts[0] :])
        following[following.index(table)] = replace(table, grid=grid)
        del page[min(rows)]


def _rows_at_edge(lines: list[PdfLine], positions: range, table: PdfLine) -> dict[int, _Row]:
    """The lines that fit the table's columns, from a page's edge and past any "continued"."""
    rows = {}
    for at in dropwhile(lambda at: WORDING.continuations.search(lines[at].text), positions):
        if not (row := _row(lines[at], table)):
            break
        rows[at] = row
    return rows


def _gather(
    lines: list[PdfLine], rows: dict[int, _Row], table: PdfLine, header: tuple[_Row, ...]
) -> None:
    first, last = min(rows), max(rows)
    grid = (*header, *(rows[at] for at in sorted(rows)))
    gathered = replace(table, top=lines[first].top, bottom=lines[last].bottom, grid=grid)
    lines[first : last + 1] = [gathered]


def _row(line: PdfLine, table: PdfLine) -> _Row:
    """The line's cells, if each of its parts is in a different column of the table."""
    texts: dict[int, str] = {}
    for part in line.segments if line.turns == table.turns else ():
        columns = enumerate(table.columns)
        own = [at for at, (left, right) in columns if part.left < right and left < part.right]
        if len(own) != 1 or own[0] in texts:
            return ()
        texts[own[0]] = part.text
    is_row = len(texts) > 1 and 2 * len(texts) > len(table.columns)
    return tuple(Cell(texts.get(at, "")) for at in range(len(table.columns))) if is_row else ()
