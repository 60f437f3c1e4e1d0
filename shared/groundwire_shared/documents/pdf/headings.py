"""Which paragraphs are headings: those in larger type, in a font of their own, or bookmarked."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.pdf.paragraphs import BULLET, STEP, Paragraph
from groundwire_shared.documents.wording import WORDING
from groundwire_shared.text.tick_boxes import SURE_BOX

_LARGER = 1.15
_LONGEST = 150
_NOT_FOR_HEADINGS = re.compile(r"ital|obli|mono|cour|consol|CMT[TI]|CMMI", re.IGNORECASE)
_NOTICE = re.compile(rf"(?i)\W*{(WORDING.warning_labels | WORDING.note_labels).pattern}\W*")


def body_type(lines: Iterable[PdfLine]) -> tuple[float, str]:
    """The size and font of most of the text."""
    sizes: Counter[float] = Counter()
    fonts: Counter[str] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
        fonts[line.font] += len(line.text) * bool(line.font)
    size = max(sizes, key=sizes.__getitem__, default=0)
    return size, max(fonts, key=fonts.__getitem__, default="")


def heading_key(text: str) -> str:
    """The heading without number, case or punctuation, to match a bookmark or a contents entry."""
    return re.sub(r"^[\d. ]+|\W", "", text).lower()


def heading_levels(paragraphs: Sequence[Paragraph], bookmarks: Mapping[str, int]) -> dict[int, int]:
    """The level of each heading, by its index."""
    body_size, body_font = body_type(line for p in paragraphs for line in p.lines)
    ranks: dict[int, tuple[int, int]] = {}
    for at, paragraph in enumerate(paragraphs):
        first, text = paragraph.lines[0], " ".join(line.text for line in paragraph.lines)
        if len(text) > _LONGEST or not re.search(r"[^\W\d]{2}", text) or BULLET.match(text):
            continue
        if SURE_BOX.search(text):
            continue
        if text[-1] in ".,;" or _NOTICE.fullmatch(text) or len(set(paragraph.pages)) > 1:
            continue
        bookmarked = bookmarks.get(heading_key(text))
        if first.size >= _LARGER * body_size:
            ranks[at] = -round(first.size), 0
        elif bookmarked:
            ranks[at] = -round(body_size), bookmarked
        elif first.size >= body_size - 0.2 and _stands_out(paragraphs[at : at + 2], body_font):
            ranks[at] = -round(body_size), 99
    # Large type with nothing under it is a label or part of a cover, and stays as text.
    ranks = {
        at: rank
        for at, rank in ranks.items()
        if at == 0 or (at + 1 < len(paragraphs) and ranks.get(at + 1, (1, 0)) > rank)
    }
    order = sorted(set(ranks.values()))
    return {at: order.index(rank) + 1 for at, rank in ranks.items()}


def _stands_out(pair: Sequence[Paragraph], body_font: str) -> bool:
    """Whether the first paragraph is one short line in another font, above ordinary text."""
    line, below = pair[0].lines[0], pair[-1].lines[0]
    if len(pair[0].lines) > 1 or line.font in ("", body_font, below.font) or len(line.text) > 70:
        return False
    is_statement = line.text[-1] == "!" or ":" in line.text or STEP.match(line.text)
    return not (is_statement or _NOT_FOR_HEADINGS.search(line.font) or len(line.segments) > 2)
