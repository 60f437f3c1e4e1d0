"""Joins wrapped lines into paragraphs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from groundwire_contracts.internal.chunks import PAGE_BREAK
from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.wording import WORDING
from groundwire_shared.text.tick_boxes import SURE_BOX

BULLET = re.compile(r"[•●○◦▪■□‣∙·➢►✓\ufffd](?![\ufffd]) ?(?=\S)|[-–*] (?=\S)|o (?=[A-Z])")
STEP = re.compile(r"(\d{1,3})[.)](?: |(?=[A-Z][a-z]))")
LETTER = re.compile(r"\(?[a-z]\) ")
_OPENS_ITEM = re.compile(
    rf"{BULLET.pattern}|{STEP.pattern}|{LETTER.pattern}|{WORDING.step_labels.pattern} \d+ ?[:.]"
)
_ENDS_SENTENCE = re.compile(r"[.!?:][\"”’)» ]*$")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN_WORD = re.compile(r"([\w-]*[^\W\d_])[-‐]$")
_NEARBY = 4


@dataclass
class Paragraph:
    """The lines of one paragraph, which may span pages."""

    lines: list[PdfLine] = field(default_factory=list)
    pages: list[int] = field(default_factory=list)
    """The page of each line, from 0."""

    def text(self, words: set[str]) -> str:
        """The lines joined, with hyphenation undone and a page break at each new page."""
        parts = [self.lines[0].text]
        for at, line in enumerate(self.lines[1:], start=1):
            separator, text = " ", line.text
            page_breaks = PAGE_BREAK * (self.pages[at] - self.pages[at - 1])
            if re.search(r"\w[-‐]$", parts[-1][-2:]):
                separator = ""
                if _is_hyphenation(parts[-1], text, words):
                    parts[-1] = parts[-1][:-1]
                if page_breaks:  # The page turns after the word, not inside it.
                    end, _, rest = text.partition(" ")
                    text, page_breaks = f"{end} {page_breaks}{rest}", ""
            # The space stays, since tokenizers delete a form feed.
            parts.append(f"{separator}{page_breaks}{text}")
        return "".join(parts)


def whole_words(lines: Iterable[PdfLine]) -> set[str]:
    """The document's unbroken words, which tell a compound from a word split by a line break."""
    words: set[str] = set()
    broken = False
    for line in lines:
        found = _WORD.findall(line.text.lower())
        breaks = line.text.endswith(("-", "‐"))
        words.update(found[broken : len(found) - breaks])
        broken = breaks
    return words


def paragraphs_of(pages: Sequence[list[PdfLine]]) -> Iterator[Paragraph]:
    current, right_edge = Paragraph(), 0.0
    for page, lines in enumerate(pages):
        for at, line in enumerate(lines):
            if current.lines and not _continues_paragraph(current, line, page, right_edge):
                yield current
                current = Paragraph()
            current.lines.append(line)
            current.pages.append(page)
            nearby = lines[max(0, at - _NEARBY) : at + _NEARBY + 1]
            column = (o for o in nearby if abs(o.left - line.left) < 4 * line.size and not o.grid)
            right_edge = max((other.right for other in column), default=line.right)
    if current.lines:
        yield current


def _continues_paragraph(paragraph: Paragraph, line: PdfLine, page: int, right_edge: float) -> bool:
    above, text = paragraph.lines[-1], line.text
    if above.grid or line.grid or abs(above.size - line.size) > 0.6 or _OPENS_ITEM.match(text):
        return False
    if above.turns != line.turns or (
        SURE_BOX.search(f"{above.text} {text}") and not text[0].islower()
    ):
        return False
    ended = _ENDS_SENTENCE.search(above.text)
    mid_sentence = not ended and text[:1].islower()
    first_word = (line.right - line.left) * (text + " ").index(" ") / max(1, len(text))
    full = above.right + first_word + line.size > right_edge and len(above.text) > 20
    is_item = _OPENS_ITEM.match(paragraph.lines[0].text)
    if page != paragraph.pages[-1] or line.top < above.top:  # a new page or column
        alike = not is_item and len(above.text) > 40 and line.font == above.font
        return mid_sentence or (full and not ended and alike)
    gap = (line.top - above.bottom) / max(line.size, 1)
    if not line.overlaps(above) or gap > (1.6 if mid_sentence else 0.7):
        return False
    if is_item:  # Its further lines hang under its text.
        return mid_sentence or line.left > paragraph.lines[0].left + 1
    if ended and line.left - above.left > 0.8 * line.size:
        return False
    return mid_sentence or full


def _is_hyphenation(before: str, after: str, words: set[str]) -> bool:
    head, tail = _BROKEN_WORD.search(before[-60:]), _WORD.match(after)
    if not head or not tail or (after[0].isupper() and not head[1].isupper()):
        return False
    first, second = head[1].lower(), tail[0].lower()
    if first + second in words:
        return True
    compound = f"{first}-{second}" in words or "-" in first + second or {first, second} <= words
    return not compound and not head[1].isupper()
