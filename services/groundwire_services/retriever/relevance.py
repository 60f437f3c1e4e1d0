"""The check before generation: which passages are relevant, and which of their sentences."""

from collections.abc import Callable, Sequence

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_services.retriever.key_words import key_word_scores
from groundwire_services.retriever.reranker import Grades
from groundwire_shared.models.runtime import on_each
from groundwire_shared.text.codes import without_product_code
from groundwire_shared.text.dimensions import with_dimensions_named
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms, language_of_question
from groundwire_shared.text.quotable import Quotable, quotables
from groundwire_shared.text.words import terms_of

Grade = Callable[[str, str, Sequence[str]], Grades]

_RELEVANT_FROM = -4.0
"""About 1 in 20 passages that do answer their question score less."""
_MAX_SCORE_GAP = 4.0
_ALIKE = 1.0
_MOST_PASSAGES = 3
_FOR_OWN_LANGUAGE = 2.0
"""Logits. A foreign passage that leads by no more than this is moved this far behind."""
_TERMS_SHARED = 2
_FOUND_LATER = 2.0


async def graded(question: str, chunks: Sequence[Chunk], grade: Grade) -> list[Passage]:
    """The chunks as passages with the reranker's scores, best first."""
    graded = await on_each(lambda chunk: _as_passage(question, chunk, grade), chunks)
    by_words = zip(graded, key_word_scores(question, chunks), strict=True)
    scores = _own_language_first(question, chunks, [p.relevance + bonus for p, bonus in by_words])
    passages = []
    for rank, (passage, score) in enumerate(zip(graded, scores, strict=True)):
        ahead_by = score - max([*scores[:rank], *scores[rank + 1 :], _RELEVANT_FROM])
        known = {"relevance": score, "rank": rank, "ahead_by": ahead_by}
        passages.append(passage.model_copy(update=known))
    return sorted(passages, key=lambda passage: -passage.relevance)


def as_found_later(passages: Sequence[Passage]) -> list[Passage]:
    """The passages of a reworded search, lowered, since the likeliest ones are not among them."""
    lowered = (
        {"relevance": p.relevance - _FOUND_LATER, "ahead_by": p.ahead_by - _FOUND_LATER}
        for p in passages
    )
    return [p.model_copy(update=new) for p, new in zip(passages, lowered, strict=True)]


def relevant(passages: Sequence[Passage]) -> list[Passage]:
    """The passages that are good enough to answer from. `passages` has the best first."""
    best = max((passage.relevance for passage in passages), default=0)
    least = max(_RELEVANT_FROM, best - _MAX_SCORE_GAP)
    kept = [passage for passage in passages if passage.relevance >= least]
    # A family of products has a manual for each, and all answer alike.
    return kept[:_MOST_PASSAGES] + [
        p for p in kept[_MOST_PASSAGES:] if p.relevance >= max(0, best - _ALIKE)
    ]


def _as_passage(question: str, chunk: Chunk, grade: Grade) -> Passage:
    parts = quotables(chunk)
    grades = grade(question, chunk.place, [_for_the_model(p, chunk, question) for p in parts])
    sentences = tuple((p.start, p.end, own) for p, own in zip(parts, grades.sentences, strict=True))
    return Passage(**chunk.model_dump(), relevance=grades.passage, sentences=sentences)


def _for_the_model(part: Quotable, chunk: Chunk, question: str) -> str:
    # All of a manual is about its product, yet the model favours a sentence that names it.
    text = without_product_code(part.text, chunk.title)
    # It does not know that "W" stands for watts. In a table, the word would fit every row.
    return text if part.kind == "row" else with_dimensions_named(text, question)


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
