"""Joins a passage that is part of a procedure with the rest of that procedure."""

from collections.abc import Callable

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_services.retriever.manuals import MANUAL_WORDS
from groundwire_shared.lang import by_language
from groundwire_shared.text.procedures import above_steps
from groundwire_shared.text.questions import asked_terms, wants
from groundwire_shared.text.words import terms_of

_STEP_TERMS = by_language(lambda: set(terms_of(" ".join(MANUAL_WORDS.step_words.items))))


def with_procedure(
    question: str, passage: Passage, fetch: Callable[[int, int], list[Chunk]]
) -> Passage:
    """The passage extended to its procedure. It keeps `steps` only if it now holds them all."""
    if passage.steps and _is_about_all_steps(question, passage):
        whole = _joined(passage, fetch(*passage.steps))
        return whole.model_copy(update={"headings": above_steps(passage.headings)})
    if passage.procedure:
        passage = _joined(passage, fetch(*passage.procedure))
    return passage.model_copy(update={"steps": None})


def _is_about_all_steps(question: str, passage: Passage) -> bool:
    """Whether the question asks for a procedure, and names nothing peculiar to this step."""
    above = set(terms_of(" ".join([passage.title, *(above_steps(passage.headings) or ())])))
    own = set(terms_of(passage.place)).difference(above, _STEP_TERMS)
    return wants(question) == "procedure" and not own.intersection(asked_terms(question))


def _joined(passage: Passage, parts: list[Chunk]) -> Passage:
    start = parts[0].start - len(parts[0].gap)
    shift = passage.start - start
    whole = {
        "start": start,
        "text": "".join(part.gap + part.text for part in parts),
        "sentences": tuple((a + shift, b + shift, score) for a, b, score in passage.sentences),
    }
    return passage.model_copy(update=parts[0].model_dump() | whole)
