"""What a caller gets back. All offsets count Unicode code points."""

from typing import Literal

from groundwire_contracts.base import Tolerant
from groundwire_contracts.requests import Label

Verdict = Literal["grounded", "hallucinated", "unchecked", "no_claims"]
ClaimVerdict = Literal["supported", "contradicted", "unsupported", "unchecked"]
Trust = Literal["high", "medium", "low", "critical"]
EditKind = Literal["replace_value", "cut_clause", "replace_sentence", "remove"]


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
    page: int | None = None
    url: str | None = None


class Claim(Tolerant):
    """One assertion and its verdict: `answer[start:end] == text`."""

    text: str
    start: int
    end: int
    verdict: ClaimVerdict
    confidence: float | None
    """The chance that the verdict is right about whether the claim holds. Null if unchecked."""
    trust: Trust | None
    reason: str
    spans: list[Span] = []
    """The words at fault."""
    evidence: list[Evidence] = []
    """The deciding quote comes first."""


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
    """The repaired answer, and the verdict of a check of that very text."""

    text: str
    verdict: Verdict
    edits: list[Edit] = []


class Usage(Tolerant):
    """What a run consumed."""

    claims_verified: int = 0
    """Over all rounds. A claim that a correction leaves unchanged counts once."""
    correction_rounds: int = 0
    """The final removal included."""
    retries: int = 0
    """Attempts that were made again, over all steps."""


class Report(Tolerant):
    """The result of a check. Its verdicts describe the answer as it was sent."""

    run_id: str
    id: Label | None = None
    verdict: Verdict
    risk: float | None
    """The chance that some claim is false or unsupported. Null if unchecked."""
    trust: Trust | None
    faithfulness: float | None
    """Supported claims over all claims. Null when there are none."""
    claims: list[Claim]
    correction: Correction | None = None
    warnings: list[str] = []
    """What limits this report, such as a spent budget or an uncalibrated model."""
    spent_budgets: list[str] = []
    """The fields of `Budget` that ran out, and so cut the run short."""
    models: list[str] = []
    """The models that gave a verdict, each as `name@revision`."""
    usage: Usage = Usage()
    trace_id: str | None = None


class Error(Tolerant):
    """Why a request could not run."""

    code: str
    """`invalid_request`, `limit_exceeded`, `conflict`, `model_unavailable` or `unavailable`."""
    message: str


class ErrorResult(Tolerant):
    """The result of a request that could not run. Only this result has an `error` field."""

    run_id: str | None = None
    id: Label | None = None
    error: Error
    trace_id: str | None = None
