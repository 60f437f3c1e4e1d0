"""Puts a form's values and its drawn tick boxes among a page's characters, beside their labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pdfplumber.page import Page

from groundwire_shared.documents.pdf.annotations import field_values
from groundwire_shared.documents.pdf.glyphs import Box, Glyph, Shape
from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.text.tick_boxes import SURE_BOX, TICKED, UNTICKED

_SIDES = (6, 18)
"""The size of a drawn box, in points."""
_MOST_SHAPES = 1000
"""A page with more small shapes is a drawing."""
_MARKS = frozenset("xX✓✔✗✘×●•")
_BAND = 20
_NEAREST_LABEL = 30


def with_form_values(page: Page, glyphs: list[Glyph]) -> list[Glyph]:
    """The glyphs, with each value after the last character to its left on the same line."""
    fields, glyphs = list(field_values(page)), _with_ticks_in_boxes(glyphs)
    small = [s for s in (*page.rects, *page.curves, *page.lines) if _is_small(Box.of(s))]
    if not (fields or small):
        return glyphs
    bands = _Bands(glyphs)
    drawn = [] if fields or len(small) > _MOST_SHAPES else list(_drawn_boxes(small, bands))
    before: dict[Glyph | None, list[Glyph]] = defaultdict(list)
    after: dict[Glyph | None, list[Glyph]] = defaultdict(list)
    covered: set[Glyph] = set()
    for value in sorted([*fields, *drawn], key=lambda glyph: glyph.box.left):
        row = bands.beside(value.box)
        covered |= {glyph for glyph in row if _is_under(glyph, value)}
        row = [glyph for glyph in row if glyph not in covered]
        left = [glyph for glyph in row if glyph.centre[0] < value.box.left]
        right = [glyph for glyph in row if glyph.centre[0] >= value.box.left]
        is_box = value.text in (TICKED, UNTICKED)
        if right and (is_box or not left) and right[0].box.left - value.box.right < _NEAREST_LABEL:
            before[right[0]].append(_in_line_with(value, right[0]))
        elif left:
            after[left[-1]].append(_in_line_with(value, left[-1]))
        else:
            above = bands.above(value.box)
            after[above].append(_in_type_of(value, above) if above else value)
    return [
        *(g for own in glyphs for g in (*before[own], *[own] * (own not in covered), *after[own])),
        *after[None],
    ]


def with_options_after_labels(lines: list[PdfLine]) -> list[PdfLine]:
    """The lines, with options that were drawn apart joined to the question on their left."""
    joined: list[PdfLine] = []
    labels: dict[int, int] = {}
    for line in lines:
        height = round(line.bottom)
        at = next((labels[h] for h in range(height - 3, height + 4) if h in labels), None)
        if at is not None and SURE_BOX.match(line.text) and joined[at].right < line.left:
            joined[at] = replace(joined[at], segments=joined[at].segments + line.segments)
            continue
        if line.text.endswith((":", "?")):
            labels[height] = len(joined)
        joined.append(line)
    return joined


def _with_ticks_in_boxes(glyphs: list[Glyph]) -> list[Glyph]:
    """The glyphs, with a mark that is printed over an empty box as a ticked box."""
    boxes = [glyph for glyph in glyphs if glyph.text in (UNTICKED, "□")][:_MOST_SHAPES]
    bands, marks = _Bands([glyph for glyph in glyphs if boxes and glyph.text in _MARKS]), set()
    for box in boxes:
        if inside := {mark for mark in bands.beside(box.box) if box.box.holds(*mark.centre)}:
            box.text = TICKED
            marks |= inside
    return [glyph for glyph in glyphs if glyph not in marks]


class _Bands:
    """The visible upright glyphs, indexed by their height on the page."""

    def __init__(self, glyphs: Sequence[Glyph]) -> None:
        self._bands: dict[int, list[Glyph]] = defaultdict(list)
        for glyph in glyphs:
            if glyph.text.strip() and not glyph.turns:
                self._bands[int(glyph.centre[1] // _BAND)].append(glyph)

    def beside(self, box: Box) -> list[Glyph]:
        """The glyphs on the line of the box's top, from left to right."""
        return sorted(self._between(box.top - 1, min(box.bottom + 1, box.top + 22)), key=_left)

    def above(self, box: Box) -> Glyph | None:
        """The last glyph of the label that stands over the box."""
        over = [g for g in self._between(box.top - 30, box.top) if g.box.left < box.right]
        return max(over, key=lambda glyph: (round(glyph.baseline), glyph.box.left), default=None)

    def _between(self, top: float, bottom: float) -> Iterator[Glyph]:
        for band in range(int(top // _BAND), int(bottom // _BAND) + 1):
            yield from (
                g for g in self._bands.get(band, [])[:_MOST_SHAPES] if top <= g.centre[1] <= bottom
            )


def _left(glyph: Glyph) -> float:
    return glyph.box.left


def _is_small(box: Box) -> bool:
    return 2 < max(box.width, box.height) <= _SIDES[1]


def _is_under(glyph: Glyph, value: Glyph) -> bool:
    """Whether the glyph is a printed box, mark or line that the value stands in for."""
    is_blank = glyph.text in "_.☐□○" or (value.text == TICKED and glyph.text in _MARKS)
    return is_blank and value.box.holds(*glyph.centre)


def _in_line_with(value: Glyph, label: Glyph) -> Glyph:
    box = value.box._replace(top=label.box.top, bottom=label.box.bottom)
    if value.text not in (TICKED, UNTICKED):
        box = box._replace(right=min(box.right, box.left + len(value.text) * label.size / 2))
    is_named = label.text.isalpha() and label.box.left < box.left and not SURE_BOX.match(value.text)
    if is_named:  # It follows its label at once, as in "Name: Jane".
        box = box._replace(left=label.box.right)
    text = f"{':' * is_named} {value.text} "
    return replace(value, text=text, box=box, baseline=label.baseline, font=label.font)


def _in_type_of(value: Glyph, label: Glyph) -> Glyph:
    """A value under its label, moved up to follow it."""
    right = label.box.right + value.box.width
    text = ":" * label.text.isalnum() + f" {value.text}"
    return replace(label, text=text, box=label.box._replace(left=label.box.right, right=right))


def _drawn_boxes(small: list[Shape], bands: _Bands) -> Iterator[Glyph]:
    """The small squares and circles beside text. With no tick among them, they are bullets."""
    shapes = sorted(((Box.of(shape), shape) for shape in small), key=lambda pair: -pair[0].width)
    boxes: list[Glyph] = []
    for box, shape in shapes:
        if outer := next((known for known in boxes if known.box.holds(*box.centre)), None):
            if box.width < 0.85 * outer.box.width or _is_stroke(shape):
                outer.text = TICKED
        elif _is_box(box, shape) and (row := bands.beside(box)):
            inside = [glyph.text for glyph in row if box.holds(*glyph.centre)]
            if set(inside) <= _MARKS and len(inside) < len(row):
                boxes.append(Glyph.placed(TICKED if inside else UNTICKED, box))
    if {box.text for box in boxes} == {TICKED, UNTICKED} or _are_ticks(boxes, small):
        yield from boxes


def _is_box(box: Box, shape: Shape) -> bool:
    return box.width >= _SIDES[0] and abs(box.width - box.height) < 1.5 and not _is_stroke(shape)


def _is_stroke(shape: Shape) -> bool:
    """Whether the shape is a tick or a stroke of a cross, and not an outline."""
    return shape["object_type"] != "rect" and len(shape["pts"]) < 4


def _are_ticks(boxes: list[Glyph], small: list[Shape]) -> bool:
    return all(box.text == TICKED for box in boxes) and any(map(_is_stroke, small))
