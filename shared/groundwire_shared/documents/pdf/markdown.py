"""A PDF's paragraphs as Markdown, with a break after each page."""

import re
from collections.abc import Mapping, Sequence
from math import isclose

from groundwire_contracts.internal.chunks import PAGE_BREAK
from groundwire_shared.documents import typography
from groundwire_shared.documents.pdf.headings import heading_key, heading_levels
from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.pdf.paragraphs import (
    BULLET,
    LETTER,
    STEP,
    paragraphs_of,
    whole_words,
)
from groundwire_shared.documents.tables import grid_table, is_header_over, markdown_row, row_texts
from groundwire_shared.text.rows import filled_down
from groundwire_shared.text.tick_boxes import BOX

_LEADER = re.compile(r"(?: ?\.){5,} ?")
_INDENT = (5, 60)
"""The indent of a nested list, in points. Less is the same level, and more is another column."""


def pages_to_markdown(pages: Sequence[list[PdfLine]], bookmarks: Mapping[str, int]) -> str:
    words = whole_words(line for lines in pages for line in lines)
    paragraphs = list(paragraphs_of(pages))
    levels = heading_levels(paragraphs, bookmarks)
    headings = {heading_key(paragraphs[at].text(words)) for at in levels}
    parts: list[str] = []
    margins: list[float] = []
    page, table = 0, None
    for at, paragraph in enumerate(paragraphs):
        first, text = paragraph.lines[0], paragraph.text(words)
        if all(_lists_a_heading(line, headings) for line in paragraph.lines):
            continue
        page_breaks = PAGE_BREAK * (paragraph.pages[0] - page)
        separator = "\n\n" * bool(parts) + (f"{page_breaks}\n" if page_breaks else "")
        if table and page_breaks and _continues(table, first):
            separator, text = f"{page_breaks}\n", _further_rows(table, first)
        elif first.grid:
            table, text = first, grid_table(first.grid)
        elif at in levels:
            text, margins = typography.heading(levels[at], text), []
        elif item := _item(text):
            separator = "\n" if margins and not page_breaks else separator
            text = "   " * _depth(margins, first.left) + item
        else:
            text, margins = typography.paragraph(_LEADER.sub(" … ", text)), []
        table = table if first.grid else None
        parts += [separator, text]
        page = paragraph.pages[-1]
    return "".join(parts) + "\n" + PAGE_BREAK * (len(pages) - page)


def _lists_a_heading(line: PdfLine, headings: set[str]) -> bool:
    """Whether the line is an entry of a table of contents."""
    rows = [" ".join(row_texts(row)) for row in line.grid] or [line.text]
    if not line.grid and len(line.segments) == 1 and not _LEADER.search(line.text):
        return False
    entries = [(row.rstrip("0123456789"), row) for row in rows]
    return all(title != row and heading_key(title) in headings for title, row in entries)


def _continues(table: PdfLine, line: PdfLine) -> bool:
    as_wide = isclose(line.right - line.left, table.right - table.left, rel_tol=0.15)
    if not (line.grid and len(line.grid[0]) == len(table.grid[0]) and as_wide):
        return False
    first, header = row_texts(line.grid[0]), row_texts(table.grid[0])
    return first == header or not is_header_over(first, [*map(row_texts, table.grid[1:])])


def _further_rows(table: PdfLine, rest: PdfLine) -> str:
    header = [row_texts(row) for row in table.grid[:2]]
    rows = (row for row in map(row_texts, rest.grid) if row not in header)
    _, *filled = filled_down([row_texts(table.grid[-1]), *rows])
    return "\n".join(map(markdown_row, filled))


def _item(text: str) -> str | None:
    if step := STEP.match(text):
        return f"{step[1]}. {text[step.end() :]}"
    if LETTER.match(text):
        return f"- {text}"
    if BOX.match(text) and BOX.search(text, 1):  # options on one line
        return None
    if text.startswith("□"):  # an option, if another line is ticked
        return f"- {text}"
    bullet = BULLET.match(text)
    return f"- {text[bullet.end() :]}" if bullet else None


def _depth(margins: list[float], left: float) -> int:
    """A list item's nesting depth. Also updates `margins`, the left edges of the open lists."""
    while margins and not _INDENT[0] < left - margins[-1] < _INDENT[1]:
        margins.pop()
    margins.append(left)
    return len(margins) - 1
