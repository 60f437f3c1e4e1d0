"""Whether an answer, as it stands after its check, answers the question that was asked."""

import math
from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Citation
from groundwire_services.generator.candidates import NO_SPAN, Read, Signs, is_for_reader
from groundwire_services.generator.question import Question
from groundwire_services.generator.scales import Scales
from groundwire_shared.text.traced import plain_text


def answers_it(
    question: Question, answer: str, citations: Sequence[Citation], read: Read, scales: Scales
) -> bool:
    return scales("judge", signs_of(question, answer, citations, read)) >= 0


def signs_of(question: Question, answer: str, citations: Sequence[Citation], read: Read) -> Signs:
    passage, said = citations[0].passage, plain_text(answer, 0, len(answer))
    in_passage = question.found_in(passage.in_context)
    signs = {
        "confidence": citations[0].confidence,
        "relevance": passage.relevance,
        "coverage": question.coverage(f"{passage.place} {said}"),
        "terms_missing": math.log1p(len(question.terms - in_passage)),
        "terms_found": math.log1p(len(in_passage)),
        "names_missing": bool(question.names - in_passage),
        "focus_missing": bool(question.focus - in_passage),
        "lacks_value": question.lacks_value(said),
    }
    if is_for_reader(question, said):
        spans = read(question.text, said)
        signs["margin"] = max(spans[0].margin, NO_SPAN) if spans else NO_SPAN
    return signs
