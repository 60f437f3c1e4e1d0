"""Reads a scanned page with RapidOCR, which the extra `ocr` installs together with its models."""

import threading
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple

import pypdfium2

from groundwire_shared.documents.pdf.glyphs import Box, Glyph
from groundwire_shared.documents.pdf.lines import PdfLine, lines_of

MOST_PAGES = 500
_LONGEST_SIDE = 2000
"""In pixels, whatever the page's size. It is about 170 to the inch on A4."""
_LEAST_CONFIDENCE = 0.8
_LOCK = threading.Lock()
"""PDFium serves one thread at a time."""


class Recognised(NamedTuple):
    """A line or a cell of a scanned page."""

    text: str
    box: Box
    confidence: float


def is_installed() -> bool:
    return find_spec("rapidocr") is not None


def scanned_lines(data: bytes, page_index: int) -> tuple[list[PdfLine], bool]:
    """The lines of a page, and whether all text that was seen on it could be made out."""
    with _LOCK, pypdfium2.PdfDocument(data) as document:
        page = document[page_index]
        scale = _LONGEST_SIDE / max(page.get_size())
        picture = page.render(scale=scale).to_pil().convert("RGB")
        found = recognise(picture)
        if 2 * sum(part.box.height > 1.5 * part.box.width for part in found) > len(found):
            turned = (recognise(picture.rotate(angle, expand=True)) for angle in (-90, 90))
            found = max(turned, key=lambda parts: sum(p.confidence * len(p.text) for p in parts))
    sure = [part for part in found if part.confidence >= _LEAST_CONFIDENCE and part.text.strip()]
    return list(lines_of(_glyphs(sure, scale))), bool(sure) and len(sure) == len(found)


def recognise(picture: Any) -> list[Recognised]:
    result = _engine()(picture)
    if not getattr(result, "txts", None):
        return []
    return [
        Recognised(text, Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()), score)
        for text, corners, score in zip(result.txts, result.boxes, result.scores, strict=True)
    ]


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.text_score": 0.0,  # Doubtful text is counted here, and not silently dropped.
            "Global.use_cls": False,  # It turns single lines, and would hide which way is up.
            "EngineConfig.onnxruntime.intra_op_num_threads": 2,
        }
    )


def _glyphs(parts: list[Recognised], scale: float) -> Iterator[Glyph]:
    """The parts row by row, in points. They get one size, since a box's height tells little."""
    rows: list[list[Recognised]] = []
    for part in sorted(parts, key=lambda part: part.box.centre[1]):
        if rows and part.box.centre[1] - rows[-1][0].box.centre[1] < rows[-1][0].box.height / 2:
            rows[-1].append(part)
        else:
            rows.append([part])
    half = sorted(part.box.height for part in parts)[len(parts) // 2] * 0.4 if parts else 0
    for row in rows:
        y = row[0].box.centre[1]
        for text, box, _ in sorted(row, key=lambda part: part.box.left):
            edges = (box.left, y - half, box.right, y + half)
            yield Glyph.placed(f"{text} ", Box(*(edge / scale for edge in edges)))
