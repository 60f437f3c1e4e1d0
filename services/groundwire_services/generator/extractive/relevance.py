"""Whether an answer, as it stands after its check, answers the question that was asked."""

import math
from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_services.generator.extractive.candidates import Features, is_for_reader
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.weights import LogisticModel
from groundwire_shared.lang import NOTICES
from groundwire_shared.text.codes import has_only_other_codes
from groundwire_shared.text.quotable import is_terse, quotables
from groundwire_shared.text.words import terms_of

LEAST_CONFIDENCE = 0.5
_USUAL_SHARE = 0.8
_LEAST_GRADE, _MOST_BELOW_IT = -3.0, 0.45
"""A passage on the right subject can score well though none of its sentences answers, as with
"how often" about a procedure. Under this grade, fewer than half of such answers are right.
Where the reader has read the passage, it decides."""
_MANY_TERMS, _FEW_OF_THEM, _SURE_WITHOUT_WORDS = 4, 0.3, 0.75
"""A passage that lacks a long or foreign question's words restates it, or is on another subject.
Under this confidence, one is as likely as the other."""


def is_intact(answer: str, citations: Sequence[Citation]) -> bool:
    """Whether the answer, once corrected, still has its deciding sentence and all its steps."""
    deciding = {term for cited in citations for term in terms_of(cited.deciding)}
    return deciding <= set(terms_of(answer)) and not any(notice in answer for notice in NOTICES)


def confidence_in(
    question: Question, answer: str, citation: Citation, model: LogisticModel
) -> float:
    """The probability that the answer answers the question. `citation` is its first citation."""
    is_other_code = has_only_other_codes(question.text, citation.passage.in_context)
    if is_other_code or citation.confidence is None:
        return 0
    features = answer_features(question, answer, citation)
    chance = 1 / (1 + math.exp(-model("judge", features)))
    has_sentence = features["was_read"] or features["grade"] >= _LEAST_GRADE
    has_subject = chance >= _SURE_WITHOUT_WORDS or not _lacks_its_words(question, citation.passage)
    return round(chance if has_sentence and has_subject else min(chance, _MOST_BELOW_IT), 3)


def _lacks_its_words(question: Question, passage: Passage) -> bool:
    is_telling = len(question.terms) >= _MANY_TERMS or question.is_foreign_to(passage.text)
    return is_telling and question.coverage(passage.in_context) < _FEW_OF_THEM


def answer_features(question: Question, answer: str, citation: Citation) -> Features:
    passage = citation.passage
    in_passage, terse = question.found_in(passage.in_context), is_terse(quotables(passage))
    # Across languages only names and cognates are shared, so the usual share is assumed.
    is_foreign = question.is_foreign_to(passage.text)
    found = _USUAL_SHARE * len(question.terms) if is_foreign else len(in_passage)
    return {
        "confidence": citation.confidence or 0,
        "was_read": is_for_reader(question, quotables(passage)),
        "relevance": passage.relevance,
        "grade": max((grade for *_, grade in passage.sentences), default=0),
        "ahead_by": passage.ahead_by,
        "coverage": question.coverage(f"{passage.place} {answer}"),
        "terms_found": math.log1p(found),
        "names_missing": bool(question.names - in_passage),
        "is_terse": terse,
        "heading_coverage": question.own_coverage(passage.title, " ".join(passage.headings[-1:])),
    }
