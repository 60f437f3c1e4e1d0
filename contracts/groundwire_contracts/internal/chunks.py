"""The pieces of a document that are indexed, retrieved and cited."""

import hashlib

from groundwire_contracts.base import Tolerant
from groundwire_contracts.results import Evidence

PAGE_BREAK = "\f"
"""Ends each page in the text of a document that has pages."""


CALCULATOR = "calculator"


class Origin(Tolerant):
    """Where a tool found a text."""

    tool: str
    weight: float
    url: str | None = None


class Chunk(Tolerant):
    """A slice of a document's text, which is Markdown: `whole[start:][: len(text)] == text`."""

    source: str
    """The document's name."""
    version: str = ""
    """The document's, once it is stored."""
    title: str
    headings: tuple[str, ...] = ()
    """Those that it stands under, outermost first, without the title."""
    lead: str = ""
    """What the text cannot be read without, such as the header of a table that began earlier."""
    text: str
    start: int
    page: int | None = None
    """On which it starts, from 1."""
    position: int = 0
    """Among the document's chunks, from 0."""
    procedure: tuple[int, int] | None = None
    """The first and last position of the chunks that share a numbered procedure with this one.
    Each of them starts where the one before it ends."""

    steps: tuple[int, int] | None = None
    """The same, where each step is a section with a heading such as "Step 2"."""
    gap: str = ""
    """Among such steps, the text that lies between the chunk before and this one."""
    origin: Origin | None = None

    @property
    def is_calculated(self) -> bool:
        return bool(self.origin and self.origin.tool == CALCULATOR)

    @property
    def place(self) -> str:
        return " > ".join((self.title, *self.headings))

    @property
    def topic(self) -> str:
        """The place in short, for a model that many headings would distract."""
        return ": ".join(dict.fromkeys((self.title, *self.headings[-1:])))

    @property
    def in_context(self) -> str:
        """What is indexed and graded: a passage seldom names what its document is about."""
        return f"{self.place}\n{self.lead}{self.text}"

    @property
    def key(self) -> str:
        """Short, and says nothing of the text, so the router may keep it."""
        # A tool may give different texts under one name.
        identity = f"{self.source}\n{self.position}" + (self.text if self.origin else "")
        return hashlib.sha256(identity.encode()).hexdigest()[:12]

    def quote(self, start: int, end: int) -> Evidence:
        """That range of the text, with its place in the document."""
        return Evidence(
            source=self.source,
            quote=self.text[start:end],
            start=self.start + start,
            end=self.start + end,
            heading=" > ".join(self.headings) or None,
            page=self.page and self.page + self.text.count(PAGE_BREAK, 0, start),
            url=self.origin.url if self.origin else None,
        )


class Passage(Chunk):
    """A chunk that was graded for a question."""

    relevance: float
    """The grader's logit."""
    ahead_by: float = 0
    """Of the best other passage of its search, in relevance."""
    rank: int = 0
    """Among the hits of its search, from 0."""
    sentences: tuple[tuple[int, int, float], ...] = ()
    """The start, end and relevance of each sentence or table row, as offsets into the text."""
    is_computed: bool = False
    """A skill worked it out from the figures that it was given."""
    operands: tuple[Chunk, ...] = ()
    """Of a computed result, the passages that those figures came from."""

    @property
    def with_operands(self) -> list[Chunk]:
        """All that a claim which cites it is checked against."""
        return [Chunk.model_validate(self.model_dump()), *self.operands]


def ungraded(chunk: Chunk) -> Passage:
    return Passage(**chunk.model_dump(), relevance=0)


class Citation(Tolerant):
    """The part of a passage that an answer rests on. `[1]` in the answer means the first."""

    passage: Passage
    start: int
    end: int
    deciding: str = ""
    """The words that answer. The rest goes with them."""
    labels: tuple[str, ...] = ()
    """The lines of the answer that only say where this comes from."""
    confidence: float | None = None
    """The local writer's, as a logit, that this answers the question."""
