"""The pieces of a document that are indexed, retrieved and cited."""

import hashlib
from collections.abc import Sequence

from pydantic import Field

from groundwire_contracts.base import Tolerant, is_unset
from groundwire_contracts.results import Evidence
from groundwire_contracts.unread import Unread

PAGE_BREAK = "\f"
"""Ends each page in the text of a document that has pages."""


CALCULATOR = "calculator"


def is_from_ocr(quote: str, page: int | None, ocr_pages: Sequence[int]) -> bool:
    """Whether any part of a quote that starts on `page` is on one of `ocr_pages`."""
    first = page or 1
    return any(first <= number <= first + quote.count(PAGE_BREAK) for number in ocr_pages)


class Origin(Tolerant):
    """The tool that found a text, the weight of its evidence, and the text's URL."""

    tool: str
    weight: float
    url: str | None = None


class Chunk(Tolerant):
    """A slice of a document's text, which is Markdown: `whole[start:][: len(text)] == text`."""

    source: str
    """The document's name."""
    version: str = ""
    """The document's version, once the document is stored."""
    title: str
    headings: tuple[str, ...] = ()
    """The headings above the chunk, outermost first, without the title."""
    lead: str = ""
    """Earlier text that is needed to read the chunk, such as a table's header row."""
    text: str
    start: int
    page: int | None = None
    """The page on which the chunk starts, from 1."""
    position: int = 0
    """The chunk's index in its document, from 0."""
    procedure: tuple[int, int] | None = None
    """The first and last position of the chunks that share a numbered procedure with this one.
    Each of them starts where the one before it ends."""

    steps: tuple[int, int] | None = None
    """Like `procedure`, for steps that are sections with headings such as "Step 2"."""
    gap: str = ""
    """Within `steps`, the text between the previous chunk and this one."""
    origin: Origin | None = None
    unread: tuple[Unread, ...] = Field(default=(), exclude_if=is_unset)
    """What was left unread of the document."""
    ocr_pages: tuple[int, ...] = Field(default=(), exclude_if=is_unset)
    """Those of the chunk's pages that OCR read."""

    @property
    def is_calculated(self) -> bool:
        return bool(self.origin and self.origin.tool == CALCULATOR)

    @property
    def place(self) -> str:
        """The title and all headings, joined by ` > `."""
        return " > ".join((self.title, *self.headings))

    @property
    def topic(self) -> str:
        """The title and the nearest heading. More headings would distract a small model."""
        return ": ".join(dict.fromkeys((self.title, *self.headings[-1:])))

    @property
    def in_context(self) -> str:
        """The text to index and grade, under its headings, which often name its subject."""
        return f"{self.place}\n{self.lead}{self.text}"

    @property
    def key(self) -> str:
        """A short id that reveals none of the text, so the router may store it."""
        # A tool may give different texts under one name.
        identity = f"{self.source}\n{self.position}" + (self.text if self.origin else "")
        return hashlib.sha256(identity.encode()).hexdigest()[:12]

    def quote(self, start: int, end: int) -> Evidence:
        """A range of the chunk's text as evidence, with offsets into the whole document."""
        page = self.page and self.page + self.text.count(PAGE_BREAK, 0, start)
        return Evidence(
            source=self.source,
            quote=self.text[start:end],
            start=self.start + start,
            end=self.start + end,
            heading=" > ".join(self.headings) or None,
            page=page,
            ocr=is_from_ocr(self.text[start:end], page, self.ocr_pages),
            url=self.origin.url if self.origin else None,
        )


class Passage(Chunk):
    """A chunk that was graded for a question."""

    relevance: float
    """The reranker's logit."""
    ahead_by: float = 0
    """The passage's relevance minus that of the best other passage of the same search."""
    rank: int = 0
    """The passage's rank in its search, from 0."""
    sentences: tuple[tuple[int, int, float], ...] = ()
    """The start, end and relevance of each sentence or table row, as offsets into the text."""
    is_hazardous: bool = True
    """Whether the question may be about something that can hurt, and so needs safety notices."""
    is_computed: bool = False
    """Whether a skill computed the text from numbers that it was given."""
    operands: tuple[Chunk, ...] = ()
    """For a computed passage, the chunks that those numbers came from."""

    @property
    def with_operands(self) -> list[Chunk]:
        """The chunks against which a claim that cites this passage is checked."""
        return [Chunk.model_validate(self.model_dump()), *self.operands]


def ungraded(chunk: Chunk) -> Passage:
    """The chunk as a passage with a neutral relevance."""
    return Passage(**chunk.model_dump(), relevance=0)


class Citation(Tolerant):
    """The part of a passage that an answer rests on. `[1]` in the answer means the first."""

    passage: Passage
    start: int
    end: int
    deciding: str = ""
    """The words of the citation that answer the question."""
    labels: tuple[str, ...] = ()
    """The lines of the answer that only name the citation's source."""
    confidence: float | None = None
    """The extractive writer's logit that the citation answers the question."""
