"""All that is known about a run."""

from typing import Any, Self

from groundwire_contracts.base import Relayed
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.parcels import (
    ClaimsParcel,
    EditsParcel,
    FindingsParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.internal.steps import Amounts
from groundwire_contracts.requests import Label, Sensitivity
from groundwire_contracts.results import Error

FORMAT = 1
"""Of the stored state. A new field with a default needs no new format; a changed meaning does."""


class State(Relayed):
    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Ledger(State):
    granted: Amounts
    """When the run was admitted."""
    charged: Amounts = {}
    spent: list[str] = []
    """The budgets that could not give what the run asked of them."""


class GivenUp(State):
    """A failure that no retry mended. The run owes a dead letter for it."""

    service: str
    cause: str


class Abandoned(State):
    """Claims that will get no verdict."""

    claims: ClaimsParcel | None
    """None if the text was never split into claims."""
    skip: int = 0
    until: int | None = None
    """Which of the parcel's claims, as a slice."""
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
    format: int = FORMAT
    run_id: str
    label: Label | None
    thread_id: str | None = None
    fingerprint: str
    trace: dict[str, str]
    admitted_at: float
    deadline: float | None
    """Unix time."""
    asked: dict[str, Any] = {}
    """The request's own budget."""
    ledger: Ledger

    question: TextParcel
    sources: SourcesParcel
    sensitivity: Sensitivity
    fix: bool

    drafts: list[Draft]
    """The answer as it was sent, then one for each round of correction."""
    unanswered: list[AnyCommand] = []
    claims_verified: int = 0
    warnings: list[str] = []
    given_up: GivenUp | None = None
    error: Error | None = None

    @property
    def ended(self) -> bool:
        return not self.unanswered

    def with_warning(self, warning: str) -> Self:
        return self if warning in self.warnings else self.but(warnings=[*self.warnings, warning])

    def with_draft(self, **changes: Any) -> Self:
        """The run with its newest draft changed."""
        return self.but(drafts=[*self.drafts[:-1], self.drafts[-1].but(**changes)])
