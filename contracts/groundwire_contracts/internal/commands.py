"""What the router tells a worker to do."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from groundwire_contracts.internal.agent import (
    HistoryParcel,
    SkillCall,
    Task,
    TaskResult,
    TranscriptEntry,
)
from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_contracts.internal.parcels import (
    CallsParcel,
    ChunksParcel,
    CitationsParcel,
    ClaimsParcel,
    FindingsParcel,
    PassagesParcel,
    ProfileParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.internal.steps import Addressed, Amounts
from groundwire_contracts.requests import ApiName, Sensitivity


class Command(Addressed):
    """One attempt at a step, sent to the service that the subclass names."""

    service: ClassVar[str]

    deadline: float | None
    """Unix time after which nobody waits for the reply."""
    allowance: Amounts = {}
    """The most that this attempt may use. The router has reserved it."""
    stages: list[Stage] = []
    """The stages for which the worker may use a language model."""
    call_retries: int = 0
    """How often each call to a model or a tool may be retried."""


class ExtractClaims(Command):
    """Splits an answer into claims."""

    service: ClassVar[str] = "extractor"

    kind: Literal["extract_claims"] = "extract_claims"
    answer: TextParcel
    until: int | None = None
    """For an answer that is still being written, the offset at which its finished part ends."""
    context: TextParcel = TextParcel(content="")
    question: TextParcel
    settled: list[FindingsParcel] = []
    """The verdicts on an earlier state of the text."""
    is_correction: bool = False
    follows_calls: bool = False
    """Whether the conversation has tool calls, against which a reported failure is checked."""
    citations: CitationsParcel | None = None
    """Set if Groundwire wrote the answer. Each claim is then checked against what it cites."""


class VerifyClaims(Command):
    """Gives a batch of claims their verdicts, with rules and the local model."""

    service: ClassVar[str] = "verifier"

    kind: Literal["verify_claims"] = "verify_claims"
    claims: ClaimsParcel
    count: int
    """How many of the claims to verify. The budget may end in the middle of a batch."""
    sources: SourcesParcel
    conversation: TurnsParcel = TurnsParcel(content=[])
    sensitivity: Sensitivity
    profile: ProfileParcel | None = None
    may_pass_on: bool = False
    """Whether more evidence can be tried. Unsettled claims then get no verdict yet."""
    are_users_words: bool = False
    """The sources are the user's messages. Only a run stored with no `conversation` sets it."""
    is_partial: bool = False
    """Whether the model saw more than this. A claim that nothing supports is then unchecked."""
    notes_doubts: bool = False
    """Whether the LLM judge follows, and needs to know what the local model was unsure of."""


class JudgeClaims(Command):
    """Asks the LLM judge about the claims that the local model was unsure of."""

    service: ClassVar[str] = "verifier"

    kind: Literal["judge_claims"] = "judge_claims"
    findings: list[FindingsParcel]


class VerifyCalls(Command):
    """Looks for the values of proposed tool calls in the conversation and the sources."""

    service: ClassVar[str] = "verifier"

    kind: Literal["verify_calls"] = "verify_calls"
    calls: CallsParcel
    sources: SourcesParcel
    conversation: TurnsParcel
    question: TextParcel
    presets: TextParcel = TextParcel(content="")
    """The values that the tools' schemas list or preset, as a JSON array."""
    is_partial: bool = False
    """Whether the model saw more than this. A value that is not found is then unchecked."""


class CorrectAnswer(Command):
    """Edits or removes the claims that failed."""

    service: ClassVar[str] = "corrector"

    kind: Literal["correct_answer"] = "correct_answer"
    answer: TextParcel
    findings: list[FindingsParcel]
    round: int
    only_remove: bool
    """Whether the correction rounds are spent, so that failed claims must be removed."""


class OpenCollection(Command):
    """Checks that a collection exists and can be read."""

    service: ClassVar[str] = "retriever"

    kind: Literal["open_collection"] = "open_collection"
    collection: str


class FindEvidence(Command):
    """Searches a collection for each of the first `count` claims."""

    service: ClassVar[str] = "retriever"

    kind: Literal["find_evidence"] = "find_evidence"
    collection: str
    claims: ClaimsParcel
    count: int


class RetrievePassages(Command):
    """Searches a collection, and grades the chunks found for relevance to a question."""

    service: ClassVar[str] = "retriever"

    kind: Literal["retrieve_passages"] = "retrieve_passages"
    collection: str
    query: TextParcel
    question: TextParcel
    """What the passages are graded for, however the query has been reworded."""
    graded: list[str] = []
    """The keys of the chunks that earlier searches have graded."""
    history: HistoryParcel | None = None
    """The conversation, if the question is a follow-up."""


class ConsultTools(Command):
    """Asks tools for evidence on each of the first `count` claims."""

    service: ClassVar[str] = "tools"

    kind: Literal["consult_tools"] = "consult_tools"
    tools: list[str]
    claims: ClaimsParcel
    count: int


class SearchTools(Command):
    """Asks tools for chunks that may answer a query."""

    service: ClassVar[str] = "tools"

    kind: Literal["search_tools"] = "search_tools"
    tools: list[str]
    query: TextParcel
    graded: list[str] = []


class GradePassages(Command):
    """Grades the chunks that tools found for relevance to a question."""

    service: ClassVar[str] = "retriever"

    kind: Literal["grade_passages"] = "grade_passages"
    question: TextParcel
    chunks: ChunksParcel


class RewordQuery(Command):
    """Rewrites a query that found nothing relevant."""

    service: ClassVar[str] = "generator"

    kind: Literal["reword_query"] = "reword_query"
    tried: list[TextParcel]
    """The question, then each rewording."""
    nearest: PassagesParcel
    """What the last search found, relevant or not."""


class WriteAnswer(Command):
    """Writes a cited answer from passages."""

    service: ClassVar[str] = "generator"

    kind: Literal["write_answer"] = "write_answer"
    question: TextParcel
    passages: PassagesParcel
    rejected: list[CitationsParcel] = []
    """The citations of earlier answers that failed their check."""
    constraints: list[TextParcel] = []
    """The guard's instructions, after it objected to an earlier answer."""
    findings: TextParcel = TextParcel(content="")
    """The sub-agents' findings that passed their check."""
    streams: bool = False


class JudgeAnswer(Command):
    """Decides whether an answer is relevant to its question."""

    service: ClassVar[str] = "generator"

    kind: Literal["judge_answer"] = "judge_answer"
    question: TextParcel
    answer: TextParcel
    citations: CitationsParcel


class ForwardChat(Command):
    """Sends a proxied request to the upstream server."""

    service: ClassVar[str] = "generator"

    kind: Literal["forward_chat"] = "forward_chat"
    body: TextParcel
    constraints: list[TextParcel] = []
    holds: bool = True
    """Whether to hold a stream back. Only a generator of release 0.1.0 reads it."""
    api: ApiName = "chat_completions"
    headers: dict[str, str] = {}
    sources: SourcesParcel = SourcesParcel(content=[])
    conversation: TurnsParcel = TurnsParcel(content=[])
    """With `sources`, the run's evidence, to which the provider's own tools may add."""


class ScreenQuestion(Command):
    """Screens a question for prompt injection, secrets, and unsafe or forbidden topics."""

    service: ClassVar[str] = "guard"

    kind: Literal["screen_question"] = "screen_question"
    question: TextParcel


class ClassifyQuestion(Command):
    """Tests the guard's hypotheses about a question by zero-shot classification."""

    service: ClassVar[str] = "verifier"

    kind: Literal["classify_question"] = "classify_question"
    question: TextParcel
    hypotheses: list[TopicHypothesis] = Field(alias="suspicions")


class FindWarnings(Command):
    """Finds a collection's safety warnings that bear on an answer or a refusal."""

    service: ClassVar[str] = "retriever"

    kind: Literal["find_warnings"] = "find_warnings"
    collection: str
    question: TextParcel
    answer: TextParcel = TextParcel(content="")
    citations: CitationsParcel = CitationsParcel(content=[])
    nearest: list[PassagesParcel] = []
    """For a refusal, which cites nothing: the passages of its first and last search."""


class InspectAnswer(Command):
    """Checks an answer against the guard's rules, and chooses its safety notices."""

    service: ClassVar[str] = "guard"

    kind: Literal["inspect_answer"] = "inspect_answer"
    question: TextParcel
    answer: TextParcel
    citations: CitationsParcel | None = None
    warnings: ChunksParcel = ChunksParcel(content=[])
    """The chunks that may hold safety notices for the answer."""
    closest: int = 0
    """How many of those, from the first, a search for the question itself found."""
    sources: SourcesParcel = SourcesParcel(content=[])


class ResolveQuestion(Command):
    """Rewrites a follow-up question so that it can be understood without the conversation."""

    service: ClassVar[str] = "generator"

    kind: Literal["resolve_question"] = "resolve_question"
    question: TextParcel
    history: HistoryParcel


class ListSkills(Command):
    """Lists the skills that the agent may use."""

    service: ClassVar[str] = "tools"

    kind: Literal["list_skills"] = "list_skills"
    tools: list[str]
    has_collection: bool


class PlanTasks(Command):
    """Asks the planner for the next tasks, or for the passages to answer from."""

    service: ClassVar[str] = "generator"

    kind: Literal["plan_tasks"] = "plan_tasks"
    question: TextParcel
    skills: TextParcel
    images: int
    results: list[TaskResult] = Field(alias="debriefs")
    may_delegate: bool
    answer_failed: bool


class ReadImages(Command):
    """Asks a vision model to read the question's images for a task."""

    service: ClassVar[str] = "generator"

    kind: Literal["read_images"] = "read_images"
    task: Task
    images: list[TextParcel]


class TakeTurn(Command):
    """Asks a sub-agent's language model for its next action."""

    service: ClassVar[str] = "generator"

    kind: Literal["take_turn"] = "take_turn"
    task: Task
    skills: TextParcel
    log: list[TranscriptEntry]
    tree: TextParcel | None
    givens: list[TextParcel]
    """Texts that show which numbers in the task were not invented. The model never sees them."""
    must_finish: bool
    may_ask: bool


class CallSkill(Command):
    """Runs a skill for a sub-agent, or returns the skill's instructions."""

    service: ClassVar[str] = "tools"

    kind: Literal["call_skill"] = "call_skill"
    tools: list[str]
    has_collection: bool
    task: Task
    call: SkillCall
    is_loaded: bool


AgentCommand = ListSkills | PlanTasks | ReadImages | TakeTurn | CallSkill
GuardCommand = ScreenQuestion | ClassifyQuestion | FindWarnings | InspectAnswer
CheckCommand = (
    OpenCollection
    | ExtractClaims
    | FindEvidence
    | ConsultTools
    | VerifyClaims
    | JudgeClaims
    | CorrectAnswer
)
AskCommand = (
    ResolveQuestion
    | RetrievePassages
    | SearchTools
    | GradePassages
    | RewordQuery
    | WriteAnswer
    | JudgeAnswer
)
AnyCommand = Annotated[
    CheckCommand | AskCommand | GuardCommand | AgentCommand | ForwardChat | VerifyCalls,
    Field(discriminator="kind"),
]
