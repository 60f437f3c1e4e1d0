"""What tools returned, as the chunks that bear most on a topic."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from groundwire_contracts import Evidence
from groundwire_contracts.internal.chunks import CALCULATOR, Chunk, Origin
from groundwire_shared.documents import Document, chunk_document
from groundwire_shared.text.questions import asked_terms
from groundwire_shared.text.words import terms_of

_FROM_A_SOURCE = 6
_MOST_SOURCES = 12


@lru_cache(maxsize=64)
def chunks_of(found: Evidence, tool: str, weight: float) -> tuple[Chunk, ...]:
    origin, title = Origin(tool=tool, weight=weight, url=found.url), found.heading or found.source
    if tool == CALCULATOR:
        return (Chunk(source=tool, title=tool, text=found.quote, start=0, origin=origin),)
    alone = {"origin": origin, "procedure": None, "steps": None, "page": found.page}
    return tuple(
        chunk.model_copy(update=alone | {"start": found.start + chunk.start})
        for chunk in chunk_document(Document(None, title, found.quote), found.source)
    )


def for_a_claim(claim: str, chunks: Sequence[Chunk]) -> list[Chunk]:
    """Some of each source, since each gets its say."""
    by_source = defaultdict(list)
    for chunk in _ranked(claim, chunks):
        by_source[chunk.source].append(chunk)
    kept = (own[:_FROM_A_SOURCE] for own in list(by_source.values())[:_MOST_SOURCES])
    return [chunk for own in kept for chunk in sorted(own, key=lambda chunk: chunk.position)]


def for_a_question(question: str, chunks: Sequence[Chunk], graded: Collection[str]) -> list[Chunk]:
    return [chunk for chunk in _ranked(question, chunks) if chunk.key not in graded][:8]


def _ranked(text: str, chunks: Iterable[Chunk]) -> list[Chunk]:
    """By the rare terms that they share with it. An opening sums up, so it has a head start."""
    wanted = set(asked_terms(text))
    held = {chunk: wanted.intersection(_terms(chunk.in_context)) for chunk in chunks}
    holders = Counter(term for terms in held.values() for term in terms)

    def score(chunk: Chunk) -> float:
        rarity = sum(math.log(1 + len(held) / holders[term]) for term in held[chunk])
        return rarity + math.log(1 + len(held)) * (chunk.position == 0)

    return sorted(held, key=lambda chunk: -round(score(chunk), 9))


@lru_cache(maxsize=4096)
def _terms(text: str) -> frozenset[str]:
    return frozenset(terms_of(text))
