"""A passage: the smallest part of a source that can be quoted and read alone."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from groundwire_contracts.internal.chunks import PAGE_BREAK, is_from_ocr
from groundwire_contracts.requests import Source
from groundwire_contracts.results import Evidence
from groundwire_services.verifier.records.record import Field, Record

Kind = Literal["prose", "fact", "true", "false", "null", "call"]


class TickBox(NamedTuple):
    """An option of a form with its question, or a question that is answered yes or no."""

    label: str
    question: str
    is_ticked: bool


@dataclass(frozen=True)
class SourcePassage:
    """A sentence, a field of a record, or how a call ended."""

    source: Source
    start: int
    end: int
    text: str
    """The text as the model reads it."""
    kind: Kind = "prose"
    topic: str = ""
    """The speaker, the heading or the record's name under which the passage stands."""
    record: Record | None = None
    field: Field | None = None
    label: str = ""
    """The field's label, without any unit that was moved to its value."""
    is_key: bool = False
    """Whether the field names its record."""
    is_forbidden: bool = False
    """Whether the passage is an item in a list of what must not be done."""
    is_withdrawn: bool = False
    """Whether the passage stands under a heading such as "Old policy" or "Myth"."""
    box: TickBox | None = None

    @property
    def value_start(self) -> int:
        """Where a field's value begins in `text`."""
        return len(self.label) + 2 if self.label else 0

    @property
    def value_text(self) -> str:
        return self.text[self.value_start :].removesuffix(".")

    def as_evidence(self) -> Evidence:
        return quote_of(self.source, self.start, self.end)


def quote_of(source: Source, start: int, end: int) -> Evidence:
    text = source.text
    page = text.count(PAGE_BREAK, 0, start) + 1 if PAGE_BREAK in text else None
    quote = text[start:end]
    ocr = is_from_ocr(quote, page, source.ocr_pages)
    return Evidence(source=source.id, quote=quote, start=start, end=end, page=page, ocr=ocr)
