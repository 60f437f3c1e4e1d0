"""All that is known about a run."""

from typing import Any, Literal, Self

from groundwire_contracts.base import Relayed
from groundwire_contracts.internal.agent import (
    HistoryParcel,
    SkillCall,
    Task,
    TaskResult,
    TranscriptEntry,
)
from groundwire_contracts.internal.claims import Tally
from groundwire_contracts.internal.commands import AnyCommand, CheckCommand
from groundwire_contracts.internal.guard import Concern
from groundwire_contracts.internal.parcels import (
    CitationsParcel,
    ClaimsParcel,
    EditsParcel,
    EvidenceParcel,
    FindingsParcel,
    PassagesParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_contracts.internal.replies import AnyReply, ChatForwarded, TextProgressed, Written
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.internal.steps import Amounts
from groundwire_contracts.requests import Label, OnUnchecked, Policy, Sensitivity
from groundwire_contracts.results import Error, Review, StageUsage

FORMAT = 1
"""Of the stored state. A new field with a default needs no new format; a changed meaning does."""

Place = Literal["sources", "collection", "user", "tools"]
"""Only a run that was stored with no `conversation` has `user`."""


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
    until: int | None = None
    """Set for a preview: the finished part of a text that is still being written."""
    known: list[FindingsParcel] = []
    """The verdicts from the preview before it."""
    findings: list[FindingsParcel] = []
    abandoned: list[Abandoned] = []
    is_judged: bool = False


class Turn(State):
    """A step on the path of a question."""

    name: Literal[
        "resolve",
        "plan",
        "delegate",
        "retrieve",
        "consult",
        "reword",
        "write",
        "check",
        "judge",
        "guard",
    ]
    ok: bool
    query: int | None = None
    """Its position among the queries."""
    counts: tuple[int, ...] = ()
    """Such as of the passages that were relevant, and of those that were graded."""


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
    nearest: PassagesParcel | None = None
    """What the first search found."""
    citations: CitationsParcel | None = None
    rejected: list[CitationsParcel] = []
    path: list[Turn] = []
    answered: bool = False
    cut_short: bool = False
    escalates: bool = False
    history: HistoryParcel | None = None
    findings: TextParcel | None = None
    """Set while the agent, and not a search, supplies the passages."""


class Delegate(State):
    """A sub-agent. It sees nothing but this, and the list of skills."""

    number: int
    task: Task
    log: list[TranscriptEntry] = []
    loaded: list[str] = []
    calls: list[SkillCall] = []
    tree: TextParcel | None = None
    must_finish: bool = False
    asks: TextParcel | None = None
    """It waits for a person's answer to this."""
    findings: Written | None = None
    has_failed: bool = False


class Agency(State):
    images: list[TextParcel] = []
    skills: TextParcel | None = None
    delegates: list[Delegate] = []
    """Those of this round that the critic has not done with."""
    is_criticising: bool = False
    """The run's draft is the findings of the first of them."""
    debriefs: list[TaskResult] = []
    findings: TextParcel = TextParcel(content="")
    """Those of earlier rounds that have passed the critic."""
    has_searched: bool = False
    """The plain ask flow has had its turn."""


class Chatting(State):
    """A proxied call."""

    body: TextParcel
    policy: Policy
    on_unchecked: OnUnchecked
    check_s: float
    """How long the check may take once the model has ended."""
    forwarded: ChatForwarded | None = None


class Guarding(State):
    concern: Concern | None = None
    constraints: list[TextParcel] = []
    may_adjust: bool = False
    notices: EvidenceParcel = EvidenceParcel(content=[])
    is_for_refusal: bool = False
    has_failed: bool = False


class Stream(State):
    """A text that is checked while it is written."""

    mode: Literal["hold", "retract"]
    heard_from: tuple[str, int] | None = None
    """The step and the attempt."""
    heard: int = 0
    latest: TextProgressed | None = None
    previewed: int = 0
    known: list[FindingsParcel] = []
    whole: TextParcel | None = None
    """It has come, and waits for a preview to end."""


class Shown(State):
    """The answer that the events have built so far."""

    text: TextParcel = TextParcel(content="")
    until: int | None = None


class Tiding(State):
    """One thing that happened. The shell turns it into events, since that takes the texts."""

    event: dict[str, Any] | None = None
    reply: AnyReply | None = None
    round: int = 0
    task: int | None = None
    change: tuple[Shown, Shown] | None = None


class News(State):
    owed: list[Tiding] = []
    tidings_told: int = 0
    events_told: int = 0
    """Both before the first that is owed."""
    shown: Shown = Shown()


class Pause(State):
    review_id: str
    reasons: list[str]
    dossier: TextParcel
    since: float
    expires_at: float
    seconds_left: float = 0
    """Of the run's deadline."""


class Reviewing(State):
    on: list[str] = []
    """The reasons for which it pauses."""
    pause: Pause | None = None
    done: list[Review] = []
    is_over: bool = False
    has_edited: bool = False
    withholds: bool = False
    """Its answer must not go out."""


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
    users_words: SourcesParcel = SourcesParcel(content=[])
    conversation: TurnsParcel = TurnsParcel(content=[])
    has_calls: bool = False
    context: TextParcel = TextParcel(content="")
    collection: str | None = None
    tools: list[str] = []
    evidence: list[Place] = ["sources"]
    """Where the check looks for it, cheapest first."""
    sensitivity: Sensitivity
    language: Literal["en", "fr"] | None = None
    fix: bool = False
    model_stages: list[Stage] = []
    """Where a language model helps."""

    drafts: list[Draft] = []
    """The answer as it was sent, then one for each round of correction."""
    epoch: int = 0
    """How often the drafts have been begun anew. It keeps the names of steps apart."""
    asking: Asking | None = None
    agency: Agency | None = None
    chatting: Chatting | None = None
    guarding: Guarding | None = None
    stream: Stream | None = None
    reviewing: Reviewing = Reviewing()
    news: News = News()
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
        return not (self.unanswered or self.reviewing.pause)

    @property
    def is_checking(self) -> bool:
        return any(isinstance(command, CheckCommand) for command in self.unanswered)

    @property
    def is_edited(self) -> bool:
        """The newest draft is a reviewer's."""
        return self.reviewing.has_edited

    @property
    def is_criticising(self) -> bool:
        return bool(self.agency and self.agency.is_criticising)

    def task_of(self, step: str) -> int | None:
        """A sub-agent's steps are named after it."""
        if self.agency and self.agency.is_criticising:
            return self.agency.delegates[0].number
        return int(step.partition(".")[0][4:]) if step.startswith("task") else None

    def with_warning(self, warning: str) -> Self:
        return self if warning in self.warnings else self.but(warnings=[*self.warnings, warning])

    def with_error(self, error: Error) -> Self:
        """Ends the run with no report."""
        return self.but(error=error, unanswered=[], reviewing=self.reviewing.but(pause=None))

    def with_draft(self, **changes: Any) -> Self:
        """The run with its newest draft changed."""
        return self.but(drafts=[*self.drafts[:-1], self.drafts[-1].but(**changes)])
