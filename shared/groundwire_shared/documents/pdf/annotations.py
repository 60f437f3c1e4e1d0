"""What a PDF keeps beside a page's content: the values of form fields, and strike-outs."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pdfminer.pdftypes import resolve1
from pdfminer.psparser import PSLiteral
from pdfminer.utils import apply_matrix_pt, decode_text
from pdfplumber.page import Page

from groundwire_shared.documents.pdf.glyphs import Box, Glyph, Shape
from groundwire_shared.text.tick_boxes import TICKED, UNTICKED

_MOST = 1000
_DEEPEST = 10
_LONGEST_VALUE = 5000
_HIDDEN, _PASSWORD, _PUSH_BUTTON = 1 << 1, 1 << 13, 1 << 16


def field_values(page: Page) -> Iterator[Glyph]:
    """The value of each field that has one, at the field's place."""
    for widget in _annotations(page, "Widget"):
        flags, corners = _inherited(widget, "Ff"), _numbers(widget.get("Rect"))
        if len(corners) != 4 or (isinstance(flags, int) and flags & (_PASSWORD | _PUSH_BUTTON)):
            continue
        value = _text(_inherited(widget, "V"))
        if _text(_inherited(widget, "FT")) == "Btn":
            value = TICKED if _is_on(widget, value) else UNTICKED
        elif isinstance(options := _inherited(widget, "Opt"), list):
            pairs = (pair for pair in map(resolve1, options[:_MOST]) if isinstance(pair, list))
            value = next((_text(p[-1]) for p in pairs if p and _text(p[0]) == value), value)
        if value.strip():
            yield Glyph.placed(value[:_LONGEST_VALUE], _on_page(corners, page))


def strike_outs(page: Page) -> Iterator[Box]:
    """The line that each strike-out draws through each line of its text."""
    for annotation in _annotations(page, "StrikeOut"):
        points = _numbers(annotation.get("QuadPoints"))
        quads = [points[at : at + 8] for at in range(0, len(points) - 7, 8)]
        for corners in quads or [_numbers(annotation.get("Rect"))]:
            if len(corners) >= 4:
                box = _on_page(corners, page)
                yield box._replace(top=box.centre[1], bottom=box.centre[1])


def _annotations(page: Page, subtype: str) -> Iterator[Shape]:
    listed = resolve1(page.page_obj.annots)
    for found in islice(map(resolve1, listed if isinstance(listed, list) else ()), _MOST):
        if isinstance(found, dict) and _text(found.get("Subtype")) == subtype:
            flags = resolve1(found.get("F"))
            if not (isinstance(flags, int) and flags & _HIDDEN):
                yield found


def _is_on(widget: Shape, value: str) -> bool:
    """Whether a box is ticked. The buttons of a group share a value, which names one's state."""
    if state := _text(widget.get("AS")):
        return state != "Off"
    looks = resolve1(widget.get("AP"))
    states = resolve1(looks.get("N")) if isinstance(looks, dict) else None
    return value not in ("", "Off") and (not isinstance(states, dict) or value in states)


def _inherited(field: Any, key: str) -> Any:
    for _ in range(_DEEPEST):
        if not isinstance(field, dict):
            break
        if key in field:
            return resolve1(field[key])
        field = resolve1(field.get("Parent"))
    return None


def _text(value: object) -> str:
    match resolve1(value):
        case bytes() as data:
            return decode_text(data)
        case PSLiteral(name=name):
            return name if isinstance(name, str) else decode_text(name)
        case list() as chosen:
            return ", ".join(decode_text(each) for each in chosen if isinstance(each, bytes))
    return ""


def _numbers(value: object) -> list[float]:
    listed = resolve1(value)
    numbers = map(resolve1, listed[: 8 * _MOST] if isinstance(listed, list) else ())
    return [number for number in numbers if isinstance(number, int | float)]


def _on_page(corners: list[float], page: Page) -> Box:
    """The box around points in the file's coordinates, which start at the unturned bottom left."""
    left, bottom, right, top = page.page_obj.mediabox
    matrix = {
        90: (0, -1, 1, 0, -bottom, right),
        180: (-1, 0, 0, -1, right, top),
        270: (0, 1, -1, 0, top, -left),
    }.get(page.rotation, (1, 0, 0, 1, -left, -bottom))
    points = zip(corners[::2], corners[1::2], strict=False)
    xs, ys = zip(*(apply_matrix_pt(matrix, point) for point in points), strict=True)
    x, y = page.bbox[0], page.bbox[3]
    return Box(x + min(xs), y - max(ys), x + max(xs), y - min(ys))
