"""Finds tables whose cell borders are drawn."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from pdfplumber.page import Page
from pdfplumber.table import Table

from groundwire_shared.documents.pdf.lines import Character, PdfLine, Segment, lines_of
from groundwire_shared.documents.tables import Cell

_THICKEST_RULE = 3
_MOST_EDGES = 4000
"""A page with more edges is a drawing, in which looking for cells takes minutes."""
_LONGEST_CELL = 1500
"""A cell with more characters is a frame around the page."""


def lines_and_tables(page: Page) -> list[PdfLine]:
    """The page's lines in drawing order, with each ruled table as one of them."""
    # Bold is sometimes made by drawing a letter twice.
    unique = {(c["text"], round(c["x0"]), round(c["top"])): c for c in page.chars}
    characters = list(unique.values())
    tables: list[PdfLine] = []
    owners: dict[int, int] = {}
    for table in _candidates(page):
        free = [character for character in characters if id(character) not in owners]
        if found := _read(table, free):
            owners |= dict.fromkeys(map(id, found[1]), len(tables))
            tables.append(found[0])
    lines: list[PdfLine] = []
    unplaced = dict(enumerate(tables))
    for owner, group in groupby(characters, lambda character: owners.get(id(character))):
        if owner is None:
            lines += lines_of(group)
        elif owner in unplaced:
            lines.append(unplaced.pop(owner))
    return lines


def _candidates(page: Page) -> Iterator[Table]:
    # The edges of a cell's shading are not borders.
    rules = page.filter(
        lambda shape: (
            shape["object_type"] in ("line", "rect", "curve")
            and (shape["stroke"] or min(shape["width"], shape["height"]) < _THICKEST_RULE)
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


def _read(table: Table, characters: list[Character]) -> tuple[PdfLine, list[Character]] | None:
    """The table and the characters inside it, or None if it is only a set of boxes."""
    xs = sorted({x for box in table.cells for x in box[::2]})
    ys = sorted({y for box in table.cells for y in box[1::2]})
    places = {
        (row, column): box
        for box in table.cells
        for row in range(ys.index(box[1]), ys.index(box[3]))
        for column in range(xs.index(box[0]), xs.index(box[2]))
    }
    inside_box = defaultdict(list)
    for c in characters:
        row = bisect_right(ys, (c["top"] + c["bottom"]) / 2) - 1
        if box := places.get((row, bisect_right(xs, (c["x0"] + c["x1"]) / 2) - 1)):
            inside_box[box].append(c)
    cells = {
        box: Cell(
            " ".join(line.text for line in lines_of(inside)), xs.index(box[2]) - xs.index(box[0])
        )
        for box, inside in inside_box.items()
    }
    grid = tuple(
        tuple(
            cells.get(places.get((row, column), table.bbox)) or Cell("")
            for column in range(len(xs) - 1)
        )
        for row in range(len(ys) - 1)
    )
    full_rows = sum(len({cell for cell in row if cell.text}) > 1 for row in grid)
    if full_rows < 2 or any(len(cell.text) > _LONGEST_CELL for cell in cells.values()):
        return None
    line = PdfLine((Segment(xs[0], xs[-1], ""),), ys[0], ys[-1], 0, grid=grid)
    return line, [character for inside in inside_box.values() for character in inside]
