"""An answer in the documents' own words."""

from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Citation
from groundwire_services.generator.candidates import Candidate
from groundwire_services.generator.question import Question
from groundwire_services.generator.rivals import is_rival
from groundwire_services.generator.scales import Scales
from groundwire_services.generator.selection import Selection, select
from groundwire_services.generator.wording import word

_HOPELESS_BELOW = -4.5
_PROCEDURE_BONUS = 1.5
"""Logits. The steps of a procedure seldom repeat what it is for."""
_LONGEST_ANSWER = 590


def write(
    question: Question,
    by_passage: Sequence[Sequence[Candidate]],
    rejected: Sequence[Citation],
    scales: Scales,
) -> tuple[str, list[Citation]] | None:
    selections = []
    for candidates in by_passage:
        if usable := [c for c in candidates if not _is_among(c, rejected)]:
            best = max(usable, key=lambda candidate: scales("pick", candidate.signs))
            selections.append(select(best, usable, question, scales))
    selections.sort(key=lambda s: -s.score - _PROCEDURE_BONUS * s.is_procedure)
    if not selections or selections[0].score < _HOPELESS_BELOW:
        return None
    return word(_with_rivals(selections, question), question.language)


def _with_rivals(selections: list[Selection], question: Question) -> list[Selection]:
    """Each is cut to its deciding sentence. Another file's is shown however long that is."""
    first, *rest = selections
    shown = [first]
    for other in rest:
        source = other.best.passage.source
        if all(s.best.passage.source != source and is_rival(s, other, question) for s in shown):
            length = len(word([*map(_bare, [*shown, other])], question.language)[0])
            if length <= _LONGEST_ANSWER or first.is_procedure or _file(first) != _file(other):
                shown.append(other)
    return shown if len(shown) == 1 else [*map(_bare, shown)]


def _file(selection: Selection) -> str:
    return selection.best.passage.source.partition("#")[0]


def _bare(selection: Selection) -> Selection:
    if any(part.is_listed or part.leads_in for part in selection.parts):
        return selection
    return Selection(selection.best, selection.score, [selection.best.part])


def _is_among(candidate: Candidate, citations: Sequence[Citation]) -> bool:
    return any(
        cited.passage.key == candidate.passage.key
        and cited.start <= candidate.part.start < cited.end
        for cited in citations
    )
