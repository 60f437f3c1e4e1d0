"""Validates a diagnosis's tree of hypotheses, and turns the tree into an event."""

from collections.abc import Sequence

from groundwire_contracts import Evidence, HypothesesEvent
from groundwire_contracts.events import Hypothesis
from groundwire_contracts.internal.chunks import Passage
from groundwire_shared.prompts.agent import Branch

_MOST = 30


def faults_in(tree: Sequence[Branch], passages: int) -> list[str]:
    ids = [branch.id for branch in tree]
    faults = [f"Keep at most {_MOST} hypotheses."] * (len(tree) > _MOST)
    for branch in tree:
        name, cited = f"Hypothesis {branch.id}", [*branch.evidence_for, *branch.evidence_against]
        grounds = {"likely": branch.evidence_for, "ruled_out": branch.evidence_against}
        if branch.id < 1 or ids.count(branch.id) > 1:
            faults.append(f"{name} needs an id of its own, from 1.")
        if branch.parent and not (branch.parent in ids and branch.parent < branch.id):
            faults.append(f"{name} needs a parent with a lower id, or 0.")
        if not all(1 <= number <= passages for number in cited):
            faults.append(f"{name} cites a passage that is not there.")
        if not grounds.get(branch.status, True):
            faults.append(f"{name} cannot be {branch.status} without evidence.")
    return faults


def to_event(tree: Sequence[Branch], passages: Sequence[Passage]) -> HypothesesEvent:
    def quotes(numbers: list[int]) -> list[Evidence]:
        return [p.quote(0, len(p.text)) for n, p in enumerate(passages, 1) if n in numbers]

    return HypothesesEvent(
        hypotheses=[
            Hypothesis(
                id=branch.id,
                parent=branch.parent or None,
                cause=branch.cause,
                status=branch.status,
                evidence_for=quotes(branch.evidence_for),
                evidence_against=quotes(branch.evidence_against),
            )
            for branch in tree
        ]
    )
