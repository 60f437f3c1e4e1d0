"""The check before generation: which passages are relevant, and which of their sentences."""

from collections.abc import Callable, Sequence

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_shared.models.runtime import on_each
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms, language_of_question
from groundwire_shared.text.quotable import Quotable, is_terse, quotables
from groundwire_shared.text.words import terms_of

Grade = Callable[[str, str], float]

_RELEVANT_FROM = -4.0
"""About 1 in 20 passages that do answer their question score less."""
_MAX_SCORE_GAP = 4.0
_ALIKE = 1.0
_MOST_PASSAGES = 3
_MOST_SENTENCES = 20
_FOR_OWN_LANGUAGE = 2.0
"""Logits. A foreign passage that leads by no more than this is moved this far behind."""
_TERMS_SHARED = 2


async def graded(question: str, chunks: Sequence[Chunk], grade: Grade) -> list[Passage]:
    """The chunks as passages with the reranker's scores, best first."""
    scores = await on_each(lambda chunk: _relevance(question, chunk, grade), chunks)
    scores = _own_language_first(question, chunks, scores)
    passages = []
    for rank, (chunk, score) in enumerate(zip(chunks, scores, strict=True)):
        ahead_by = score - max([*scores[:rank], *scores[rank + 1 :], _RELEVANT_FROM])
        passages.append(
            Passage(**chunk.model_dump(), relevance=score, rank=rank, ahead_by=ahead_by)
        )
    return sorted(passages, key=lambda passage: -passage.relevance)


def relevant(passages: Sequence[Passage]) -> list[Passage]:
    """The passages that are good enough to answer from. `passages` has the best first."""
    best = max((passage.relevance for passage in passages), default=0)
    least = max(_RELEVANT_FROM, best - _MAX_SCORE_GAP)
    kept = [passage for passage in passages if passage.relevance >= least]
    # A family of products has a manual for each, and all answer alike.
    return kept[:_MOST_PASSAGES] + [
        p for p in kept[_MOST_PASSAGES:] if p.relevance >= max(0, best - _ALIKE)
    ]


async def with_sentences(question: str, passage: Passage, grade: Grade) -> Passage:
    parts = _likeliest(question, quotables(passage), _MOST_SENTENCES)
    scores = await on_each(lambda part: grade(question, _with_topic(passage, part)), parts)
    sentences = tuple((p.start, p.end, score) for p, score in zip(parts, scores, strict=True))
    return passage.model_copy(update={"sentences": sentences})


def _relevance(question: str, chunk: Chunk, grade: Grade) -> float:
    """A chunk's score. The likeliest line of a list is also scored alone, or it would be lost."""
    parts = quotables(chunk)
    inputs = [parts]
    if is_terse(parts):
        inputs += [[part] for part in _likeliest(question, parts, 1)]
    return max(grade(question, _with_topic(chunk, *some)) for some in inputs)


def _own_language_first(question: str, chunks: Sequence[Chunk], scores: list[float]) -> list[float]:
    """The scores, lowered for a foreign passage if one in the question's language is as good."""
    language, asked = language_of_question(question), set(asked_terms(question))
    shared = [asked.intersection(terms_of(chunk.in_context)) for chunk in chunks]
    is_own = [language_of(chunk.text, language) == language for chunk in chunks]

    def ceiling(foreign: int) -> float:
        ceilings = [
            score - _FOR_OWN_LANGUAGE
            for score, terms, own in zip(scores, shared, is_own, strict=True)
            if own and terms >= shared[foreign] and len(terms) >= _TERMS_SHARED
            if score >= max(_RELEVANT_FROM, scores[foreign] - _FOR_OWN_LANGUAGE)
        ]
        return max(ceilings, default=scores[foreign])

    return [score if is_own[at] else min(score, ceiling(at)) for at, score in enumerate(scores)]


def _with_topic(chunk: Chunk, *parts: Quotable) -> str:
    """The reranker's input: the topic and the parts, without markup, which would waste tokens."""
    return f"{chunk.topic}\n{' '.join(part.text for part in parts)}"


def _likeliest(question: str, parts: list[Quotable], most: int) -> list[Quotable]:
    asked = set(asked_terms(question))
    by_overlap = sorted(parts, key=lambda part: -len(asked.intersection(terms_of(part.text))))
    return sorted(by_overlap[:most], key=lambda part: part.start)
