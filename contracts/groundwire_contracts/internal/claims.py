"""A claim in each of its forms, from extraction to verdict."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from groundwire_contracts.base import Relayed, Tolerant
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.profiles import Reading
from groundwire_contracts.results import (
    ClaimVerdict,
    Evidence,
    FaultKind,
    SecondOpinion,
    SkippedKind,
)

Role = Literal["statement", "action", "failure", "recap", "aside"]
"""A claim states a fact, reports an action or a failure, repeats the user's words, or is a fact
inside a question, an offer or a courtesy."""


class Statement(Tolerant):
    """What a claim asserts, without its position in the answer. Offsets are into `text`."""

    text: str
    """The words of the answer."""
    standalone: str = Field(alias="meaning")
    """The text made self-contained: no markup, pronouns resolved, table headers added."""
    anchors: list[tuple[int, int, int]]
    """The ranges that `standalone` and `text` share: offset in each, then length."""
    context: str = ""
    """Nearby words, such as the question. They help to find evidence and are not checked."""
    question: str = ""
    """The question that the answer replies to, if it is short. The model reads it."""
    subject: str = ""
    """The name that the claim is about, perhaps from an earlier sentence or the question."""
    prefix_length: int = Field(default=0, alias="lead")
    """The length of the prefix of `standalone` that only repeats the claim's `scope`."""
    role: Role = "statement"
    scope: list[str] = []
    """The labels above the claim, nearest first: cells or fields, parent items, headings."""
    earlier: str = ""
    """The answer's text just before the claim, whose numbers the claim may add up."""
    later: str = ""
    """The answer's text just after the claim, which may hold the claim's condition."""
    listed: list[str] = []
    """The items of the list that the claim introduces, and may count or add up."""
    language: str = "en"
    is_code: bool = False
    is_rewritten: bool = False
    """Whether a correction wrote the claim. Such a claim must be clearly supported."""

    @property
    def key(self) -> tuple[str, ...]:
        """The statement's identity. Statements with equal keys share one verdict."""
        return self.text, self.standalone, *self.scope

    def locate(self, start: int, end: int) -> tuple[int, int] | None:
        """Maps a range of `standalone` to `text`. None if no part of the range is in `text`."""
        parts = [
            (origin + max(start - at, 0), origin + min(end - at, length))
            for at, origin, length in self.anchors
            if at < end and start < at + length
        ]
        if not parts:
            return None
        first, last = min(parts)[0], max(parts)[1]
        return last - len(self.text[first:last].lstrip()), last


class LocatedStatement(Tolerant):
    """A statement and its offset in the answer."""

    start: int
    statement: Statement

    @property
    def end(self) -> int:
        return self.start + len(self.statement.text)


class ToolOutcome(Tolerant):
    """Which tools searched for a claim, and which failed."""

    searched: list[str] = []
    """The tools that completed a search, whether or not they found anything."""
    failures: list[Message] = []
    """The reason for each tool that failed."""


class ExtractedClaim(LocatedStatement):
    """A claim that needs a verdict, with the evidence gathered for it so far."""

    whole: LocatedStatement | None = None
    """The sentence or clause from which a language model split the claim."""
    chunks: list[Chunk] = []
    """Evidence for this claim alone: what it cites, or what was retrieved for it."""
    sentence: str | None = None
    """In a cited answer, the claim's whole sentence, without markup."""
    previous_finding: "Finding | None" = Field(default=None, alias="so_far")
    """The previous verdict, from cheaper evidence that did not settle the claim."""
    tool_outcome: ToolOutcome | None = Field(default=None, alias="inquiry")
    """Set if `chunks` came from tools."""

    def judged(self, finding: "Finding") -> "JudgedClaim":
        return JudgedClaim(
            start=self.start, statement=self.statement, whole=self.whole, finding=finding
        )


class Fault(Tolerant):
    """Words at fault, as offsets into the statement's text."""

    start: int
    end: int
    replacement: str | None = None
    """The source's words for the same thing, if an exact rule found them."""


class JudgeContext(Tolerant):
    """A quote for the LLM judge to read about a claim."""

    evidence: Evidence
    reading: str
    """The quote without markup, and with its topic or its table's headers."""


class Finding(Tolerant):
    """The verdict on a statement."""

    verdict: ClaimVerdict
    risk: float | None
    reason: Message
    kind: FaultKind | None = None
    faults: list[Fault] = []
    evidence: list[Evidence] = []
    source_says: str | None = None
    """The one source sentence on the same subject, if it could replace the claim."""
    consensus: float | None = None
    model: str | None = None
    warning: Message | None = None
    unread: list[Message] = []
    """What was left unread of the documents that were searched for the claim."""
    judge_context: list[JudgeContext] = Field(default=[], alias="leads")
    """What the LLM judge should read, if the local model was unsure. Empty once judged."""
    second_opinion: SecondOpinion | None = None
    rests_on_answer: bool = False
    """Whether the verdict used other numbers of the answer, which a correction may change."""
    reading: Annotated[SkipJsonSchema[Reading | None], Field(exclude=True)] = None
    """What the model made of the claim, for `groundwire tune`. It never leaves the process."""
    skipped_as: SkippedKind | None = None
    """Set if the text is not a claim. The report lists such text apart, with no verdict."""

    @classmethod
    def skipped(cls, kind: SkippedKind) -> "Finding":
        return cls(verdict="unchecked", risk=None, reason=Message(""), skipped_as=kind)


class JudgedClaim(ExtractedClaim):
    """A claim with its verdict."""

    finding: Finding

    @property
    def failed(self) -> bool:
        return self.finding.verdict in ("contradicted", "unsupported")

    @property
    def is_settled(self) -> bool:
        """Whether evidence decided the claim either way, so that no more is sought."""
        return self.finding.verdict in ("supported", "contradicted")

    def reopened(self) -> ExtractedClaim:
        """The claim, ready to be verified again with other evidence."""
        return ExtractedClaim(
            start=self.start,
            statement=self.statement,
            whole=self.whole,
            previous_finding=self.finding,
        )


class Tally(Relayed):
    """The number of claims with each verdict. The router sees these counts, not the claims."""

    supported: int = 0
    failed: int = 0
    """Contradicted or unsupported."""
    unchecked: int = 0
    unsure: int = 0
    """How many of the counted claims the local model was unsure of. Not part of `total`."""

    @property
    def total(self) -> int:
        return self.supported + self.failed + self.unchecked


class Counts(TypedDict):
    """The fields of `Tally`, as keyword arguments for a reply."""

    supported: int
    failed: int
    unchecked: int
    unsure: int


def tally(claims: Sequence[JudgedClaim]) -> Counts:
    """Counts the claims by verdict, without the skipped ones."""
    claims = [claim for claim in claims if not claim.finding.skipped_as]
    failed = sum(claim.failed for claim in claims)
    unchecked = sum(claim.finding.verdict == "unchecked" for claim in claims)
    supported, unsure = (
        len(claims) - failed - unchecked,
        sum(bool(c.finding.judge_context) for c in claims),
    )
    return Counts(supported=supported, failed=failed, unchecked=unchecked, unsure=unsure)
