"""A passage that is part of a procedure, put together with the rest of it."""

from collections.abc import Callable

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_shared.text.procedures import above_steps
from groundwire_shared.text.questions import asked_terms, wants
from groundwire_shared.text.words import terms_of


def with_its_procedure(
    question: str, passage: Passage, fetch: Callable[[int, int], list[Chunk]]
) -> Passage:
    """It keeps its `steps` only if it now holds them all."""
    if passage.steps and _is_about_all_steps(question, passage):
        whole = _joined(passage, fetch(*passage.steps))
        return whole.model_copy(update={"headings": above_steps(passage.headings)})
    if passage.procedure:
        passage = _joined(passage, fetch(*passage.procedure))
    return passage.model_copy(update={"steps": None})


def _is_about_all_steps(question: str, passage: Passage) -> bool:
    """Not if it names something that only this step's heading does."""
    above = set(terms_of(" ".join([passage.title, *(above_steps(passage.headings) or ())])))
    own = set(terms_of(passage.place)) - above - set(terms_of("step étape"))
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
