"""Gives its header back to the second part of a table that a page or a slide cut in two."""

import re
from collections.abc import Sequence

from groundwire_contracts.internal.chunks import PAGE_BREAK
from groundwire_shared.documents.tables import is_data_row, is_header_over
from groundwire_shared.documents.wording import WORDING
from groundwire_shared.text.outline import Piece, read_outline

_MOST_BETWEEN = 6
"""Paragraphs, such as a note, footnotes and a caption."""
_LONGEST_NOTE = 120
_LONGEST_HEADER = 2000
_BORDER = re.compile(r"(?<!\\)\|")
_CAPTION = re.compile(
    rf"(?i)\W*{WORDING.table_labels.pattern} ?(\w{{0,2}}\d[\d.]*(?<=\d)|[IVX]+\b)"
)


def with_tables_continued(text: str) -> str:
    """The Markdown, in which no continued table has a row of data for its header."""
    parts: list[str] = []
    done, earlier, between = 0, list[str](), list[Piece]()
    for piece in read_outline(text) if "| --- |" in text else ():
        if piece.kind != "table":
            between.append(piece)
            continue
        lines = text[piece.start : piece.end].split("\n")
        said = [(p.kind, text[p.start : p.end]) for p in between]
        if earlier and _continues(earlier, lines, said, PAGE_BREAK in text[done : piece.start]):
            lines = [*earlier[:2], lines[0], *lines[2:]]
        parts += [text[done : piece.start], "\n".join(lines)]
        done, earlier, between = piece.end, lines, []
    return "".join([*parts, text[done:]])


def _continues(
    earlier: list[str], lines: list[str], between: Sequence[tuple[str, str]], is_new_page: bool
) -> bool:
    if len(between) > _MOST_BETWEEN or len(earlier[0]) > _LONGEST_HEADER:
        return False
    header, first, body = _cells(earlier[0]), _cells(lines[0]), [*map(_cells, earlier[2:][-20:])]
    if len(first) != len(header) or first == header or is_header_over(first, body):
        return False
    if any(len(said) < _LONGEST_NOTE and WORDING.continuations.search(said) for _, said in between):
        return True
    starts_anew = any(kind == "heading" or _CAPTION.match(said) for kind, said in between)
    return is_new_page and not starts_anew and is_data_row(first, header, body)


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _BORDER.split(line.strip())[1:-1]]
