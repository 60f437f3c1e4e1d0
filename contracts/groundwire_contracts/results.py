"""What a caller gets back. All offsets count Unicode code points."""

from datetime import datetime
from decimal import Decimal
from typing import Literal, Self

from pydantic import Field

from groundwire_contracts.base import Tolerant, is_unset
from groundwire_contracts.requests import Label, Policy

Verdict = Literal["grounded", "hallucinated", "unchecked", "no_claims"]
ClaimVerdict = Literal["supported", "contradicted", "unsupported", "unchecked"]
FaultKind = Literal[
    "wrong_value",
    "wrong_subject",
    "missing_condition",
    "action_not_done",
    "wrong_citation",
    "outdated",
    "invented_reference",
    "disputed",
    "contradicted",
    "unsupported",
]
SkippedKind = Literal[
    "question", "offer", "plan", "courtesy", "advice", "refusal", "lead_in", "thinking", "no_claim"
]
ArgumentKind = Literal["id", "amount", "date", "recipient"]
Trust = Literal["high", "medium", "low", "critical"]
Outcome = Literal["answered", "refused", "blocked"]
Action = Literal["approve", "edit", "reject", "add_evidence"]
EditKind = Literal["replace_value", "cut_clause", "replace_sentence", "rewrite", "remove"]


class Span(Tolerant):
    """A range of the answer."""

    start: int
    end: int


class Evidence(Tolerant):
    """A passage of a source: `source_text[start:end] == quote`."""

    source: str
    quote: str
    start: int
    end: int
    heading: str | None = None
    """In a document of a collection, the headings above the quote, joined by ` > `."""
    page: int | None = None
    url: str | None = None
    ocr: bool = Field(default=False, exclude_if=is_unset)
    """Whether OCR read the quote from a scanned page, and so may have misread it."""

    @classmethod
    def whole(
        cls, source: str, text: str, *, title: str | None = None, url: str | None = None
    ) -> Self:
        """Evidence that quotes a whole text, for a tool to return."""
        return cls(source=source, quote=text, start=0, end=len(text), heading=title, url=url)


class SecondOpinion(Tolerant):
    """A language model's opinion from memory. It is not evidence, and changes no verdict."""

    model: str
    opinion: Literal["true", "false", "unknown"]


class Claim(Tolerant):
    """One assertion and its verdict: `answer[start:end] == text`."""

    text: str
    start: int
    end: int
    verdict: ClaimVerdict
    confidence: float | None
    """The probability that the claim holds or fails as the verdict says. Null if unchecked."""
    trust: Trust | None
    reason: str
    spans: list[Span] = []
    """The words at fault."""
    evidence: list[Evidence] = []
    """Quotes from the sources, with the deciding quote first."""
    consensus: float | None = None
    """The weighted share of independent sources that support it, among those that take a side.
    Given for the evidence of tools, and where other sources disagree."""
    second_opinion: SecondOpinion | None = None
    kind: FaultKind | None = None
    """What is wrong with the claim. Null unless the claim is contradicted or unsupported."""


class Skipped(Tolerant):
    """A part of the answer that asserts nothing: `answer[start:end] == text`."""

    text: str
    start: int
    end: int
    kind: SkippedKind
    """What kind of text this is. `no_claim` is a language model's ruling."""


class CheckedArgument(Tolerant):
    """An id, an amount, a date or a recipient in a tool call's arguments, and its verdict."""

    path: str
    """Where the value is, such as `items[0].price`. Empty for the arguments as a whole."""
    value: str
    kind: ArgumentKind | None
    """Null if the arguments were not read."""
    verdict: ClaimVerdict
    reason: str
    evidence: list[Evidence] = []
    """Where the value is given, or the values that it follows from."""


class CheckedCall(Tolerant):
    """A proposed tool call and its verdict, which is `no_claims` if it has no value to check."""

    id: str = ""
    name: str
    verdict: Verdict
    arguments: list[CheckedArgument] = []


class Edit(Tolerant):
    """One change. Its offsets are into the text that its round started from."""

    round: int
    kind: EditKind
    start: int
    end: int
    old: str
    new: str
    reason: str


class Correction(Tolerant):
    """The corrected answer, and the verdict from checking the corrected text."""

    text: str
    verdict: Verdict
    edits: list[Edit] = []


class ModelUse(Tolerant):
    """Calls to language models."""

    model_calls: int = 0
    """The number of calls, including failed calls and retries."""
    input_tokens: int = 0
    """The input tokens, without the cached ones."""
    cached_tokens: int = 0
    """The input tokens that were read from the provider's cache."""
    output_tokens: int = 0
    cost_usd: Decimal | None = Decimal(0)
    """An estimate. Null if a price or a call's tokens are unknown."""


class StageUsage(ModelUse):
    """One stage's use of one model and prompt."""

    stage: str
    model: str
    prompt: str
    """The prompt, as `name@version`."""


class Usage(ModelUse):
    """What a run consumed."""

    claims_verified: int = 0
    """The claims verified in all rounds. A claim that a correction leaves alone counts once."""
    correction_rounds: int = 0
    """The rounds of correction, including the final removal."""
    retries: int = 0
    """The number of retries, over all steps."""
    query_rewrites: int = 0
    tool_calls: int = 0
    agent_turns: int = 0
    claims_judged: int = 0
    """The claims that went to the LLM judge because the local model was unsure."""
    stages: list[StageUsage] = []


class Review(Tolerant):
    """A pause for a person, and how it ended."""

    review_id: str
    reasons: list[str]
    """Such as `low_trust`, `disagreement`, `escalation` or `observation`."""
    action: Action | Literal["expire"]
    reviewer: str
    decided_at: datetime
    note: str = Field(default="", exclude_if=is_unset)
    """What the reviewer wrote beside the decision. Only a result has it."""


class Report(Tolerant):
    """The result of a check. Its verdicts describe the answer as it was sent."""

    run_id: str
    id: Label | None = None
    tags: dict[str, str] = Field(default={}, exclude_if=is_unset)
    verdict: Verdict
    """On the answer and its tool calls together."""
    risk: float | None
    """The chance that some claim is false or unsupported. Null if unchecked."""
    trust: Trust | None
    faithfulness: float | None
    """Supported claims over all claims. Null when there are none."""
    claims: list[Claim]
    skipped: list[Skipped] = []
    """The sentences that were not checked, since they assert nothing."""
    tool_calls: list[CheckedCall] = Field(default=[], exclude_if=is_unset)
    """The request's tool calls, in order. They are never corrected."""
    correction: Correction | None = None
    warnings: list[str] = []
    """What limits this report, such as a spent budget or an uncalibrated model."""
    spent_budgets: list[str] = []
    """The fields of `Budget` that ran out, and so cut the run short."""
    models: list[str] = []
    """The models that gave a verdict, each as `name@revision`."""
    profile: str | None = Field(default=None, exclude_if=is_unset)
    """The name of the profile that the check ran with, if any."""
    reviews: list[Review] = []
    """The reviews of the run. They change no verdict; a reviewer's edit is the `correction`."""
    usage: Usage = Usage()
    trace_id: str | None = None


class Step(Tolerant):
    """One step on the way to an answer or a refusal."""

    name: str
    """Such as `retrieve`, `reword`, `write`, `check`, `judge` or `refuse`."""
    ok: bool
    """False if the step made the run try again, or led towards a refusal."""
    detail: str
    """A description of the step, for a person to read."""
    query: str | None = None
    """What was searched for, or will be."""


class AskResult(Tolerant):
    """The result of a question."""

    run_id: str
    id: Label | None = None
    tags: dict[str, str] = Field(default={}, exclude_if=is_unset)
    outcome: Outcome
    answer: str
    """The answer, in which `[1]` marks the first citation, or else the refusal."""
    citations: list[Evidence] = []
    safety_notices: list[Evidence] = []
    """The documents' own warnings on the hazards that the answer involves. Show them with it."""
    check: Report | None = None
    """The check of the final answer against what it cites. Null for a refusal."""
    confidence: float | None = None
    """The probability that the text answers the question, which `check` does not say.
    Null for a refusal, and where a language model or a person judged that."""
    path: list[Step] = []
    can_escalate: bool = False
    """Whether this is a refusal that would go to a reviewer if asked again with `escalate`."""
    reviews: list[Review] = []
    warnings: list[str] = []
    """What cut the search short, such as a failed service. An answer may then still exist."""
    unread: list[str] = []
    """What was left unread of the documents that the search found, such as scanned pages."""
    spent_budgets: list[str] = []
    usage: Usage = Usage()
    trace_id: str | None = None


class Annotation(Tolerant):
    """What the proxy adds to a reply, as its field `groundwire`."""

    run_id: str
    tags: dict[str, str] = Field(default={}, exclude_if=is_unset)
    policy: Policy
    action: Literal["passed", "corrected", "blocked"]
    verdict: Verdict
    """The verdict on the model's original text and its tool calls."""
    report: Report | None = None
    concern: str | None = None
    """The guard's concern: `injection`, `topic`, `secret` or `unsafe`."""
    safety_notices: list[Evidence] = []
    warnings: list[str] = []
    usage: Usage = Usage()


class ChatResult(Tolerant):
    """Internal: what the gateway needs to end a proxied call."""

    run_id: str
    status: int
    headers: dict[str, str] = {}
    """The server's headers that go to the caller."""
    raw: list[str]
    """The server's whole reply or its error, if the run called it."""
    answer: str
    annotation: Annotation


class Error(Tolerant):
    """Why a request could not run."""

    code: str
    """Such as `invalid_request`, `limit_exceeded`, `unknown_collection` or `unavailable`."""
    message: str
    coded: str | None = Field(default=None, exclude_if=lambda coded: coded is None, repr=False)
    """Internal: the form from which Groundwire words `message` in another language."""


class ErrorResult(Tolerant):
    """The result of a request that could not run. Only this result has an `error` field."""

    run_id: str | None = None
    id: Label | None = None
    tags: dict[str, str] = Field(default={}, exclude_if=is_unset)
    error: Error
    trace_id: str | None = None


Result = Report | AskResult | ChatResult | ErrorResult
