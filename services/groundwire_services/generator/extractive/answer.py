"""An answer in the documents' own words."""

from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_services.generator.extractive.candidates import Candidate
from groundwire_services.generator.extractive.conflicts import is_rival
from groundwire_services.generator.extractive.model_codes import is_about_a_sibling
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.render import word
from groundwire_services.generator.extractive.selection import Selection, select
from groundwire_services.generator.extractive.weights import LogisticModel

_HOPELESS_BELOW = -4.5
_PROCEDURE_BONUS = 1.5
"""Logits. The steps of a procedure seldom repeat what it is for."""
_LONGEST_ANSWER = 590


def write(
    question: Question,
    by_passage: Sequence[Sequence[Candidate]],
    rejected: Sequence[Citation],
    scales: LogisticModel,
) -> tuple[str, list[Citation]] | None:
    selections = []
    for candidates in by_passage:
        if candidates and _is_ruled_out(candidates[0].passage, question, rejected):
            continue
        if usable := [c for c in candidates if _is_usable(c, rejected)]:
            best = max(usable, key=lambda candidate: scales("pick", candidate.signs))
            selections.append(select(best, usable, question, scales))
    selections.sort(key=lambda s: -s.score - _PROCEDURE_BONUS * s.is_procedure)
    if not selections or selections[0].score < _HOPELESS_BELOW:
        return None
    return word(_with_rivals(selections, question), question.tongue)


def _with_rivals(selections: list[Selection], question: Question) -> list[Selection]:
    """However long that gets, except among the rows of one corpus, which often overlap."""
    first, *rest = selections
    shown = [first]
    for other in rest:
        if all(is_rival(one, other, question) for one in shown):
            length = len(word([*shown, other], question.tongue)[0])
            if length <= _LONGEST_ANSWER or not _are_rows_of_one_file(first, other):
                shown.append(other)
    return sorted(
        shown, key=lambda s: -(s.best.passage.origin.weight if s.best.passage.origin else 1)
    )


def _are_rows_of_one_file(*selections: Selection) -> bool:
    one, other = (selection.best.passage.source for selection in selections)
    return one != other and one.rpartition("#")[0] == other.rpartition("#")[0] != ""


def _is_ruled_out(passage: Passage, question: Question, rejected: Sequence[Citation]) -> bool:
    """No shared word vouches for a foreign passage, so it is a first choice or none."""
    is_a_guess = bool(rejected) and question.is_foreign_to(passage.text)
    return is_a_guess or is_about_a_sibling(question.text, passage.in_context)


def _is_usable(candidate: Candidate, rejected: Sequence[Citation]) -> bool:
    leads_nowhere = candidate.part.leads_in and all(
        p.leads_in for p in candidate.parts[candidate.at :]
    )
    return not leads_nowhere and not _is_among(candidate, rejected)


def _is_among(candidate: Candidate, citations: Sequence[Citation]) -> bool:
    return any(
        cited.passage.key == candidate.passage.key
        and cited.start <= candidate.part.start < cited.end
        for cited in citations
    )
