"""Splits tools' evidence into chunks, and picks the chunks that are most relevant."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from groundwire_contracts import Evidence
from groundwire_contracts.internal.chunks import CALCULATOR, Chunk, Origin
from groundwire_shared.documents import Document, chunk_document
from groundwire_shared.lang import cache_by_language
from groundwire_shared.text.questions import asked_terms
from groundwire_shared.text.words import terms_of

_CHUNKS_PER_SOURCE = 6
_MOST_SOURCES = 12


@cache_by_language(64)
def chunks_of(found: Evidence, tool: str, weight: float) -> tuple[Chunk, ...]:
    """The chunks of one piece of a tool's evidence. The calculator's result stays whole."""
    origin, title = Origin(tool=tool, weight=weight, url=found.url), found.heading or found.source
    if tool == CALCULATOR:
        return (Chunk(source=tool, title=tool, text=found.quote, start=0, origin=origin),)
    overrides = {"origin": origin, "procedure": None, "steps": None, "page": found.page}
    return tuple(
        chunk.model_copy(update=overrides | {"start": found.start + chunk.start})
        for chunk in chunk_document(Document(None, title, found.quote), found.source)
    )


def best_for_claim(claim: str, chunks: Sequence[Chunk]) -> list[Chunk]:
    """The best few chunks of each source, so that every source counts towards the consensus."""
    by_source = defaultdict(list)
    for chunk in _ranked(claim, chunks):
        by_source[chunk.source].append(chunk)
    kept = (own[:_CHUNKS_PER_SOURCE] for own in list(by_source.values())[:_MOST_SOURCES])
    return [chunk for own in kept for chunk in sorted(own, key=lambda chunk: chunk.position)]


def best_for_question(
    question: str, chunks: Sequence[Chunk], graded: Collection[str]
) -> list[Chunk]:
    """The best chunks that have not been graded yet."""
    return [chunk for chunk in _ranked(question, chunks) if chunk.key not in graded][:8]


def _ranked(text: str, chunks: Iterable[Chunk]) -> list[Chunk]:
    """The chunks, best first, by the IDF of the text's terms in them. Summaries get a bonus."""
    wanted = set(asked_terms(text))
    shared = {chunk: wanted.intersection(_terms(chunk.in_context)) for chunk in chunks}
    frequency = Counter(term for terms in shared.values() for term in terms)

    def score(chunk: Chunk) -> float:
        idf = sum(math.log(1 + len(shared) / frequency[term]) for term in shared[chunk])
        return idf + math.log(1 + len(shared)) * (chunk.position == 0)

    return sorted(shared, key=lambda chunk: -round(score(chunk), 9))


@cache_by_language(4096)
def _terms(text: str) -> frozenset[str]:
    return frozenset(terms_of(text))
