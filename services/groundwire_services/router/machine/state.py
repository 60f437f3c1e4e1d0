"""All that is known about a run."""

from typing import Any, Literal, Self

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.parcels import (
    ClaimsParcel,
    EditsParcel,
    FindingsParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.requests import Label, Sensitivity
from groundwire_contracts.results import Error


class State(Tolerant):
    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Allowance(State):
    """What the run was granted when it was admitted."""

    deadline_s: float | None
    correction_rounds: int


class Abandoned(State):
    """Claims that will get no verdict."""

    claims: ClaimsParcel | None
    """None if the text was never split into claims."""
    reason: str


class Draft(State):
    """One version of the answer, and how far its check has come."""

    text: TextParcel
    edits: EditsParcel = EditsParcel(content=[])
    """What made it from the draft before."""
    findings: list[FindingsParcel] = []
    failed: int = 0
    abandoned: list[Abandoned] = []


class Run(State):
    format: Literal[1] = 1
    run_id: str
    label: Label | None
    fingerprint: str
    trace: dict[str, str]
    admitted_at: float
    allowance: Allowance

    question: TextParcel
    sources: SourcesParcel
    sensitivity: Sensitivity
    fix: bool

    drafts: list[Draft]
    """The answer as it was sent, then one for each round of correction."""
    unanswered: list[AnyCommand] = []
    claims_verified: int = 0
    warnings: list[str] = []
    error: Error | None = None

    @property
    def deadline(self) -> float | None:
        seconds = self.allowance.deadline_s
        return None if seconds is None else self.admitted_at + seconds

    @property
    def ended(self) -> bool:
        return not self.unanswered

    def with_draft(self, **changes: Any) -> Self:
        """The run with its newest draft changed."""
        return self.but(drafts=[*self.drafts[:-1], self.drafts[-1].but(**changes)])
