"""Finds tables whose cell borders are drawn."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from pdfplumber.page import Page
from pdfplumber.table import Table

from groundwire_shared.documents.pdf.forms import with_form_values, with_options_after_labels
from groundwire_shared.documents.pdf.glyphs import Box, Glyph, glyphs_of
from groundwire_shared.documents.pdf.lines import PdfLine, Segment, lines_of
from groundwire_shared.documents.pdf.struck import mark_struck
from groundwire_shared.documents.tables import Cell

_THICKEST_RULE = 3
_LARGEST_TICK_BOX = 14
_MOST_EDGES = 4000
"""A page with more edges is a drawing, in which looking for cells takes minutes."""
_LONGEST_CELL = 1500
"""A cell with more characters is a frame around the page."""


def lines_and_tables(page: Page) -> list[PdfLine]:
    """The page's lines in drawing order, with each ruled table as one of them."""
    glyphs = list(glyphs_of(page))
    striking = mark_struck(page, glyphs)
    glyphs = with_form_values(page, glyphs)
    tables: list[PdfLine] = []
    owners: dict[Glyph, int] = {}
    by_height = sorted(enumerate(glyphs), key=_height)
    for table in _candidates(page, striking):
        box = Box(*table.bbox)
        start, end = (bisect_right(by_height, y, key=_height) for y in (box.top, box.bottom))
        free = [
            g for _, g in sorted(by_height[start:end]) if g not in owners and box.holds(*g.centre)
        ]
        if free and (found := _read(table, free, Box(*page.bbox))):
            owners |= dict.fromkeys(found[1], len(tables))
            tables.append(found[0])
    lines: list[PdfLine] = []
    unplaced = dict(enumerate(tables))
    for owner, group in groupby(glyphs, owners.get):
        if owner is None:
            lines += lines_of(group)
        elif owner in unplaced:
            lines.append(unplaced.pop(owner))
    return with_options_after_labels(lines)


def _height(numbered: tuple[int, Glyph]) -> float:
    return numbered[1].centre[1]


def _candidates(page: Page, striking: set[Box]) -> Iterator[Table]:
    # The edges of a cell's shading are not borders, and nor are those of a tick box.
    rules = page.filter(
        lambda shape: (
            shape["object_type"] in ("line", "rect", "curve")
            and (shape["stroke"] or min(shape["width"], shape["height"]) < _THICKEST_RULE)
            and not _THICKEST_RULE < shape["width"] == shape["height"] < _LARGEST_TICK_BOX
            and Box.of(shape) not in striking
        )
    )
    if len(rules.edges) > _MOST_EDGES:
        return
    for table in rules.find_tables():
        left, top, right, bottom = table.bbox
        # With no border at its sides, the outer columns would be missed.
        if not any(
            top <= edge["top"] <= bottom and edge["x0"] < left - 10 and edge["x1"] > right + 10
            for edge in rules.horizontal_edges
        ):
            yield table


def _read(table: Table, glyphs: list[Glyph], page: Box) -> tuple[PdfLine, list[Glyph]] | None:
    """The table and the glyphs inside it, or None if it is only a set of boxes."""
    turns = _turns_of(glyphs)
    boxes = [Box(*cell).upright(turns, page) for cell in table.cells]
    xs = sorted({x for box in boxes for x in box[::2]})
    ys = sorted({y for box in boxes for y in box[1::2]})
    places = {
        (row, column): box
        for box in boxes
        for row in range(ys.index(box[1]), ys.index(box[3]))
        for column in range(xs.index(box[0]), xs.index(box[2]))
    }
    inside_box = defaultdict(list)
    for glyph in glyphs:
        x, y = Box(*glyph.centre, *glyph.centre).upright(turns, page).centre
        if box := places.get((bisect_right(ys, y) - 1, bisect_right(xs, x) - 1)):
            inside_box[box].append(glyph)
    cells = {
        box: Cell(
            " ".join(line.text for line in lines_of(inside)), xs.index(box[2]) - xs.index(box[0])
        )
        for box, inside in inside_box.items()
    }
    grid = tuple(
        tuple(
            cells.get(places.get((row, column), page)) or Cell("") for column in range(len(xs) - 1)
        )
        for row in range(len(ys) - 1)
    )
    full_rows = sum(len({cell for cell in row if cell.text}) > 1 for row in grid)
    if full_rows < 2 or any(len(cell.text) > _LONGEST_CELL for cell in cells.values()):
        return None
    line = PdfLine(
        (Segment(xs[0], xs[-1], ""),), ys[0], ys[-1], 0, "", grid, tuple(pairwise(xs)), turns
    )
    return line, [glyph for inside in inside_box.values() for glyph in inside]


def _turns_of(glyphs: list[Glyph]) -> int:
    """How the table is turned. An upright one may have long column names that are set sideways."""
    counts = Counter(glyph.turns for glyph in glyphs)
    return 0 if counts[0] > len(glyphs) / 10 else counts.most_common(1)[0][0]
