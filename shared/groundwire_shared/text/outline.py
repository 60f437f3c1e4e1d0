"""A document as whole pieces: sections' headings, paragraphs, list items, tables and code.

`layout` gives the statements that are checked, without their markers. This gives what must not
be cut apart, markers included, and knows the headings that only documents have.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from groundwire_shared.text.layout import FENCE, LINE, MARKER, TABLE_RULE
from groundwire_shared.text.markup import (
    LONGEST_LABEL,
    blank_markup,
    front_matter,
    label,
    readable_size,
)

Kind = Literal["heading", "paragraph", "item", "step", "table", "code", "hidden"]

_MARGIN = re.compile(r"[\s>]*+")
_RULE = re.compile(r"(?:[-*_=] *+){3,}+$")
_UNDERLINE = re.compile(r"={3,}+$|-{3,}+$")
_HTML_HEADING = re.compile(r"<h([1-6])\b.*</h\1>$", re.IGNORECASE)
_LETTER = re.compile(r"\(?([A-Za-z])\) ")
_HIDDEN = {"<!--": "-->", "<script": "</script>", "<style": "</style>", "<del>": "</del>"}


@dataclass(frozen=True, slots=True)
class Piece:
    """A part of a document that must not be cut apart."""

    kind: Kind
    start: int  # of its first line, margin included
    end: int
    size: int  # how many readable characters it has
    indent: int  # the width of its margin, quotation marks included
    number: int = 0  # a heading's level, or a step's number
    label: str = ""  # a heading's plain text


class _Lines:
    """A cursor over lines. `line` is the current one and `following` the next, both stripped."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._lines = LINE.finditer(text, len(front_matter(text)))
        self._next = next(self._lines, None)
        self.start, self.raw, self.line = 0, "", ""
        self.advance()

    def advance(self) -> None:
        self.end_above = self.start + len(self.raw.rstrip()) if self.line else self.start
        current, self._next = self._next, next(self._lines, None)
        self.start, self.raw = (current.start(), current[0]) if current else (len(self.text), "")
        self.line = self.raw.strip()
        self.following = self._next[0].strip() if self._next else ""

    def skip_while(self, condition: Callable[[], object]) -> None:
        while self.raw and condition():
            self.advance()

    @property
    def at_table(self) -> bool:
        return "|" in self.line and bool(TABLE_RULE.match(self.following))

    @property
    def goes_on(self) -> bool:
        """Whether the line belongs to the paragraph or the item above it."""
        marker = MARKER.match(self.line)
        if not marker or marker.lastgroup or marker.end() == len(self.line):
            return False
        opens = self.line.startswith(("```", "~~~", "!!! ", *_HIDDEN)) or self.at_table
        return not (opens or _RULE.match(self.line) or _HTML_HEADING.match(self.line))


def read_outline(text: str) -> Iterator[Piece]:
    """Every piece after the front matter, in order. Only blank lines lie between them."""
    lines = _Lines(text)
    last_closing = {opening: text.rfind(closing) for opening, closing in _HIDDEN.items()}
    while lines.raw:
        start, margin = lines.start, _MARGIN.match(lines.raw)
        if not margin or margin.end() == len(lines.raw):
            lines.advance()
            continue
        indent = len(margin[0].replace("\f", "").expandtabs(4))
        kind, number, heading = _read_piece(lines, indent, last_closing)
        raw = text[start : lines.end_above]
        size = readable_size(raw if kind == "code" else blank_markup(raw)) * (kind != "hidden")
        yield Piece(kind, start, lines.end_above, size, indent, number, heading)


def has_text(text: str) -> bool:
    return any(piece.size for piece in read_outline(text))


def _read_piece(lines: _Lines, indent: int, last_closing: dict[str, int]) -> tuple[Kind, int, str]:
    """Moves the cursor past one piece."""
    line, marker = lines.line, MARKER.match(lines.line)
    assert marker  # every part of the pattern is optional
    if fence := FENCE.match(line[:LONGEST_LABEL]):
        lines.advance()
        lines.skip_while(lambda: not lines.line.startswith(fence[1]))
        lines.advance()
        return "code", 0, ""
    for opening, closing in _HIDDEN.items():
        if line.startswith(opening) and last_closing[opening] > lines.start:
            end = lines.text.index(closing, lines.start) + len(closing)
            while lines.start + len(lines.raw) < end:
                lines.advance()
            followed = lines.text[end : lines.start + len(lines.raw)].strip()
            lines.advance()
            return "paragraph" if followed else "hidden", 0, ""
    if lines.at_table:
        lines.skip_while(lambda: "|" in lines.line)
        return "table", 0, ""
    if indent < 4 and len(line) <= 4 * LONGEST_LABEL and (heading := _heading(lines, marker)):
        return "heading", *heading
    lines.advance()
    if _RULE.match(line):
        return "hidden", 0, ""
    lines.skip_while(lambda: lines.goes_on)
    if marker["step"]:
        return "step", int(re.sub(r"\D", "", marker["step"])), ""
    if marker["item"] and (letter := _LETTER.match(line, marker.end())):
        return "step", ord(letter[1].lower()) - ord("a") + 1, ""
    return "item" if marker["item"] else "paragraph", 0, ""


def _heading(lines: _Lines, marker: re.Match[str]) -> tuple[int, str] | None:
    """The level and the label of the heading at the cursor, which then moves past it."""
    line, underlined = lines.line, False
    if marker["heading"]:
        level, line = marker["heading"].count("#"), line[marker.end() :]
    elif tag := _HTML_HEADING.match(line):
        level = int(tag[1])
    elif _UNDERLINE.match(lines.following) and not marker["item"] and line[-1] not in ".|":
        level, underlined = 1 if lines.following[0] == "=" else 2, True
    else:
        return None
    name = label(line)
    if lines.line[0] == ">" or not readable_size(name) or len(name) >= LONGEST_LABEL:
        return None
    for _ in range(1 + underlined):
        lines.advance()
    return level, name
