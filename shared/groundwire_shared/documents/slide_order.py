"""The order in which a slide's shapes are read: by rows, unless they form labelled columns."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

_ROW_HEIGHT = 250_000
"""Shapes whose tops are nearer than this are side by side. In EMU: an inch has 914,400."""
_LONGEST_LABEL = 60


def in_reading_order(shapes: Iterable[Any]) -> Iterator[tuple[Any, bool]]:
    """Each shape, and whether it is the label of the one that follows."""
    ordered = sorted(shapes, key=lambda shape: (_row_of(shape), shape.left or 0))
    rows = [list(row) for _, row in groupby(ordered, _row_of)][::-1]
    while rows:
        row = rows.pop()
        if rows and _are_labels_of(row, rows[-1]):
            for label, column in zip(row, rows.pop(), strict=True):
                yield from ((label, True), (column, False))
        else:
            yield from ((shape, False) for shape in row)


def _row_of(shape: Any) -> int:
    return int(shape.top or 0) // _ROW_HEIGHT


def _are_labels_of(above: Sequence[Any], below: Sequence[Any]) -> bool:
    """Whether short lines each stand over a list. Over other short lines, they are a grid's row."""
    if not len(above) == len(below) > 1:
        return False
    is_list = (len(_lines(shape)) > 1 or shape.is_placeholder for shape in below)
    return any(is_list) and all(map(_is_label_of, above, below))


def _is_label_of(label: Any, column: Any) -> bool:
    left, lines = column.left or 0, _lines(label)
    is_over = left <= (label.left or 0) + (label.width or 0) // 2 <= left + (column.width or 0)
    return is_over and len(lines) == 1 and len(lines[0]) <= _LONGEST_LABEL


def _lines(shape: Any) -> list[str]:
    text = shape.text_frame.text if shape.has_text_frame else ""
    return [line for line in text.splitlines() if line.strip()]
