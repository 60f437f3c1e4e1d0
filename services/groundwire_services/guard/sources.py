"""Notices for an answer that cites nothing, from the sources that came with it."""

from collections.abc import Sequence

from groundwire_contracts.requests import Source
from groundwire_contracts.results import Evidence
from groundwire_services.guard.notices import notices_for
from groundwire_shared.documents import Document, chunk_document
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.titles import title_of
from groundwire_shared.safety.hazards import hazards_in
from groundwire_shared.text.words import terms_of


def notices_from(sources: Sequence[Source], question: str, answer: str) -> list[Evidence]:
    """The safety notices, taking the chunk that shares most words with the answer as cited."""
    if not (sources and hazards_in(f"{question}\n{answer}")):
        return []
    chunks = [
        chunk
        for source in sources
        for chunk in chunk_document(
            Document(None, title_of(Converted(source.text)), source.text), source.id
        )
    ]
    if not chunks:
        return []
    terms = set(terms_of(f"{question} {answer}"))
    nearest = max(chunks, key=lambda chunk: len(terms.intersection(terms_of(chunk.in_context))))
    return notices_for(question, answer, [nearest], chunks)
