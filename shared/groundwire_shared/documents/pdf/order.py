"""Reading order.

Programs draw text in the order in which it is read, columns included, which is surer than any
geometry. The exception is what floats, such as a text box: it is drawn last, and moved up here.
"""

from groundwire_shared.documents.pdf.lines import PdfLine, Segment

_BREAK = 2.5
"""A gap that could hold something else, in units of the font's size."""
_MOST_BLOCKS = 500


def in_reading_order(lines: list[PdfLine]) -> list[PdfLine]:
    """The lines in order. Those that are turned alike stay together, such as a sideways table's."""
    return [
        line
        for turns in dict.fromkeys(line.turns for line in lines)
        for line in _ordered([line for line in lines if line.turns == turns])
    ]


def _ordered(lines: list[PdfLine]) -> list[PdfLine]:
    blocks = _blocks(lines)
    if len(blocks) > _MOST_BLOCKS:  # a map or a drawing
        return lines
    placed: list[tuple[PdfLine, list[PdfLine]]] = []
    for block in blocks:
        box = _box(block)
        below = [other.top >= box.bottom - 1 for other, _ in placed]
        under = (n for n, (other, _) in enumerate(placed) if below[n] and other.overlaps(box))
        at = next(under, len(placed))
        while 0 < at < len(placed) and below[at - 1]:
            at -= 1
        placed.insert(at, (box, block))
    return [line for _, block in placed for line in block]


def _blocks(lines: list[PdfLine]) -> list[list[PdfLine]]:
    blocks: list[list[PdfLine]] = []
    for line in lines:
        above = blocks[-1][-1] if blocks else None
        if above and above.top < line.top < above.bottom + _BREAK * min(above.size, line.size):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _box(block: list[PdfLine]) -> PdfLine:
    extent = Segment(min(line.left for line in block), max(line.right for line in block), "")
    return PdfLine((extent,), block[0].top, block[-1].bottom, 0)
