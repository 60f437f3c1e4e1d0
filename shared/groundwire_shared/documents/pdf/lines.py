"""Groups characters into lines, in the order in which they were drawn."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from groundwire_shared.documents.tables import Cell
from groundwire_shared.documents.typography import superscript

Character = dict[str, Any]

# In units of the font's size.
_WORD_GAP = 0.15
_COLUMN_GAP = 1.0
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


def lines_of(characters: Iterable[Character]) -> Iterator[PdfLine]:
    line: list[Character] = []
    largest: Character = {}
    for character in characters:
        if line and not _same_line(largest, line[-1], character):
            yield _line(line)
            line = []
        if line or character["text"].strip():
            if not line or character["size"] >= largest["size"]:
                largest = character
            line.append(character)
    if line:
        yield _line(line)


def _same_line(largest: Character, last: Character, new: Character) -> bool:
    if not last["upright"] and not new["upright"]:
        return bool(abs(new["x0"] - last["x0"]) < last["width"] / 2)
    overlap = min(largest["bottom"], new["bottom"]) - max(largest["top"], new["top"])
    height = min(largest["size"], new["size"])
    return bool(overlap > 0.4 * height and new["x0"] > last["x0"] - largest["size"])


def _line(characters: list[Character]) -> PdfLine:
    visible = [character for character in characters if character["text"].strip()]
    sizes = Counter(round(c["size"] if c["upright"] else c["width"], 1) for c in visible)
    size = sizes.most_common(1)[0][0]
    fonts = {str(c["fontname"]).rpartition("+")[2] for c in visible if c["text"].isalnum()}
    top, bottom = min(c["top"] for c in visible), max(c["bottom"] for c in visible)
    font = fonts.pop() if len(fonts) == 1 else ""
    return PdfLine(tuple(_segments(characters)), top, bottom, size, font)


def _segments(characters: list[Character]) -> Iterator[Segment]:
    first = last = base = characters[0]
    parts: list[str] = []
    for new in characters:
        if not new["text"].strip():
            parts.append(" ")
            continue
        gap = (new["x0"] - last["x1"]) / max(new["size"], last["size"], 1)
        if gap > _COLUMN_GAP:
            yield Segment(first["x0"], last["x1"], _cleaned("".join(parts)))
            first, parts = new, []
        elif gap > _WORD_GAP:
            parts.append(" ")
        small = new["upright"] and new["size"] < 0.85 * base["size"]
        raised = small and new["bottom"] < base["bottom"] - 0.25 * base["size"]
        parts.append(superscript(new["text"]) if raised else new["text"])
        last, base = new, base if raised else new
    yield Segment(first["x0"], last["x1"], _cleaned("".join(parts)))


def _cleaned(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _LOOSE_ACCENT.sub(lambda found: found[2].replace("ı", "i") + _COMBINING[found[1]], text)
    text = _UNMAPPED.sub("\ufffd", text.translate(_SYMBOL_FONT))
    return " ".join(
        unicodedata.normalize("NFC", re.sub(r"[\U000f0000-\U0010ffff]", "", text)).split()
    )
