"""What every run stores, whatever its flow."""

from typing import Any, Literal, Self, TypeVar

from pydantic import Field

from groundwire_contracts import Review, StageUsage
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.history import Submitter
from groundwire_contracts.internal.messages import CodedError, Message
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_contracts.internal.replies import AnyReply
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.internal.steps import Amounts
from groundwire_contracts.languages import Language
from groundwire_contracts.requests import Label, Priority
from groundwire_services.router.machine.state.base import State
from groundwire_services.router.machine.state.calls import CallsState
from groundwire_services.router.machine.state.check import CheckState, Draft, Evidence, EvidenceKind

FORMAT = 2
"""The version of the stored state. A new field with a default needs no new one."""

Owner = Literal["check", "guard", "ask", "agent", "subagent", "chat", "calls"]


class Header(State):
    """What identifies a run, and what its request asked for."""

    format: int = FORMAT
    run_id: str
    label: Label | None = None
    tags: dict[str, str] = {}
    submitter: Submitter | None = None
    priority: Priority = "interactive"
    thread_id: str | None = None
    fingerprint: str
    trace: dict[str, str] = {}
    admitted_at: float
    requested_budget: dict[str, Any] = {}
    language: Language | None = None
    model_stages: list[Stage] = []
    """The stages that may use a language model."""


class Ledger(State):
    """A run's budgets, and what has been charged to them."""

    granted: Amounts
    charged: Amounts = {}
    spent: list[str] = []
    """The budgets that could not give what the run asked of them."""


class Counts(State):
    """The work that a run has done, for the `usage` of its result."""

    claims_verified: int = 0
    claims_judged: int = 0
    corrections: int = 0
    model_usage: list[StageUsage] = []
    has_lost_usage: bool = False
    """Whether an attempt that could call a model never reported its usage."""


class StepId(State):
    """Where a step belongs. The name on its command is only a unique label, and is never parsed."""

    owner: Owner
    """The flow that sent the command."""
    task: int | None = None
    """The sub-agent that it works for."""
    evidence: EvidenceKind = "sources"
    batch: int = 0
    """With `evidence`, which claims of a check it is about."""


class Step(State):
    """A command that waits for its reply."""

    id: StepId
    command: AnyCommand


class StreamedText(State):
    """The answer as the events have built it so far."""

    text: TextParcel = TextParcel(content="")
    until: int | None = None


class PendingEvent(State):
    """An event, a reply or a change of the answer. The driver opens its texts to make events."""

    event: dict[str, Any] | None = None
    reply: AnyReply | None = None
    round: int = 0
    task: int | None = None
    change: tuple[StreamedText, StreamedText] | None = None


class Outbox(State):
    """The events that are stored with the run until they are known to be published."""

    pending: list[PendingEvent] = []
    entries_published: int = 0
    """How many entries have left the outbox. Pending ones are numbered from here."""
    events_published: int = 0
    """How many events those entries gave."""
    streamed: StreamedText = StreamedText()


class Pause(State):
    """A review that waits for a person."""

    review_id: str
    reasons: list[str]
    dossier: TextParcel
    since: float
    expires_at: float
    seconds_left: float = 0
    """What remained of the run's deadline."""


class ReviewState(State):
    """The human reviews of a run."""

    on: list[str] = []
    """The reasons for which the run pauses."""
    pause: Pause | None = None
    done: list[Review] = []
    notes: dict[str, TextParcel] = {}
    """The reviewers' notes, by the id of the review."""
    is_over: bool = False
    has_edited: bool = False
    """Whether the newest draft is a reviewer's."""
    withholds: bool = False
    """Whether the answer must not go out."""


class Failure(State):
    """A failure that no retry mended. The run gets a dead letter for it."""

    service: str
    cause: Message


class Run(Header):
    """The part of the state that all flows share. `flows.py` has the subclasses."""

    deadline: float | None
    """Unix time."""
    question: TextParcel
    evidence: Evidence
    check: CheckState = Field(default_factory=CheckState)
    """The latest check that the flow has started."""
    calls: CallsState = Field(default_factory=CallsState)
    epoch: int = 0
    """How often the flow has begun anew. It keeps the names of steps apart."""
    pending: list[Step] = []
    ledger: Ledger
    counts: Counts = Field(default_factory=Counts)
    outbox: Outbox = Field(default_factory=Outbox)
    review: ReviewState = Field(default_factory=ReviewState)
    warnings: list[Message] = []
    failure: Failure | None = None
    error: CodedError | None = None

    @property
    def commands(self) -> list[AnyCommand]:
        return [step.command for step in self.pending]

    @property
    def ended(self) -> bool:
        """Whether nothing is awaited. The driver may still pause the run for a review."""
        return not (self.pending or self.review.pause)

    @property
    def draft(self) -> Draft:
        """The newest draft of the latest check."""
        return self.check.drafts[-1]

    @property
    def step_prefix(self) -> str:
        """What keeps a step's name apart from that of the same step, taken earlier."""
        return f"e{self.epoch}." if self.epoch else ""

    @property
    def parallel_tasks(self) -> int:
        """How many tasks share the budget for language models."""
        return 1

    def is_waiting_for(self, owner: Owner) -> bool:
        return any(step.id.owner == owner for step in self.pending)

    def with_warning(self, warning: Message) -> Self:
        return (
            self if warning in self.warnings else self.replace(warnings=[*self.warnings, warning])
        )

    def with_error(self, error: CodedError) -> Self:
        """The run, ended with no report."""
        return self.replace(error=error, pending=[], review=self.review.replace(pause=None))

    def with_draft(self, **changes: Any) -> Self:
        """The run with its newest draft changed."""
        drafts = [*self.check.drafts[:-1], self.draft.replace(**changes)]
        return self.replace(check=self.check.replace(drafts=drafts))

    def with_counts(self, **changes: Any) -> Self:
        return self.replace(counts=self.counts.replace(**changes))


RunT = TypeVar("RunT", bound=Run)
