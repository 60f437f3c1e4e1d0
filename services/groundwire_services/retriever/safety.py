"""The chunks that may hold an answer's safety notices. Every read is bounded."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from groundwire_contracts.internal.chunks import Chunk, Citation, Passage
from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_services.retriever.index import Index, Vector
from groundwire_services.retriever.manuals import MANUAL_WORDS, of_the_same_manual
from groundwire_services.retriever.relevance import relevant
from groundwire_shared.lang import reading
from groundwire_shared.safety.hazards import SEARCH_WORDS, Hazard, hazards_in
from groundwire_shared.safety.warnings import cautions_in, hazards_involved, is_general, stands_over
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms, language_of_question
from groundwire_shared.text.words import terms_of

_MOST_CITED = 5
_SECTION_RADIUS = 20
"""Chunks on each side of a cited one, in which the rest of its section is looked for."""
_MOST_LISTED = 2000
"""Documents. In a larger collection, the search finds the other files of a manual."""
_MOST_FILES = 6
_OPENING = 100
"""Chunks read from the start of each file. The search finds safety chapters that come later."""
_CLOSEST, _HITS = 10, 60
"""Hits of the search for the question, and of that for safety chapters."""
_MOST_GENERAL = 120
_TERMS_SHARED = 2


class Warnings(NamedTuple):
    """Chunks that hold warnings, from the manuals of the cited chunks."""

    closest: Sequence[Chunk] = ()
    """Those that a search for the question found, best first."""
    others: Sequence[Chunk] = ()


def warning_chunks(
    index: Index, question: str, vector: Vector, answer: str, cited: Sequence[Chunk]
) -> Warnings:
    stored = [*{chunk.key: chunk for chunk in cited if not chunk.origin}.values()][:_MOST_CITED]
    others = [near for chunk in stored for near in _section(index, chunk)]
    hazards = hazards_involved(question, answer, cited, others).keys()
    if not hazards:
        return Warnings()
    hits, closest = index.search(question, vector, _CLOSEST), dict[str, Chunk]()
    if answer and hits and any(stands_over(hits[0], chunk) for chunk in stored):
        hits = []  # The best confirms the citation, so the rest are about other things.
    for chunk in {chunk.source: chunk for chunk in stored}.values():
        close, general = _in_its_manual(index, chunk, hazards, hits)
        closest |= {each.key: each for each in close}
        others += general
    rest = {chunk.key: chunk for chunk in others if chunk.key not in closest}
    return Warnings([*closest.values()], [*rest.values()])


def refusal_citation(question: str, nearest: Sequence[Passage]) -> list[Citation]:
    """The passage whose manual gives a refusal its safety notices. It need not be relevant."""
    about = nearest if hazards_in(question) else _on_its_subject(question, nearest)
    language = language_of_question(question)
    own_first = sorted(about, key=lambda passage: language_of(passage.text, language) != language)
    return [Citation(passage=best, start=0, end=0) for best in own_first[:1]]


def _on_its_subject(question: str, nearest: Sequence[Passage]) -> list[Passage]:
    """The passages on the question's subject, which is enough for a warning to apply."""
    asked, answering = set(asked_terms(question)), relevant(nearest)
    return [
        passage
        for passage in nearest
        if passage in answering
        or len(asked.intersection(terms_of(passage.in_context))) >= _TERMS_SHARED
    ]


def _section(index: Index, cited: Chunk) -> list[Chunk]:
    first, last = max(0, cited.position - _SECTION_RADIUS), cited.position + _SECTION_RADIUS
    near = index.chunks_at(cited.source, cited.version, range(first, last + 1))
    return [chunk for chunk in near if stands_over(chunk, cited) and cautions_in(chunk)]


def _in_its_manual(
    index: Index, cited: Chunk, hazards: Collection[Hazard], for_question: Sequence[Chunk]
) -> Warnings:
    language = language_of(cited.in_context)
    with reading(language):
        words = (*MANUAL_WORDS.safety_query.items, *(SEARCH_WORDS[each] for each in hazards))
        hits = index.with_words(" ".join((cited.title, *words)), _HITS)
        files = _files(index, cited, [*for_question, *hits])
    versions = {(file.name, file.version) for file in files}

    def is_own(chunk: Chunk) -> bool:
        in_manual = (chunk.source, chunk.version) in versions
        return in_manual and language_of(chunk.text, language) == language

    closest = [hit for hit in for_question if is_own(hit) and cautions_in(hit)]
    wanted = {*hazards, *(each for chunk in closest[:1] for each in _warned_of(chunk))}
    for file in files[:_MOST_FILES]:
        hits += index.chunks_at(file.name, file.version, range(min(file.chunks, _OPENING)))
    distinct = sorted({chunk.key: chunk for chunk in hits}.values(), key=is_general, reverse=True)
    fitting = (chunk for chunk in distinct if wanted & _warned_of(chunk) and is_own(chunk))
    return Warnings(closest, list(islice(fitting, _MOST_GENERAL)))


def _warned_of(chunk: Chunk) -> set[Hazard]:
    return {hazard for caution in cautions_in(chunk) for hazard in caution.hazards}


def _files(index: Index, cited: Chunk, hits: Sequence[Chunk]) -> list[DocumentVersion]:
    named = index.manifest.get({cited.source, *(hit.source for hit in hits)}).values()
    entries = (*named, *islice(index.manifest.all(), _MOST_LISTED))
    documents = {entry.current.name: entry.current for entry in entries if entry.current}
    own = documents.pop(cited.source, None)
    return [own, *of_the_same_manual(own, list(documents.values()))] if own else []
