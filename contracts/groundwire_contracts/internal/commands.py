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
    ChunksParcel,
    CitationsParcel,
    ClaimsParcel,
    FindingsParcel,
    PassagesParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_contracts.internal.steps import Addressed, Amounts
from groundwire_contracts.internal.usage import Stage
from groundwire_contracts.requests import Sensitivity


class Command(Addressed):
    service: ClassVar[str]

    deadline: float | None
    """Unix time after which nobody waits for the reply."""
    allowance: Amounts = {}
    """The most that this attempt may use. The router has reserved it."""
    stages: list[Stage] = []
    """What it may use a language model for."""
    call_retries: int = 0
    """How often each call to a model or a tool may be made again."""


class ExtractClaims(Command):
    service: ClassVar[str] = "extractor"

    kind: Literal["extract_claims"] = "extract_claims"
    answer: TextParcel
    until: int | None = None
    """Of an answer that is still being written, only so much is finished."""
    context: TextParcel = TextParcel(content="")
    question: TextParcel
    settled: list[FindingsParcel] = []
    """The verdicts on an earlier state of the text."""
    is_correction: bool = False
    follows_calls: bool = False
    """The conversation has calls to tools, against which a report of failure can be checked."""
    citations: CitationsParcel | None = None
    """If Groundwire wrote the answer. Each claim is then checked against what it cites."""


class VerifyClaims(Command):
    service: ClassVar[str] = "verifier"

    kind: Literal["verify_claims"] = "verify_claims"
    claims: ClaimsParcel
    count: int
    """How many of them to verify. The budget may end in the middle of a batch."""
    sources: SourcesParcel
    conversation: TurnsParcel = TurnsParcel(content=[])
    sensitivity: Sensitivity
    may_pass_on: bool = False
    """There is more evidence to try, so claims that this does not settle get no verdict yet."""
    are_users_words: bool = False
    """The sources are the user's messages. Only a run stored with no `conversation` sets it."""
    notes_doubts: bool = False
    """A judge will follow, and needs to know what the local model was unsure of."""


class JudgeClaims(Command):
    """Puts what the local model left in doubt to a language model."""

    service: ClassVar[str] = "verifier"

    kind: Literal["judge_claims"] = "judge_claims"
    findings: list[FindingsParcel]


class CorrectAnswer(Command):
    service: ClassVar[str] = "corrector"

    kind: Literal["correct_answer"] = "correct_answer"
    answer: TextParcel
    findings: list[FindingsParcel]
    round: int
    only_remove: bool
    """The rounds of editing are spent: what still fails has to go."""


class OpenCollection(Command):
    """Fails unless the collection is there and can be read."""

    service: ClassVar[str] = "retriever"

    kind: Literal["open_collection"] = "open_collection"
    collection: str


class FindEvidence(Command):
    service: ClassVar[str] = "retriever"

    kind: Literal["find_evidence"] = "find_evidence"
    collection: str
    claims: ClaimsParcel
    count: int


class RetrievePassages(Command):
    service: ClassVar[str] = "retriever"

    kind: Literal["retrieve_passages"] = "retrieve_passages"
    collection: str
    query: TextParcel
    question: TextParcel
    """What the passages are graded for, however the query has been reworded."""
    graded: list[str] = []
    """The keys of the chunks that earlier searches have dealt with."""


class ConsultTools(Command):
    service: ClassVar[str] = "tools"

    kind: Literal["consult_tools"] = "consult_tools"
    tools: list[str]
    claims: ClaimsParcel
    count: int


class SearchTools(Command):
    service: ClassVar[str] = "tools"

    kind: Literal["search_tools"] = "search_tools"
    tools: list[str]
    query: TextParcel
    graded: list[str] = []


class GradePassages(Command):
    """Of what tools found."""

    service: ClassVar[str] = "retriever"

    kind: Literal["grade_passages"] = "grade_passages"
    question: TextParcel
    chunks: ChunksParcel


class RewordQuery(Command):
    service: ClassVar[str] = "generator"

    kind: Literal["reword_query"] = "reword_query"
    tried: list[TextParcel]
    """The question, then each rewording."""
    nearest: PassagesParcel
    """What the last search found, relevant or not."""


class WriteAnswer(Command):
    service: ClassVar[str] = "generator"

    kind: Literal["write_answer"] = "write_answer"
    question: TextParcel
    passages: PassagesParcel
    rejected: list[CitationsParcel] = []
    """What the answers rested on that failed their check."""
    constraints: list[TextParcel] = []
    """The guard's."""
    findings: TextParcel = TextParcel(content="")
    """The agent's, as far as they have passed its critic."""
    streams: bool = False


class JudgeAnswer(Command):
    service: ClassVar[str] = "generator"

    kind: Literal["judge_answer"] = "judge_answer"
    question: TextParcel
    answer: TextParcel
    citations: CitationsParcel


class ForwardChat(Command):
    service: ClassVar[str] = "generator"

    kind: Literal["forward_chat"] = "forward_chat"
    body: TextParcel
    constraints: list[TextParcel] = []
    holds: bool
    """Of a stream, nothing goes ahead but its opening and, as progress, its text."""


class ScreenQuestion(Command):
    service: ClassVar[str] = "guard"

    kind: Literal["screen_question"] = "screen_question"
    question: TextParcel


class ClassifyQuestion(Command):
    service: ClassVar[str] = "verifier"

    kind: Literal["classify_question"] = "classify_question"
    question: TextParcel
    suspicions: list[TopicHypothesis]


class FindWarnings(Command):
    service: ClassVar[str] = "retriever"

    kind: Literal["find_warnings"] = "find_warnings"
    collection: str
    question: TextParcel
    answer: TextParcel = TextParcel(content="")
    citations: CitationsParcel = CitationsParcel(content=[])
    nearest: list[PassagesParcel] = []
    """For a refusal, which has neither: what its first search found, and its last."""


class InspectAnswer(Command):
    service: ClassVar[str] = "guard"

    kind: Literal["inspect_answer"] = "inspect_answer"
    question: TextParcel
    answer: TextParcel
    citations: CitationsParcel | None = None
    warnings: ChunksParcel = ChunksParcel(content=[])
    """The parts of a collection that may hold notices for it."""
    sources: SourcesParcel = SourcesParcel(content=[])


class ResolveQuestion(Command):
    """Makes a follow-up stand alone."""

    service: ClassVar[str] = "generator"

    kind: Literal["resolve_question"] = "resolve_question"
    question: TextParcel
    history: HistoryParcel


class ListSkills(Command):
    service: ClassVar[str] = "tools"

    kind: Literal["list_skills"] = "list_skills"
    tools: list[str]
    has_collection: bool


class PlanTasks(Command):
    service: ClassVar[str] = "generator"

    kind: Literal["plan_tasks"] = "plan_tasks"
    question: TextParcel
    skills: TextParcel
    images: int
    debriefs: list[TaskResult]
    may_delegate: bool
    answer_failed: bool


class ReadImages(Command):
    service: ClassVar[str] = "generator"

    kind: Literal["read_images"] = "read_images"
    task: Task
    images: list[TextParcel]


class TakeTurn(Command):
    service: ClassVar[str] = "generator"

    kind: Literal["take_turn"] = "take_turn"
    task: Task
    skills: TextParcel
    log: list[TranscriptEntry]
    tree: TextParcel | None
    givens: list[TextParcel]
    """Never shown to it. They say which figures of its task the planner did not invent."""
    must_finish: bool
    may_ask: bool


class CallSkill(Command):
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
    CheckCommand | AskCommand | GuardCommand | AgentCommand | ForwardChat,
    Field(discriminator="kind"),
]
