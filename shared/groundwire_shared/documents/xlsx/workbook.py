"""The sheets of an XLSX file as rows of cells. Batch files use it too."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lxml import etree
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from groundwire_shared.documents.office import opened
from groundwire_shared.documents.runs import Run, Setting, joined
from groundwire_shared.documents.symbols import in_unicode
from groundwire_shared.documents.tables import Cell, OversizedTableError
from groundwire_shared.documents.xlsx.formats import shown
from groundwire_shared.lang import english

_MOST_COVERED = 1_000_000
"""The cells that merged ranges and links may cover. openpyxl makes an object of each."""
_ALIGNMENTS: dict[str, Setting] = {"superscript": "raised", "subscript": "lowered"}
_LAST_COLUMN, _LAST_ROW = 16_384, 1_048_576


@dataclass(frozen=True)
class Sheet:
    """The cells that have text, by row and column from 1. A merged one is at each of its places."""

    name: str
    is_hidden: bool
    rows: dict[int, dict[int, Cell]]
    uncalculated: list[tuple[int, int]]
    """The row and column of each formula that has no saved result."""


@dataclass(frozen=True)
class Workbook:
    """A file's sheets, its declared title, and the names of the objects that are drawn on them."""

    sheets: list[Sheet]
    title: str
    objects: list[str]


def read_workbook(data: bytes, name: str, max_bytes: int) -> Workbook:
    with opened(data, name, "XLSX", max_bytes) as archive:
        lacks_results, objects = _surveyed(archive)
        book = load_workbook(io.BytesIO(data), data_only=True, rich_text=True, keep_links=False)
        formulas = load_workbook(io.BytesIO(data), keep_links=False) if lacks_results else None
        sheets = [
            Sheet(
                sheet.title,
                sheet.sheet_state != "visible",
                _rows(sheet),
                list(_uncalculated(sheet, formulas[sheet.title])) if formulas else [],
            )
            for sheet in book.worksheets
        ]
        return Workbook(sheets, book.properties.title or "", objects)


def _surveyed(archive: zipfile.ZipFile) -> tuple[bool, list[str]]:
    """Whether a formula lacks its result, and the text boxes' names. Raises for huge ranges."""
    covered, lacks_results, objects = 0, False, []
    tags = ("{*}c", "{*}mergeCell", "{*}hyperlink", "{*}sp")
    for path in archive.namelist():
        if not (path.endswith(".xml") and ("sheet" in path or "drawing" in path)):
            continue
        with archive.open(path) as part:
            for _, element in etree.iterparse(part, tag=tags, resolve_entities=False):
                if element.find("{*}f") is not None and element.get("t") != "str":
                    lacks_results |= not element.findtext("{*}v")
                elif element.find(".//{*}t") is not None and element.find("{*}txBody") is not None:
                    objects += [shape.get("name", "") for shape in element.iter("{*}cNvPr")]
                covered += _area(element.get("ref"))
                element.clear()
    if covered > _MOST_COVERED:
        raise OversizedTableError(english("files.sparse_cells", seen=covered, limit=_MOST_COVERED))
    return lacks_results, objects


def _area(reference: str | None) -> int:
    if not reference:
        return 0
    left, top, right, bottom = range_boundaries(reference)
    return (abs((right or _LAST_COLUMN) - (left or 1)) + 1) * (
        abs((bottom or _LAST_ROW) - (top or 1)) + 1
    )


def _stored(sheet: Worksheet) -> dict[tuple[int, int], Any]:
    """Only the cells in the file. `iter_rows` would make all those between two far corners."""
    return sheet._cells


def _rows(sheet: Worksheet) -> dict[int, dict[int, Cell]]:
    rows: dict[int, dict[int, Cell]] = defaultdict(dict)
    for (row, column), cell in _stored(sheet).items():
        if cell.value is not None and (text := _text(cell)).strip():
            rows[row][column] = Cell(text)
    for merged in sheet.merged_cells.ranges:
        if first := rows.get(merged.min_row, {}).get(merged.min_col):
            whole = Cell(first.text, merged.size["columns"], merged.size["rows"])
            for row, column in merged.cells:
                rows[row][column] = whole
    return dict(sorted(rows.items()))


def _text(cell: Any) -> str:
    if isinstance(cell.value, CellRichText):
        return joined(
            _run(part.text, part.font) if isinstance(part, TextBlock) else _run(part, cell.font)
            for part in cell.value
        )
    text = shown(cell.value, cell.number_format).replace("_x000D_", "")
    return joined([_run(in_unicode(text, cell.font.name or ""), cell.font)])


def _run(text: str, font: Any) -> Run:
    return Run(text, "struck" if font.strike else _ALIGNMENTS.get(font.vertAlign, "plain"))


def _uncalculated(results: Worksheet, formulas: Worksheet) -> Iterator[tuple[int, int]]:
    for place, cell in _stored(formulas).items():
        result = _stored(results)[place]
        if cell.data_type == "f" and result.value is None and result.data_type == "n":
            yield place
