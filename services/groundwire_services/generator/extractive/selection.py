"""What to quote from one passage: a sentence or two, a list, or a whole procedure."""

from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_services.generator.extractive.candidates import Candidate, pair_features
from groundwire_services.generator.extractive.lists import whole_list, with_context
from groundwire_services.generator.extractive.procedure import procedure_for
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.weights import LogisticModel
from groundwire_shared.text.quotable import Quotable, is_terse
from groundwire_shared.text.words import denies, terms_of

_LONGEST_PAIR = 520
_LONGEST_HOW_TO = 1500
_SHORT_LINE = 150
_MIN_COMPANION_LOGIT = -3.2
"""At this score, the chance that the first sentence is wrong and the second right is about 4%."""


@dataclass(frozen=True)
class Selection:
    """The parts to quote from one passage, around its best candidate."""

    best: Candidate
    score: float
    parts: list[Quotable]
    is_procedure: bool = False


def select(
    best: Candidate, others: Sequence[Candidate], question: Question, model: LogisticModel
) -> Selection:
    """What to quote with `best`. `others` are the candidates in the same passage."""
    score = model("pick", best.features)
    if steps := procedure_for(best, question):
        return Selection(best, score, steps, is_procedure=True)
    positions = _positions_to_quote(best.parts, best.at, question)
    quoted = {best.parts[at].text for at in positions}
    rest = [o for o in others if o.part.text not in quoted and not _is_another_row(best, o)]
    room = _LONGEST_PAIR - sum(len(best.parts[at].text) for at in positions)
    following = [part for part in best.parts[best.at + 1 :][:1] if len(part.text) <= room]
    if following and _only_restates(best, question):
        positions |= _positions_to_quote(best.parts, best.at + 1, question)
    elif second := _companion(best, [o for o in rest if len(o.part.text) <= room], score, model):
        positions |= _positions_to_quote(best.parts, second.at, question)
    return Selection(best, score, _within_limit(best, positions, question))


def _is_exception_to(other: Candidate, best: Candidate) -> bool:
    """Whether `other` gives an exception to `best`, as in "This does not apply below 5 °C"."""
    return other.at == best.at + 1 and other.refers_back and denies(other.part.text)


def _positions_to_quote(parts: Sequence[Quotable], at: int, question: Question) -> set[int]:
    if question.wants == "procedure" and parts[at].kind == "item":
        return whole_list(parts, at)
    if question.wants == "procedure" and is_terse(parts):  # Steps that have no numbers.
        return with_context(parts, at) | set(range(at, len(parts)))
    return with_context(parts, at)


def _within_limit(best: Candidate, positions: set[int], question: Question) -> list[Quotable]:
    """The parts that fit. Later lines are dropped first, since earlier ones may be conditions."""
    is_how_to = question.wants == "procedure" and best.part.is_listed
    limit, kept = _LONGEST_HOW_TO if is_how_to else _LONGEST_PAIR, sorted(positions)
    while len(kept) > 1 and sum(len(best.parts[at].text) + 4 for at in kept) > limit + 8:
        kept.pop(-1 if kept[-1] > best.at else -2)
    while kept[-1] > best.at and best.parts[kept[-1]].leads_in:
        kept.pop()
    return [best.parts[at] for at in kept]


def _only_restates(best: Candidate, question: Question) -> bool:
    """Whether the line only repeats the question or the symptom, so that the answer comes next."""
    text = best.part.text
    new_terms = set(terms_of(text)) - question.terms
    is_symptom = best.part.is_listed and len(question.terms) > 3 and not question.text.endswith("?")
    adds_little = len(new_terms) <= len(question.found_in(text)) and is_terse(best.parts)
    repeats = question.wants == "other" and (is_symptom or adds_little)
    return len(text) < _SHORT_LINE and (text.endswith("?") or repeats)


def _is_another_row(best: Candidate, other: Candidate) -> bool:
    """Whether `other` is a row about something else, because it covers less of the question."""
    return other.part.kind == "row" and other.features["coverage"] < best.features["coverage"]


def _companion(
    best: Candidate, others: Sequence[Candidate], score: float, model: LogisticModel
) -> Candidate | None:
    """A second sentence to quote: what `best` refers to, its exception, or a likely answer."""

    def companion_score(other: Candidate) -> float:
        features = pair_features(best, other, score, model("pick", other.features))
        return model("companion", features)

    if best.refers_back and (before := next((o for o in others if o.at == best.at - 1), None)):
        return before
    if exception := next((other for other in others if _is_exception_to(other, best)), None):
        return exception
    second = max(others, key=companion_score, default=None)
    return second if second and companion_score(second) >= _MIN_COMPANION_LOGIT else None
