"""Writes an answer by quoting the best sentences of the passages."""

from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_services.generator.extractive.candidates import Candidate
from groundwire_services.generator.extractive.conflicts import conflicts_with
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.render import render
from groundwire_services.generator.extractive.selection import Selection, select
from groundwire_services.generator.extractive.weights import LogisticModel
from groundwire_shared.text.codes import has_only_other_codes

_MIN_SCORE = -4.5
_PROCEDURE_BONUS = 1.5
"""Logits added to a procedure's score, since its steps seldom repeat what it is for."""
_LONGEST_ANSWER = 590


def write(
    question: Question,
    by_passage: Sequence[Sequence[Candidate]],
    rejected: Sequence[Citation],
    model: LogisticModel,
) -> tuple[str, list[Citation]] | None:
    """The answer and its citations, or None. Text that `rejected` cites is not used again."""
    selections = []
    for candidates in by_passage:
        if candidates and _is_ruled_out(candidates[0].passage, question, rejected):
            continue
        if usable := [c for c in candidates if _is_usable(c, question, rejected)]:
            best = max(usable, key=lambda candidate: model("pick", candidate.features))
            selections.append(select(best, usable, question, model))
    selections.sort(key=lambda s: -s.score - _PROCEDURE_BONUS * s.is_procedure)
    if not selections or selections[0].score < _MIN_SCORE:
        return None
    return render(_with_conflicts(selections, question), question.known_language)


def _with_conflicts(selections: list[Selection], question: Question) -> list[Selection]:
    """The best selection and those that conflict with it. Only rows of one file have a limit."""
    first, *rest = selections
    shown = [first]
    for other in rest:
        if all(conflicts_with(one, other, question) for one in shown):
            length = len(render([*shown, other], question.known_language)[0])
            if length <= _LONGEST_ANSWER or not _are_rows_of_one_file(first, other):
                shown.append(other)
    return sorted(
        shown, key=lambda s: -(s.best.passage.origin.weight if s.best.passage.origin else 1)
    )


def _are_rows_of_one_file(*selections: Selection) -> bool:
    one, other = (selection.best.passage.source for selection in selections)
    return one != other and one.rpartition("#")[0] == other.rpartition("#")[0] != ""


def _is_ruled_out(passage: Passage, question: Question, rejected: Sequence[Citation]) -> bool:
    """Whether the passage is about another code, or is a second choice in another language."""
    is_a_guess = bool(rejected) and question.is_foreign_to(passage.text)
    return is_a_guess or has_only_other_codes(question.text, passage.in_context)


def _is_usable(candidate: Candidate, question: Question, rejected: Sequence[Citation]) -> bool:
    """Whether the candidate is not on another code, not rejected, and not a bare lead-in."""
    if has_only_other_codes(question.text, f"{candidate.passage.place} {candidate.part.text}"):
        return False
    if _is_row_of_another(candidate, question):
        return False
    key, start = candidate.passage.key, candidate.part.start
    is_rejected = any(c.passage.key == key and c.start <= start < c.end for c in rejected)
    return not is_rejected and not all(part.leads_in for part in candidate.parts[candidate.at :])


def _is_row_of_another(candidate: Candidate, question: Question) -> bool:
    """Whether a row has none of the question's names. The model takes Ashton for Glenton."""
    passage, part = candidate.passage, candidate.part
    if part.kind != "row" or not question.names or question.is_foreign_to(passage.text):
        return False
    prose = (other.text for other in candidate.parts if other.kind != "row")
    return question.names.isdisjoint(
        question.found_in(" ".join([passage.place, *prose, *part.header, *part.cells]))
    )
