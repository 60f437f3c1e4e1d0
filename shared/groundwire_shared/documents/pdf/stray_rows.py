"""Finds the rows that a page break cut off a table, and that are too few to look like one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.tables import Cell
from groundwire_shared.documents.wording import WORDING

_REACH = 6
"""How many lines from a page's edge are looked at, since notes and captions may come between."""


def with_stray_rows(pages: Sequence[list[PdfLine]]) -> list[list[PdfLine]]:
    """The pages, with such rows as a table in the columns of their other part."""
    done = [list(lines) for lines in pages]
    for before, after in pairwise(done):
        if (table := _first_table(reversed(before[-_REACH:]))) and (at := _edge(after)) >= 0:
            _gather(after, range(at, len(after)), table)
        if (table := _first_table(after[:_REACH])) and (at := _edge(before[::-1])) >= 0:
            _gather(before, range(len(before) - 1 - at, -1, -1), table)
    return done


def _first_table(lines: Iterable[PdfLine]) -> PdfLine | None:
    return next((line for line in lines if line.grid), None)


def _edge(lines: list[PdfLine]) -> int:
    """The position of the first line that does not just say "continued", or -1."""
    own = (at for at, line in enumerate(lines) if not WORDING.continuations.search(line.text))
    return next(own, -1)


def _gather(lines: list[PdfLine], positions: range, table: PdfLine) -> None:
    rows: dict[int, tuple[Cell, ...]] = {}
    for at in positions:
        if not (row := _row(lines[at], table)):
            break
        rows[at] = row
    if rows:
        first, last = min(rows), max(rows)
        grid = tuple(rows[at] for at in sorted(rows))
        gathered = replace(table, top=lines[first].top, bottom=lines[last].bottom, grid=grid)
        lines[first : last + 1] = [gathered]


def _row(line: PdfLine, table: PdfLine) -> tuple[Cell, ...]:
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
