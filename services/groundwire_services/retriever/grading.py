"""The check before generation: which passages are relevant, and which of their sentences."""

from collections.abc import Callable, Sequence

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_shared.models.running import on_each
from groundwire_shared.text.questions import asked_terms
from groundwire_shared.text.quotable import Quotable, quotables
from groundwire_shared.text.words import terms_of

Grade = Callable[[str, str], float]

_RELEVANT_FROM = -4.0
"""About 1 in 20 passages that do answer their question score less."""
_BEHIND_THE_BEST = 4.0
_MOST_PASSAGES = 3
_MOST_SENTENCES = 20


async def graded(question: str, chunks: Sequence[Chunk], grade: Grade) -> list[Passage]:
    """Best first."""
    scores = await on_each(lambda chunk: grade(question, _readable(chunk)), chunks)
    passages = (
        Passage(**chunk.model_dump(), relevance=score, rank=rank)
        for rank, (chunk, score) in enumerate(zip(chunks, scores, strict=True))
    )
    return sorted(passages, key=lambda passage: -passage.relevance)


def relevant(passages: Sequence[Passage]) -> list[Passage]:
    best = max((passage.relevance for passage in passages), default=0)
    least = max(_RELEVANT_FROM, best - _BEHIND_THE_BEST)
    return [passage for passage in passages if passage.relevance >= least][:_MOST_PASSAGES]


async def with_sentences(question: str, passage: Passage, grade: Grade) -> Passage:
    parts = _likeliest(question, quotables(passage))
    scores = await on_each(lambda part: grade(question, f"{passage.place}\n{part.text}"), parts)
    sentences = tuple((p.start, p.end, score) for p, score in zip(parts, scores, strict=True))
    return passage.model_copy(update={"sentences": sentences})


def _readable(chunk: Chunk) -> str:
    """Markup would use up the model's window, and a row means little without its header."""
    return f"{chunk.place}\n{' '.join(part.text for part in quotables(chunk))}"


def _likeliest(question: str, parts: list[Quotable]) -> list[Quotable]:
    asked = set(asked_terms(question))
    by_overlap = sorted(parts, key=lambda part: -len(asked.intersection(terms_of(part.text))))
    return sorted(by_overlap[:_MOST_SENTENCES], key=lambda part: part.start)
