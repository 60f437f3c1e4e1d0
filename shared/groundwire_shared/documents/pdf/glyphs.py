"""A page's characters, each placed as if the page were turned to make its text upright."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from pdfplumber.page import Page

from groundwire_shared.documents.symbols import in_unicode

Shape = dict[str, Any]
"""An object of a page, as pdfplumber gives it."""


class Box(NamedTuple):
    """A rectangle, measured from the top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, shape: Shape) -> "Box":
        return cls(shape["x0"], shape["top"], shape["x1"], shape["bottom"])

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def upright(self, turns: int, page: "Box") -> "Box":
        """The box on the page turned clockwise by quarter turns."""
        box, height, width = self, page.height, page.width
        for _ in range(turns):
            box = Box(height - box.bottom, box.left, height - box.top, box.right)
            height, width = width, height
        return box


@dataclass(slots=True, eq=False)
class Glyph:
    """A character, or a whole value of a form."""

    text: str
    box: Box
    """Its place once the page is turned."""
    centre: tuple[float, float]
    """Its place on the page as it is."""
    baseline: float
    turns: int = 0
    """The quarter turns, clockwise, that make it upright."""
    font: str = ""
    is_struck: bool = False

    @classmethod
    def placed(cls, text: str, box: Box) -> "Glyph":
        """Upright text that the page does not draw as characters."""
        return cls(text, box, box.centre, box.bottom - box.height / 5)

    @property
    def size(self) -> float:
        return self.box.height


def glyphs_of(page: Page) -> Iterator[Glyph]:
    frame = Box(*page.bbox)
    # Bold is sometimes made by drawing a letter twice.
    for shape in {(c["text"], round(c["x0"]), round(c["top"])): c for c in page.chars}.values():
        across, up, _, _, x, y = shape["matrix"]
        turns = (0 if across >= 0 else 2) if abs(across) >= abs(up) else 1 if up > 0 else 3
        box, y = Box.of(shape), shape["bottom"] + shape["y0"] - y
        baseline = Box(x, y, x, y).upright(turns, frame).top
        font = str(shape["fontname"]).rpartition("+")[2]
        text = in_unicode(shape["text"], font) if len(shape["text"]) == 1 else shape["text"]
        yield Glyph(text, box.upright(turns, frame), box.centre, baseline, turns, font)
