"""Characters to lines, in the order in which they were drawn."""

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


class Run(NamedTuple):
    """Text with no wide gap in it."""

    left: float
    right: float
    text: str


@dataclass(frozen=True, slots=True)
class Line:
    """Or a whole table, if it has a grid."""

    runs: tuple[Run, ...]
    top: float
    bottom: float
    size: float
    font: str = ""
    """Empty if there are several."""
    grid: tuple[tuple[Cell, ...], ...] = ()

    @property
    def text(self) -> str:
        return " ".join(run.text for run in self.runs)

    @property
    def left(self) -> float:
        return self.runs[0].left

    @property
    def right(self) -> float:
        return self.runs[-1].right

    def overlaps(self, other: "Line") -> bool:
        return self.left < other.right and other.left < self.right


def lines_of(characters: Iterable[Character]) -> Iterator[Line]:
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


def _line(characters: list[Character]) -> Line:
    inked = [character for character in characters if character["text"].strip()]
    sizes = Counter(round(c["size"] if c["upright"] else c["width"], 1) for c in inked)
    size = sizes.most_common(1)[0][0]
    fonts = {str(c["fontname"]).rpartition("+")[2] for c in inked if c["text"].isalnum()}
    top, bottom = min(c["top"] for c in inked), max(c["bottom"] for c in inked)
    return Line(tuple(_runs(characters)), top, bottom, size, fonts.pop() if len(fonts) == 1 else "")


def _runs(characters: list[Character]) -> Iterator[Run]:
    first = last = base = characters[0]
    parts: list[str] = []
    for new in characters:
        if not new["text"].strip():
            parts.append(" ")
            continue
        gap = (new["x0"] - last["x1"]) / max(new["size"], last["size"], 1)
        if gap > _COLUMN_GAP:
            yield Run(first["x0"], last["x1"], _cleaned("".join(parts)))
            first, parts = new, []
        elif gap > _WORD_GAP:
            parts.append(" ")
        small = new["upright"] and new["size"] < 0.85 * base["size"]
        raised = small and new["bottom"] < base["bottom"] - 0.25 * base["size"]
        parts.append(superscript(new["text"]) if raised else new["text"])
        last, base = new, base if raised else new
    yield Run(first["x0"], last["x1"], _cleaned("".join(parts)))


def _cleaned(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _LOOSE_ACCENT.sub(lambda found: found[2].replace("ı", "i") + _COMBINING[found[1]], text)
    text = _UNMAPPED.sub("\ufffd", text.translate(_SYMBOL_FONT))
    return " ".join(
        unicodedata.normalize("NFC", re.sub(r"[\U000f0000-\U0010ffff]", "", text)).split()
    )
