"""Finds text in columns with no borders: a table, or prose that was drawn across columns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from groundwire_shared.documents.pdf.lines import PdfLine, Segment
from groundwire_shared.documents.tables import Cell
from groundwire_shared.text.tick_boxes import SURE_BOX

_Extent = tuple[float, float]

_FEWEST_ROWS = 3
_MOST_ROWS = 300
_PROSE = 25
"""The average line length, in characters, above which a column may be prose."""
_MARKER = re.compile(r"\W|o|\(?(?:\d+(?:\.\d+)*|[a-z])[.)]|\d+(?:\.\d+)+")


def with_columns(lines: list[PdfLine]) -> Iterator[PdfLine]:
    """The lines, with each block of aligned ones made a table or read column by column."""
    at = 0
    while at < len(lines):
        rows, extents = _aligned(lines[at : at + _MOST_ROWS])
        if sum(len(row.segments) > 1 for row in rows) < _FEWEST_ROWS:
            yield lines[at]
            at += 1
            continue
        columns = [[_within(row, extent) for row in rows] for extent in extents]
        if all(_MARKER.fullmatch(line.text) for line in columns[0] if line.segments):
            yield from rows  # a list with a wide indent
        elif all(map(_is_prose, columns)):
            yield from (line for column in columns for line in column if line.segments)
        elif _are_questions(rows):
            yield from rows
        else:
            yield _table(columns, rows, extents)
        at += len(rows)


def _aligned(lines: list[PdfLine]) -> tuple[list[PdfLine], list[_Extent]]:
    """The leading lines whose columns are separated by white space, and the columns' extents."""
    rows: list[PdfLine] = []
    extents: list[_Extent] = []
    for line in lines:
        merged = _merged([*extents, *((segment.left, segment.right) for segment in line.segments)])
        if line.grid or len(merged) < max(2, len(extents), len(line.segments)):
            break
        if rows and line.turns != rows[0].turns:
            break
        if rows and not _is_next_row(line, rows):
            break
        rows.append(line)
        extents = merged
    # What follows a table at its left edge is the next paragraph.
    while rows and len(rows[-1].segments) == 1 and rows[-1].left < extents[0][1]:
        if rows[-1].text[:1].islower():
            break
        rows.pop()
    return rows, extents


def _is_next_row(line: PdfLine, rows: list[PdfLine]) -> bool:
    """Whether the line is near enough. Full rows may be far apart, if they are evenly so."""
    gap = line.top - rows[-1].bottom
    is_even = len(rows) < 2 or abs(rows[-1].top - rows[-2].bottom - gap) < 1
    is_airy = is_even and len(line.segments) == len(rows[-1].segments)
    widest = 0.5 if len(line.segments) == 1 else 3.5 if is_airy else 2
    return -line.size / 2 < gap < widest * line.size


def _merged(extents: list[_Extent]) -> list[_Extent]:
    merged: list[_Extent] = []
    for left, right in sorted(extents):
        if merged and left <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def _within(row: PdfLine, extent: _Extent) -> PdfLine:
    return replace(row, segments=tuple(s for s in row.segments if extent[0] <= s.left <= extent[1]))


def _are_questions(rows: list[PdfLine]) -> bool:
    """Whether the rows are a form's questions or options, which need no header."""
    has_header = len(rows[0].segments) > 1 and not rows[0].segments[0].text.endswith((":", "?"))
    return any(SURE_BOX.search(row.text) for row in (rows[:1] if has_header else rows))


def _is_prose(column: list[PdfLine]) -> bool:
    """Whether the column's lines are long, and many of them continue a sentence."""
    texts = [line.text for line in column if line.text] or [""]
    return fmean(map(len, texts)) > _PROSE and fmean(text[:1].islower() for text in texts) >= 0.25


def _table(columns: list[list[PdfLine]], rows: list[PdfLine], extents: list[_Extent]) -> PdfLine:
    table: list[list[str]] = []
    for parts in zip(*columns, strict=True):
        texts = [part.text for part in parts]
        given = [text for text in texts if text]
        if table and len(given) < len(texts) and all(text[0].islower() for text in given):
            table[-1] = [f"{a} {b}".strip() for a, b in zip(table[-1], texts, strict=True)]
        else:
            table.append(texts)
    grid = tuple(tuple(map(Cell, row)) for row in table)
    width = Segment(extents[0][0], extents[-1][1], "")
    return PdfLine(
        (width,), rows[0].top, rows[-1].bottom, 0, "", grid, tuple(extents), rows[0].turns
    )
