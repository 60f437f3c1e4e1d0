"""Removes running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.wording import WORDING

_MARGIN = 0.12
"""The top and the bottom margin, as a share of the page's height."""
_PAGE_NUMBER = re.compile(
    rf"[-–— ]*(?:{WORDING.page_labels.pattern} |p\. ?)?(?:\d{{1,4}}|[ivx]{{1,6}})"
    rf"(?: ?(?:/|{WORDING.page_totals.pattern}) ?\d{{1,4}})?[-–— ]*"
)


def without_margins(
    pages: Sequence[list[PdfLine]], heights: Sequence[float], body_size: float
) -> tuple[list[list[PdfLine]], str]:
    """The pages without their margins, and any large running header, which may be the title."""
    marks = [
        [set(_repeat_keys(line, number, height, body_size)) for line in lines]
        for number, (lines, height) in enumerate(zip(pages, heights, strict=True))
    ]
    seen = Counter(mark for page in marks for mark in set[object]().union(*page))
    # Few enough for a header that names the chapter.
    often = 2 if len(pages) < 5 else 3
    kept: list[list[PdfLine]] = []
    header_title: dict[str, None] = {}
    for lines, page, height in zip(pages, marks, heights, strict=True):
        kept.append([])
        for line, line_marks in zip(lines, page, strict=True):
            if any(seen[mark] >= often for mark in line_marks):
                if len(kept) == 1 and line.size > 1.15 * body_size:
                    header_title[line.text] = None
            elif not _is_page_number(line, lines, height):
                kept[-1].append(line)
    return kept if any(kept) else list(pages), " ".join(header_title)


def _repeat_keys(line: PdfLine, page: int, height: float, body_size: float) -> Iterator[object]:
    """Keys that a margin line shares with its copies: its place and text, less a page number."""
    if line.grid or (line.top > _MARGIN * height and line.bottom < (1 - _MARGIN) * height):
        return
    place = round(min(line.top, height - line.top) / 4)
    yield place, line.text
    if line.size <= body_size and not line.text.endswith("."):
        for found in re.finditer(r"\b\d{1,4}\b(?![.)] )", line.text):
            yield place, line.text[: found.start()], line.text[found.end() :], int(found[0]) - page


def _is_page_number(line: PdfLine, lines: list[PdfLine], height: float) -> bool:
    if not _PAGE_NUMBER.fullmatch(line.text):
        return False
    others = [other for other in lines if other is not line]
    if line.top > 0.8 * height:
        return all(other.bottom < line.top - line.size / 2 for other in others)
    return line.top < _MARGIN * height and all(
        other.top > line.bottom + line.size for other in others
    )
