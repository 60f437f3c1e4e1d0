"""What a worker tells the router has happened."""

from typing import Annotated, Literal

from pydantic import Field

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.agent import SkillCall, Task
from groundwire_contracts.internal.claims import Tally
from groundwire_contracts.internal.guard import Concern, TopicHypothesis
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    CitationsParcel,
    ClaimsParcel,
    EditsParcel,
    EvidenceParcel,
    FindingsParcel,
    JsonParcel,
    PassagesParcel,
    TextParcel,
)
from groundwire_contracts.internal.steps import Addressed, Amounts
from groundwire_contracts.results import Error, StageUsage


class Reply(Addressed):
    used: Amounts | None = None
    """Of the command's allowance. A reply that does not say is charged all of it."""
    model_usage: list[StageUsage] = []
    warnings: list[str] = []
    short_of: list[str] = []
    """The budgets whose allowance did not suffice."""
    progressed: int = 0
    """How many `TextProgressed` of this attempt come before it."""
    events: JsonParcel | None = None
    """What only the worker knows, such as its calls to tools. The router numbers them."""


class Batch(Tolerant):
    claims: ClaimsParcel
    size: int


class ClaimsExtracted(Reply, Tally):
    kind: Literal["claims_extracted"] = "claims_extracted"
    batches: list[Batch]
    """The claims that need a verdict."""
    unchanged: FindingsParcel
    """The claims that keep the verdict that they had before the correction. The tally is theirs."""


class ClaimsVerified(Reply, Tally):
    kind: Literal["claims_verified"] = "claims_verified"
    findings: FindingsParcel
    unsettled: Batch | None = None
    """The claims that were passed on. They are not among the findings, and are not counted."""


class ClaimsJudged(Reply, Tally):
    kind: Literal["claims_judged"] = "claims_judged"
    findings: FindingsParcel
    """All of them, judged or not."""
    judged: int


class AnswerCorrected(Reply):
    kind: Literal["answer_corrected"] = "answer_corrected"
    answer: TextParcel
    edits: EditsParcel


class CollectionOpened(Reply):
    kind: Literal["collection_opened"] = "collection_opened"


class EvidenceFound(Reply):
    kind: Literal["evidence_found"] = "evidence_found"
    batch: Batch
    """The claims, each with its chunks."""


class PassagesRetrieved(Reply):
    kind: Literal["passages_retrieved"] = "passages_retrieved"
    graded: list[str]
    """The keys of the chunks that were graded."""
    relevant: int
    passages: PassagesParcel
    """The relevant ones, best first. If there are none, the nearest."""


class ToolsSearched(Reply):
    kind: Literal["tools_searched"] = "tools_searched"
    chunks: ChunksParcel
    found: int
    is_partial: bool
    """A tool failed, so finding nothing proves nothing."""


class QueryReworded(Reply):
    kind: Literal["query_reworded"] = "query_reworded"
    query: TextParcel | None
    """None if every wording has been tried."""


class Written(Tolerant):
    answer: TextParcel
    citations: CitationsParcel


class AnswerWritten(Reply):
    kind: Literal["answer_written"] = "answer_written"
    written: Written | None
    """None if the passages, relevant as they are, hold no answer."""


class AnswerJudged(Reply):
    kind: Literal["answer_judged"] = "answer_judged"
    answers_it: bool


class TextProgressed(Reply):
    """Sent ahead of the reply, which is still to come."""

    kind: Literal["text_progressed"] = "text_progressed"
    text: TextParcel
    """All of it so far."""
    finished: int
    """Where its last whole sentence ends."""
    citations: CitationsParcel | None = None
    is_fresh: bool = False
    """The model has begun again."""


class ChatForwarded(Reply):
    kind: Literal["chat_forwarded"] = "chat_forwarded"
    status: int
    retry_after: str | None = None
    raw: JsonParcel
    text: TextParcel | None
    at: float
    """Unix time."""


class QuestionScreened(Reply):
    kind: Literal["question_screened"] = "question_screened"
    concern: Concern | None = None
    suspicions: list[TopicHypothesis] = []
    """What no pattern could settle."""


class WarningsFound(Reply):
    kind: Literal["warnings_found"] = "warnings_found"
    chunks: ChunksParcel
    stand_in: CitationsParcel | None = None
    """What a refusal is taken to cite, if the search found anything that bears on it."""


class AnswerInspected(Reply):
    kind: Literal["answer_inspected"] = "answer_inspected"
    concern: Concern | None = None
    constraint: TextParcel | None = None
    """Under which another answer might pass. With a concern and none of these, it is blocked."""
    notices: EvidenceParcel


class QuestionResolved(Reply):
    kind: Literal["question_resolved"] = "question_resolved"
    question: TextParcel | None
    """None if it stands alone as it is."""


class SkillsListed(Reply):
    kind: Literal["skills_listed"] = "skills_listed"
    skills: TextParcel


class TasksPlanned(Reply):
    """With neither tasks nor passages, there is nothing for the agent to do."""

    kind: Literal["tasks_planned"] = "tasks_planned"
    tasks: list[Task] = []
    passages: PassagesParcel | None = None
    """What the answer may rest on."""
    findings: TextParcel = TextParcel(content="")


class TurnTaken(Reply):
    """It calls, asks or has findings. With none of these, it has found nothing."""

    kind: Literal["turn_taken"] = "turn_taken"
    did: TextParcel = TextParcel(content="")
    call: SkillCall | None = None
    asks: TextParcel | None = None
    findings: Written | None = None
    tree: TextParcel | None = None
    has_failed: bool = False


class SkillCalled(Reply):
    kind: Literal["skill_called"] = "skill_called"
    told: TextParcel = TextParcel(content="")
    found: PassagesParcel | None = None
    query: TextParcel | None = None
    """The skill is a search of the collection, which is the retriever's to make."""
    has_loaded: bool = False
    """It gave the skill's text, and ran nothing."""
    has_failed: bool = False
    """It could not look, so finding nothing proves nothing."""


class AttemptFailed(Reply):
    """The handler crashed, or its replica did. Another attempt may succeed."""

    kind: Literal["attempt_failed"] = "attempt_failed"
    cause: str


class StepFailed(Reply):
    """The worker knows why, and that trying again would not help."""

    kind: Literal["step_failed"] = "step_failed"
    error: Error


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
    | TextProgressed
    | AttemptFailed
    | StepFailed,
    Field(discriminator="kind"),
]
