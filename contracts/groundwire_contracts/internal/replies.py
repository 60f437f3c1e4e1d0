"""What a worker tells the router has happened."""

from typing import Annotated, Literal

from pydantic import Field

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.agent import SkillCall, Task
from groundwire_contracts.internal.claims import Tally
from groundwire_contracts.internal.guard import Concern, TopicHypothesis
from groundwire_contracts.internal.messages import CodedError, Message
from groundwire_contracts.internal.parcels import (
    CallsParcel,
    CheckedCallsParcel,
    ChunksParcel,
    CitationsParcel,
    ClaimsParcel,
    EditsParcel,
    EvidenceParcel,
    FindingsParcel,
    JsonParcel,
    PassagesParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_contracts.internal.steps import Addressed, Amounts
from groundwire_contracts.results import StageUsage


class Reply(Addressed):
    """A worker's reply to one attempt at a step."""

    used: Amounts | None = None
    """How much of the command's allowance was used. If null, all of it is charged."""
    model_usage: list[StageUsage] = []
    warnings: list[Message] = []
    short_of: list[str] = []
    """The budgets whose allowance did not suffice."""
    progressed: int = 0
    """How many `TextProgressed` messages of this attempt precede this reply."""
    events: JsonParcel | None = None
    """Events that only the worker knows of, such as tool calls. The router numbers them."""


class Batch(Tolerant):
    """Claims that are verified together, and their number."""

    claims: ClaimsParcel
    size: int


class ClaimsExtracted(Reply, Tally):
    """The claims of an answer."""

    kind: Literal["claims_extracted"] = "claims_extracted"
    batches: list[Batch]
    """The claims that need a verdict."""
    unchanged: FindingsParcel
    """The claims that keep their verdicts from before the correction. The tally counts these."""


class ClaimsVerified(Reply, Tally):
    """The verdicts on a batch of claims."""

    kind: Literal["claims_verified"] = "claims_verified"
    findings: FindingsParcel
    unsettled: Batch | None = None
    """The claims that need more evidence. They are in neither the findings nor the tally."""


class ClaimsJudged(Reply, Tally):
    """The verdicts after the LLM judge has ruled."""

    kind: Literal["claims_judged"] = "claims_judged"
    findings: FindingsParcel
    """All the claims, whether or not the judge saw them."""
    judged: int


class CallsVerified(Reply):
    """The verdicts on proposed tool calls."""

    kind: Literal["calls_verified"] = "calls_verified"
    calls: CheckedCallsParcel


class AnswerCorrected(Reply):
    """The answer after one correction round, and the edits that were made."""

    kind: Literal["answer_corrected"] = "answer_corrected"
    answer: TextParcel
    edits: EditsParcel


class CollectionOpened(Reply):
    """The collection exists and can be read."""

    kind: Literal["collection_opened"] = "collection_opened"


class EvidenceFound(Reply):
    """The evidence that a collection or the tools have for a batch of claims."""

    kind: Literal["evidence_found"] = "evidence_found"
    batch: Batch
    """The claims, each with its chunks."""


class PassagesRetrieved(Reply):
    """The graded results of a search."""

    kind: Literal["passages_retrieved"] = "passages_retrieved"
    graded: list[str]
    """The keys of the chunks that were graded."""
    relevant: int
    passages: PassagesParcel
    """The relevant passages, best first. If there are none, the nearest ones."""


class ToolsSearched(Reply):
    """The chunks that tools found for a query."""

    kind: Literal["tools_searched"] = "tools_searched"
    chunks: ChunksParcel
    found: int
    is_partial: bool
    """Whether a tool failed. An empty result then does not show that nothing exists."""


class QueryReworded(Reply):
    """The next query to try."""

    kind: Literal["query_reworded"] = "query_reworded"
    query: TextParcel | None
    """None if every wording has been tried."""


class Written(Tolerant):
    """A text with its citations."""

    answer: TextParcel
    citations: CitationsParcel


class AnswerWritten(Reply):
    """The answer that was written from the passages."""

    kind: Literal["answer_written"] = "answer_written"
    written: Written | None
    """None if the passages are relevant but hold no answer."""


class AnswerJudged(Reply):
    """Whether the answer is relevant to the question."""

    kind: Literal["answer_judged"] = "answer_judged"
    answers_it: bool
    confidence: float | None = None


class TextProgressed(Reply):
    """The progress of a streamed text, sent ahead of the step's final reply."""

    kind: Literal["text_progressed"] = "text_progressed"
    text: TextParcel
    """The whole text so far."""
    finished: int
    """The offset at which the last whole sentence ends."""
    citations: CitationsParcel | None = None
    is_fresh: bool = False
    """Whether the model has started the text again."""


class ChatForwarded(Reply):
    """The upstream server's response to a proxied request."""

    kind: Literal["chat_forwarded"] = "chat_forwarded"
    status: int
    headers: dict[str, str] = {}
    raw: JsonParcel
    text: TextParcel | None
    last_part_start: int = 0
    """Where the text's last part begins. A JSON schema is for that part only."""
    calls: CallsParcel | None = None
    sources: SourcesParcel | None = None
    conversation: TurnsParcel | None = None
    """With `sources`, the run's evidence, if the provider's own tools have added to it."""
    has_unseen_evidence: bool = False
    at: float
    """Unix time."""


class QuestionScreened(Reply):
    """The guard's concern about a question, if it has one."""

    kind: Literal["question_screened"] = "question_screened"
    concern: Concern | None = None
    hypotheses: list[TopicHypothesis] = Field(default=[], alias="suspicions")
    """The hypotheses that no pattern could settle, for `ClassifyQuestion`."""


class WarningsFound(Reply):
    """The chunks that may hold safety notices."""

    kind: Literal["warnings_found"] = "warnings_found"
    chunks: ChunksParcel
    closest: int = 0
    """How many of the chunks, from the first, a search for the question itself found."""
    refusal_citations: CitationsParcel | None = Field(default=None, alias="stand_in")
    """For a refusal, the nearest relevant passages, which take the place of citations."""


class AnswerInspected(Reply):
    """The guard's concern about an answer, if it has one, and the answer's safety notices."""

    kind: Literal["answer_inspected"] = "answer_inspected"
    concern: Concern | None = None
    constraint: TextParcel | None = None
    """An instruction under which a new answer might pass. A concern without one blocks."""
    notices: EvidenceParcel


class QuestionResolved(Reply):
    """A follow-up question, rewritten to need no conversation."""

    kind: Literal["question_resolved"] = "question_resolved"
    question: TextParcel | None
    """None if the question needs no rewriting."""


class SkillsListed(Reply):
    """The skills that the agent may use, as text for its prompts."""

    kind: Literal["skills_listed"] = "skills_listed"
    skills: TextParcel


class TasksPlanned(Reply):
    """The planner's decision. With neither tasks nor passages, the agent has nothing to do."""

    kind: Literal["tasks_planned"] = "tasks_planned"
    tasks: list[Task] = []
    passages: PassagesParcel | None = None
    """The passages from which the answer may be written."""
    findings: TextParcel = TextParcel(content="")


class TurnTaken(Reply):
    """A sub-agent's action: a call, a question or findings. With none, it found nothing."""

    kind: Literal["turn_taken"] = "turn_taken"
    action_text: TextParcel = Field(default=TextParcel(content=""), alias="did")
    call: SkillCall | None = None
    asks: TextParcel | None = None
    findings: Written | None = None
    tree: TextParcel | None = None
    has_failed: bool = False


class SkillCalled(Reply):
    """The result of a call to a skill."""

    kind: Literal["skill_called"] = "skill_called"
    feedback: TextParcel = Field(default=TextParcel(content=""), alias="told")
    found: PassagesParcel | None = None
    query: TextParcel | None = None
    """Set if the skill is a search of the collection, which the retriever then runs."""
    has_loaded: bool = False
    """Whether the skill's instructions were returned in place of running the skill."""
    has_failed: bool = False
    """Whether the skill failed. An empty result then does not show that nothing exists."""


class AttemptFailed(Reply):
    """The handler crashed, or its replica did. Another attempt may succeed."""

    kind: Literal["attempt_failed"] = "attempt_failed"
    cause: Message


class StepFailed(Reply):
    """The step failed for a known reason, and another attempt would fail too."""

    kind: Literal["step_failed"] = "step_failed"
    error: CodedError


CheckReply = (
    CollectionOpened
    | ClaimsExtracted
    | EvidenceFound
    | ClaimsVerified
    | ClaimsJudged
    | AnswerCorrected
)
AgentReply = SkillsListed | TasksPlanned | TurnTaken | SkillCalled
AskReply = (
    QuestionResolved
    | PassagesRetrieved
    | ToolsSearched
    | QueryReworded
    | AnswerWritten
    | AnswerJudged
)
GuardReply = QuestionScreened | WarningsFound | AnswerInspected
AnyReply = Annotated[
    CheckReply
    | AskReply
    | GuardReply
    | AgentReply
    | ChatForwarded
    | CallsVerified
    | TextProgressed
    | AttemptFailed
    | StepFailed,
    Field(discriminator="kind"),
]
