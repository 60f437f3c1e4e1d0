"""All that is known about a run."""

from typing import Any, Literal, Self

from groundwire_contracts.base import Relayed
from groundwire_contracts.internal.claims import Tally
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.parcels import (
    CitationsParcel,
    ClaimsParcel,
    EditsParcel,
    FindingsParcel,
    PassagesParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.internal.spending import Stage
from groundwire_contracts.internal.steps import Amounts
from groundwire_contracts.requests import Label, Sensitivity
from groundwire_contracts.results import Error, StageUsage

FORMAT = 1
"""Of the stored state. A new field with a default needs no new format; a changed meaning does."""

Place = Literal["sources", "collection", "tools"]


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


class Draft(State, Tally):
    """One version of the answer, and how far its check has come."""

    text: TextParcel
    edits: EditsParcel = EditsParcel(content=[])
    """What made it from the draft before."""
    findings: list[FindingsParcel] = []
    abandoned: list[Abandoned] = []
    is_judged: bool = False


class Turn(State):
    """A step on the path of a question."""

    name: Literal["retrieve", "consult", "reword", "write", "check", "judge"]
    ok: bool
    query: int | None = None
    """Its position among the queries."""
    counts: tuple[int, ...] = ()
    """Of the passages that were relevant, and of those that were graded."""


class Asking(State):
    """How far a question has come. The run's drafts are those of its latest answer."""

    queries: list[TextParcel]
    """The question, then each rewording."""
    query: int = 0
    """The position of the one in use."""
    in_tools: bool = False
    """The collection, if there is one, had no answer."""
    graded: list[str] = []
    passages: PassagesParcel = PassagesParcel(content=[])
    citations: CitationsParcel | None = None
    rejected: list[CitationsParcel] = []
    path: list[Turn] = []
    answered: bool = False
    cut_short: bool = False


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
    sources: SourcesParcel = SourcesParcel(content=[])
    collection: str | None = None
    tools: list[str] = []
    evidence: list[Place] = ["sources"]
    """Where the check looks for it, cheapest first."""
    sensitivity: Sensitivity
    fix: bool = False
    model_stages: list[Stage] = []
    """Where a language model helps."""

    drafts: list[Draft] = []
    """The answer as it was sent, then one for each round of correction."""
    asking: Asking | None = None
    unanswered: list[AnyCommand] = []
    claims_verified: int = 0
    claims_judged: int = 0
    corrections: int = 0
    model_usage: list[StageUsage] = []
    has_lost_usage: bool = False
    """An attempt that could call a model never said whether it did."""
    warnings: list[str] = []
    given_up: GivenUp | None = None
    error: Error | None = None

    @property
    def ended(self) -> bool:
        return not self.unanswered

    def with_warning(self, warning: str) -> Self:
        return self if warning in self.warnings else self.but(warnings=[*self.warnings, warning])

    def with_error(self, error: Error) -> Self:
        """Ends the run with no report."""
        return self.but(error=error, unanswered=[])

    def with_draft(self, **changes: Any) -> Self:
        """The run with its newest draft changed."""
        return self.but(drafts=[*self.drafts[:-1], self.drafts[-1].but(**changes)])
