"""Finds text that is struck out. A PDF only draws a line through it, or has an annotation."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pdfplumber.page import Page

from groundwire_shared.documents.pdf.annotations import strike_outs
from groundwire_shared.documents.pdf.glyphs import Box, Glyph

_THICKEST = 2.5
_MOST_LINES = 4000
"""A page with more is a drawing."""
_HEIGHTS = (0.14, 0.55)
"""How far above the baseline a line strikes text, in units of the font's size."""
_LARGEST_TYPE = 60


def mark_struck(page: Page, glyphs: Sequence[Glyph]) -> set[Box]:
    """Sets `is_struck` on the glyphs. Returns the lines through them, which are no borders."""
    shapes = map(Box.of, (*page.lines, *page.rects, *page.curves))
    drawn = [box for box in shapes if min(box.width, box.height) <= _THICKEST]
    lines = [*strike_outs(page), *(drawn if len(drawn) <= _MOST_LINES else ())][:_MOST_LINES]
    striking, frame = set(), Box(*page.bbox)
    for turns in {glyph.turns for glyph in glyphs} if lines else ():
        rows = _Rows([glyph for glyph in glyphs if glyph.turns == turns])
        for line in lines:
            upright = line.upright(turns, frame)
            crossed = list(rows.crossed_by(upright)) if upright.width > 2 * upright.height else []
            if crossed and _is_as_long(upright, crossed):
                striking.add(line)
                for glyph in crossed:
                    glyph.is_struck = True
    return striking


class _Rows:
    """Glyphs indexed by their baseline, and then from left to right."""

    def __init__(self, glyphs: Sequence[Glyph]) -> None:
        self._rows: dict[int, list[Glyph]] = defaultdict(list)
        for glyph in sorted(glyphs, key=_middle):
            self._rows[round(glyph.baseline)].append(glyph)

    def crossed_by(self, line: Box) -> Iterator[Glyph]:
        y = line.centre[1]
        for baseline in range(round(y), round(y + _HEIGHTS[1] * _LARGEST_TYPE)):
            row = self._rows.get(baseline, [])
            start = bisect_left(row, line.left, key=_middle)
            for glyph in row[start : bisect_right(row, line.right, key=_middle)]:
                if _HEIGHTS[0] * glyph.size < glyph.baseline - y < _HEIGHTS[1] * glyph.size:
                    yield glyph


def _middle(glyph: Glyph) -> float:
    return glyph.box.centre[0]


def _is_as_long(line: Box, crossed: list[Glyph]) -> bool:
    """Whether the line is about as long as the text, unlike a rule that runs behind a title."""
    length = max(glyph.box.right for glyph in crossed) - min(glyph.box.left for glyph in crossed)
    return line.width < max(length + 1.5 * crossed[0].size, 1.5 * length)
