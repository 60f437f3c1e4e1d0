"""The state of each flow. CONTRIBUTING.md has the steps for adding one."""

from typing import Any, Literal, Self, TypeVar

from groundwire_contracts.internal.agent import (
    HistoryParcel,
    SkillCall,
    Task,
    TaskResult,
    TranscriptEntry,
)
from groundwire_contracts.internal.guard import Concern
from groundwire_contracts.internal.parcels import (
    CitationsParcel,
    EvidenceParcel,
    FindingsParcel,
    PassagesParcel,
    TextParcel,
)
from groundwire_contracts.internal.replies import ChatForwarded, TextProgressed, Written
from groundwire_contracts.requests import ApiName, OnUnchecked, Policy
from groundwire_services.router.machine.state.base import State
from groundwire_services.router.machine.state.check import CheckState
from groundwire_services.router.machine.state.run import Run


class CheckRun(Run):
    """A check of an answer that the caller sent."""

    flow: Literal["check"] = "check"
    fix: bool = False


class GuardState(State):
    """What the guard has found."""

    concern: Concern | None = None
    constraints: list[TextParcel] = []
    """Instructions for writing the answer again."""
    may_adjust: bool = False
    """Whether writing it again could lift the concern."""
    notices: EvidenceParcel = EvidenceParcel(content=[])
    is_for_refusal: bool = False
    """Whether the notices go with a refusal."""
    has_failed: bool = False


class StreamState(State):
    """A text that is checked while it is written."""

    mode: Literal["hold", "retract"] | None = None
    """None if the caller asked for no stream."""
    writer: tuple[str, int] | None = None
    """The step and the attempt that last reported progress."""
    received: int = 0
    """How many reports of progress have come from that attempt."""
    latest: TextProgressed | None = None
    previewed: int = 0
    """The offset up to which previews have been started."""
    known: list[FindingsParcel] = []
    """The verdicts of the last preview."""
    whole: CheckState | None = None
    """The check of the whole text, while it waits for a preview to end."""


class WritingRun(Run):
    """A flow in which a text is written, so that it can be guarded and streamed."""

    citations: CitationsParcel | None = None
    """What the latest text cites, if Groundwire wrote it."""
    guard: GuardState = GuardState()
    stream: StreamState = StreamState()

    @property
    def releases_unchecked(self) -> bool:
        """Whether held text goes out when it could not be checked."""
        return False

    def with_guard(self, **changes: Any) -> Self:
        return self.replace(guard=self.guard.replace(**changes))

    def with_stream(self, **changes: Any) -> Self:
        return self.replace(stream=self.stream.replace(**changes))


class ChatRun(WritingRun):
    """A proxied call to someone else's model."""

    flow: Literal["chat"] = "chat"
    body: TextParcel
    api: ApiName = "chat_completions"
    headers: dict[str, str] = {}
    policy: Policy
    on_unchecked: OnUnchecked
    blocks_calls: bool = False
    """Whether a tool call that fails its check blocks the reply."""
    check_s: float
    """How long the check may take once the model has ended."""
    forwarded: ChatForwarded | None = None

    @property
    def releases_unchecked(self) -> bool:
        return self.on_unchecked == "pass"

    @property
    def ends_with_its_check(self) -> bool:
        """Whether `check_s` has set the deadline, and not the run's budget."""
        return self.forwarded is not None and self.deadline == self.forwarded.at + self.check_s


class PathStep(State):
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
    """The numbers that its description gives, such as how many passages were relevant."""


class AskRun(WritingRun):
    """A question, answered from a collection or from tools."""

    flow: Literal["ask", "agent"] = "ask"
    history: HistoryParcel | None = None
    escalates: bool = False
    """Whether a refusal goes to a person."""
    queries: list[TextParcel]
    """The question, then each rewording."""
    query: int = 0
    """The position of the query in use."""
    in_tools: bool = False
    """Whether the search has moved on from the collection to the tools."""
    graded: list[str] = []
    """The keys of the chunks that have been graded."""
    passages: PassagesParcel = PassagesParcel(content=[])
    nearest: PassagesParcel | None = None
    """What the first search found."""
    findings: TextParcel | None = None
    """Set while the agent, and not a search, supplies the passages."""
    rejected: list[CitationsParcel] = []
    """The citations of the answers that failed."""
    path: list[PathStep] = []
    confidence: float | None = None
    """That the newest judged answer answers the question."""
    answered: bool = False
    cut_short: bool = False

    @property
    def step_prefix(self) -> str:
        return f"{super().step_prefix}turn{len(self.path)}."

    def after(self, step: PathStep, **changes: Any) -> Self:
        """The run with one more step on its path."""
        return self.replace(path=[*self.path, step], **changes)


class SubAgent(State):
    """One task of the agent. Its model sees only this, and the list of skills."""

    number: int
    task: Task
    log: list[TranscriptEntry] = []
    loaded: list[str] = []
    """The skills whose instructions it has read."""
    calls: list[SkillCall] = []
    tree: TextParcel | None = None
    """The hypotheses of a diagnosis."""
    must_finish: bool = False
    asks: TextParcel | None = None
    """The question with which it waits for a person."""
    findings: Written | None = None
    has_failed: bool = False


class AgentRun(AskRun):
    """A question for which a planner and its sub-agents find the passages."""

    flow: Literal["agent"] = "agent"
    images: list[TextParcel] = []
    skills: TextParcel | None = None
    subagents: list[SubAgent] = []
    """Those of this round whose findings have not been checked yet."""
    results: list[TaskResult] = []
    accepted: TextParcel = TextParcel(content="")
    """The findings of earlier rounds that passed their check."""
    has_searched: bool = False
    """Whether the plain ask flow has been tried."""
    is_stopped: bool = False
    """Whether a reviewer has taken over, so that nothing more is planned."""

    @property
    def parallel_tasks(self) -> int:
        return len(self.subagents)


AnyRun = CheckRun | AskRun | AgentRun | ChatRun
WritingT = TypeVar("WritingT", bound=WritingRun)
AskT = TypeVar("AskT", bound=AskRun)
