"""Groups characters into lines, in the order in which they were drawn."""

import re
import unicodedata
from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from groundwire_shared.documents.pdf.glyphs import Glyph
from groundwire_shared.documents.runs import Run, Setting, joined
from groundwire_shared.documents.tables import Cell

# In units of the font's size.
_WORD_GAP = 0.15
_COLUMN_GAP = 1.0
_LONGEST_LINE = 1000
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_LOOSE_ACCENT = re.compile(r"([´¨ˆ˜¸])([^\W\d_])")  # TeX's older fonts draw them apart.
_COMBINING = dict(zip("´¨ˆ˜¸", "\u0301\u0308\u0302\u0303\u0327", strict=True))
_UNMAPPED = re.compile(r"\(cid:\d+\)|[\x00-\x1f\ud800-\udfff\ue000-\uf8ff]")
_SYMBOL_FONT = str.maketrans("\uf0b0\uf0b1\uf06d\uf057\uf0a3\uf0b3\xad", "°±µΩ≤≥-")


class Segment(NamedTuple):
    """A part of a line that has no wide gap in it."""

    left: float
    right: float
    text: str


@dataclass(frozen=True, slots=True)
class PdfLine:
    """A line of text with its position on the page, or a whole table if it has a `grid`."""

    segments: tuple[Segment, ...]
    top: float
    bottom: float
    size: float
    font: str = ""
    """The line's font, or an empty string if it has several."""
    grid: tuple[tuple[Cell, ...], ...] = ()
    columns: tuple[tuple[float, float], ...] = ()
    """The left and right edge of each column of the grid."""
    turns: int = 0
    """The quarter turns of the page that make the line upright, as it is measured here."""

    @property
    def text(self) -> str:
        return " ".join(segment.text for segment in self.segments)

    @property
    def left(self) -> float:
        return self.segments[0].left

    @property
    def right(self) -> float:
        return self.segments[-1].right

    def overlaps(self, other: "PdfLine") -> bool:
        return self.left < other.right and other.left < self.right


def lines_of(glyphs: Iterable[Glyph]) -> Iterator[PdfLine]:
    """The lines that have text which is not struck out."""
    return (line for line in map(_line, _grouped(glyphs)) if line.text.strip())


def _grouped(glyphs: Iterable[Glyph]) -> Iterator[list[Glyph]]:
    line: list[Glyph] = []
    largest = None
    for glyph in glyphs:
        if largest and not _same_line(largest, line[-1], glyph):
            if _is_drawn_late(glyph, line, largest):
                insort(line, glyph, key=lambda own: own.box.left)
                continue
            yield line
            line, largest = [], None
        if line or glyph.text.strip():
            largest = largest if largest and largest.size > glyph.size else glyph
            line.append(glyph)
    if line:
        yield line


def _same_line(largest: Glyph, last: Glyph, new: Glyph) -> bool:
    return _is_level(largest, new) and new.box.left > last.box.left - largest.size


def _is_level(one: Glyph, other: Glyph) -> bool:
    overlap = min(one.box.bottom, other.box.bottom) - max(one.box.top, other.box.top)
    return one.turns == other.turns and overlap > 0.4 * min(one.size, other.size)


def _is_drawn_late(glyph: Glyph, line: list[Glyph], largest: Glyph) -> bool:
    """Whether it is a symbol of the line. LibreOffice draws those from another font last."""
    is_symbol = not glyph.text.isascii() and glyph.font != line[-1].font
    is_inside = glyph.box.left > line[0].box.left - 2 * glyph.size and len(line) < _LONGEST_LINE
    return is_symbol and is_inside and _is_level(largest, glyph)


def _line(glyphs: list[Glyph]) -> PdfLine:
    visible = [glyph for glyph in glyphs if glyph.text.strip()]
    size = Counter(round(glyph.size, 1) for glyph in visible).most_common(1)[0][0]
    fonts = {glyph.font for glyph in visible if glyph.text.isalnum()}
    top, bottom = min(g.box.top for g in visible), max(g.box.bottom for g in visible)
    font = fonts.pop() if len(fonts) == 1 else ""
    return PdfLine(tuple(_segments(glyphs)), top, bottom, size, font, turns=glyphs[0].turns)


def _segments(glyphs: list[Glyph]) -> Iterator[Segment]:
    first = last = glyphs[0]
    # A footnote starts with its mark, which is then measured against the text after it.
    base = max(glyphs[:4], key=lambda glyph: glyph.size * bool(glyph.text.strip()))
    runs: list[Run] = []
    for new in glyphs:
        if not new.text.strip():
            runs.append(Run(" "))
            continue
        gap = (new.box.left - last.box.right) / max(new.size, last.size, 1)
        if gap > _COLUMN_GAP:
            yield Segment(first.box.left, last.box.right, _cleaned(joined(runs)))
            first, base, runs = new, new, []
        elif gap > _WORD_GAP:
            runs.append(Run(" "))
        setting = _setting(new, base)
        runs.append(Run(new.text, "struck" if new.is_struck else setting))
        last, base = new, new if setting == "plain" else base
    yield Segment(first.box.left, last.box.right, _cleaned(joined(runs)))


def _setting(glyph: Glyph, base: Glyph) -> Setting:
    shift = (base.baseline - glyph.baseline) / max(base.size, 1)
    if glyph.size > 0.92 * base.size:
        return "raised" if shift > 0.25 and glyph.text.isdecimal() else "plain"
    # Text that is moved by its "rise" keeps its baseline, so only its box tells.
    lift = (base.box.bottom - glyph.box.bottom) / max(base.size, 1)
    if shift > 0.15 or lift > 0.25:
        return "raised"
    return "lowered" if shift < -0.05 or lift < -0.05 else "plain"


def _cleaned(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _LOOSE_ACCENT.sub(lambda found: found[2].replace("ı", "i") + _COMBINING[found[1]], text)
    text = _UNMAPPED.sub("\ufffd", text.translate(_SYMBOL_FONT))
    return " ".join(
        unicodedata.normalize("NFC", re.sub(r"[\U000f0000-\U0010ffff]", "", text)).split()
    )
