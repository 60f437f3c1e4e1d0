"""A Word document's paragraphs and tables as Markdown."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from textwrap import indent

from groundwire_contracts.unread import Unread
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.docx.numbering import Numbering
from groundwire_shared.documents.docx.package import (
    Element,
    Package,
    is_on,
    number,
    open_package,
    outermost,
    value,
)
from groundwire_shared.documents.docx.runs import paragraph_text
from groundwire_shared.documents.docx.styles import Styles
from groundwire_shared.documents.formats import stem
from groundwire_shared.documents.tables import Cell, grid_table, laid_out, row_texts
from groundwire_shared.documents.titles import first_plausible
from groundwire_shared.documents.typography import heading, one_line, paragraph
from groundwire_shared.documents.unread import unread_parts
from groundwire_shared.documents.wording import WORDING

_LARGE = 28
"""The font size of a title, in half points."""
_HALF_A_PAGE = 3.5e13
"""In square EMU, of which an inch has 914,400."""
_CONTENTS = re.compile(r"toc ?(?:\d|heading)|table of figures")
_STEP = re.compile(rf"\(?(\d{{1,3}})[.)]?|{WORDING.step_labels.pattern} (\d{{1,3}}) ?[:.]?")


def read_docx(data: bytes, name: str, max_bytes: int) -> Converted:
    package = open_package(data, name, max_bytes)
    blocks = _Reader(package).blocks(package.document)
    # Items stand on consecutive lines, like those of a list that was typed.
    text = re.sub(r"(?m)^( *(?:-|\d+\.) .*\n)\n(?= *(?:-|\d+\.) )", r"\1", "\n\n".join(blocks))
    title = first_plausible(package.properties.findtext("title"), _page_header(package), stem(name))
    return Converted(f"{text}\n", title, _unread(package.document))


def _unread(document: Element) -> tuple[Unread, ...]:
    """The pictures that fill half a page, which may be scans, and the objects that hold text."""
    pictures, objects = [], [str(e.tag) for e in document.iter("altChunk")]
    objects += [embedded.get("ProgID", "OLE") for embedded in document.iter("OLEObject")]
    for drawing in document.iter("inline", "anchor"):
        name = "".join(drawing.xpath("docPr/@name")) or "drawing"
        if drawing.xpath("graphic/graphicData/*[self::chart or self::relIds]"):
            objects.append(name)
        elif drawing.xpath(f"graphic/graphicData/pic and extent[@cx * @cy > {_HALF_A_PAGE}]"):
            pictures.append(name)
    return unread_parts(picture=pictures, object=objects)


def _page_header(package: Package) -> str:
    """The text in large type in the page header, which may be the title."""
    lines = (
        "".join(
            run.findtext("t", "")
            for run in line.iter("r")
            if (number(run, "rPr/sz") or 0) >= _LARGE
        )
        for line in package.header.iter("p")
    )
    return one_line(" ".join(lines))


class _Reader:
    """Converts the blocks of one document, and keeps count of its lists and footnotes."""

    def __init__(self, package: Package) -> None:
        self._styles = Styles(package.styles)
        self._numbering = Numbering(package.numbering)
        self._notes = {
            (f"{note.tag!s}Reference", note.get("id")): note
            for note in [*package.footnotes, *package.endnotes]
        }
        self._has_title = any(self._styles.name(p) == "title" for p in package.document.iter("p"))

    def blocks(self, parent: Element, *, in_cell: bool = False) -> Iterator[str]:
        for block in outermost(parent, "p", "tbl"):
            if block.tag == "tbl":
                yield from filter(None, [self._table(block, in_cell)])
                continue
            yield from filter(None, [self._paragraph(block, in_cell)])
            for extra in outermost(block, "txbxContent", "footnoteReference", "endnoteReference"):
                aside = self._notes.pop((str(extra.tag), extra.get("id")), extra)
                yield from self.blocks(aside, in_cell=in_cell)

    def _paragraph(self, element: Element, in_cell: bool) -> str:
        style = self._styles.name(element)
        depth = self._styles.inherited(element, "pPr/numPr/ilvl") or 0
        list_id = self._styles.inherited(element, "pPr/numPr/numId")
        label = self._numbering.next_label(list_id, depth) if list_id else None
        text = paragraph_text(element, self._styles).strip()
        if not text or _CONTENTS.fullmatch(style):
            return ""
        level = self._styles.heading_level(element)
        if in_cell or level is not None:
            text = text if label in (None, "-") else f"{label} {text}"
            return text if in_cell else heading(max(1, (level or 0) + self._has_title), text)
        if label:
            step = _STEP.fullmatch(label)
            marker = f"{step[1] or step[2]}." if step else "-" if label == "-" else f"- {label}"
            return f"{'   ' * depth}{marker} {one_line(text)}"
        if (notice := WORDING.warning_labels.search(style)) and notice[0] not in text[:30].lower():
            return f"{notice[0].capitalize()}: {text}"
        # What is indented under a step belongs to it.
        indented = style.startswith("list ") or element.xpath("pPr/ind[@left > 0]")
        return indent(paragraph(text), "   " if indented else "")

    def _table(self, table: Element, in_cell: bool) -> str:
        rows = list(outermost(table, "tr"))
        cells = [list(outermost(row, "tc")) for row in rows]
        # A table of one column is a frame around ordinary text.
        if not in_cell and all(len(row) == 1 for row in cells):
            return "\n\n".join(block for row in cells for block in self.blocks(row[0]))
        grid = laid_out(self._rows(rows, cells))
        if in_cell:
            return "; ".join(", ".join(filter(None, row_texts(row))) for row in grid)
        repeated = len(list(takewhile(lambda row: is_on(row, "trPr/tblHeader"), rows)))
        return grid_table(grid, repeated if repeated > 1 else None)

    def _rows(self, rows: list[Element], cells: list[list[Element]]) -> list[list[Cell]]:
        """The cells with row spans as in HTML. Word writes an empty cell under a merged one."""
        read: list[list[Cell]] = []
        above: dict[int, tuple[list[Cell], int]] = {}
        for row, elements in zip(rows, cells, strict=True):
            column = number(row, "trPr/gridBefore") or 0
            read.append([Cell("", column)] if column else [])
            for element in elements:
                width = number(element, "tcPr/gridSpan") or 1
                if value(element, "tcPr/hMerge") in ("", "continue") and read[-1]:
                    read[-1][-1] = replace(read[-1][-1], columns=read[-1][-1].columns + width)
                elif value(element, "tcPr/vMerge") in ("", "continue") and column in above:
                    owner, at = above[column]
                    owner[at] = replace(owner[at], rows=owner[at].rows + 1)
                else:
                    above[column] = read[-1], len(read[-1])
                    read[-1].append(Cell(" ".join(self.blocks(element, in_cell=True)), width))
                column += width
        return read
