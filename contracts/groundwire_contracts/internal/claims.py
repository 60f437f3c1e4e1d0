"""A claim on its way through the services."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from groundwire_contracts.base import Relayed, Tolerant
from groundwire_contracts.internal.chunks import Chunk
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
    """What a claim asserts, wherever it stands. Offsets are into `text`."""

    text: str
    """The words of the answer."""
    meaning: str
    """The same, made self-contained: no markup, pronouns resolved, table headers added."""
    anchors: list[tuple[int, int, int]]
    """The runs that both share: offset in `meaning`, offset in `text`, length."""
    context: str = ""
    """Nearby words, such as the question. They help to find evidence and are not checked."""
    subject: str = ""
    """The name that it is about, which may stand in an earlier sentence or in the question."""
    lead: int = 0
    """How much of the meaning only repeats what the claim stands under."""
    role: Role = "statement"
    doubt: float = 0
    """The extractor's chance that it asserts nothing after all."""
    scope: list[str] = []
    """What it stands under, nearest first: earlier cells or fields, parent items, headings."""
    earlier: str = ""
    """The answer's last words before it, whose figures it may add up."""
    later: str = ""
    """The answer's next words, which may hold its condition."""
    listed: list[str] = []
    """The items of the list that it introduces, which it may count or add up."""
    language: str = "en"
    is_code: bool = False
    is_rewritten: bool = False
    """A correction made it, so it has to be plainly supported, not just pass."""

    @property
    def key(self) -> tuple[str, ...]:
        """Two statements with one key are the same claim, and one verdict serves both."""
        return self.text, self.meaning, *self.scope

    def locate(self, start: int, end: int) -> tuple[int, int] | None:
        """Where that range of the meaning stands in the text, unless all of it was added."""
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
    start: int
    statement: Statement

    @property
    def end(self) -> int:
        return self.start + len(self.statement.text)


class ToolOutcome(Tolerant):
    """How asking the tools went."""

    searched: list[str] = []
    """The tools that looked, whether or not they found anything."""
    failures: list[str] = []
    """For each that could not, the reason."""


class ExtractedClaim(LocatedStatement):
    whole: LocatedStatement | None = None
    """The sentence or clause that a language model split it from."""
    chunks: list[Chunk] = []
    """Evidence for this claim alone: what it cites, or what was retrieved for it."""
    sentence: str | None = None
    """In a cited answer, the whole sentence that it is part of, without markup."""
    so_far: "Finding | None" = None
    """The verdict from cheaper evidence, which did not settle it."""
    inquiry: ToolOutcome | None = None
    """If its chunks are from tools."""

    def judged(self, finding: "Finding") -> "JudgedClaim":
        return JudgedClaim(
            start=self.start, statement=self.statement, whole=self.whole, finding=finding
        )


class Fault(Tolerant):
    """Words at fault, as offsets into the statement's text."""

    start: int
    end: int
    replacement: str | None = None
    """What the source has in their place, where an exact check could tell."""


class JudgeContext(Tolerant):
    """A passage that may bear on a claim."""

    evidence: Evidence
    reading: str
    """Without markup, and with its topic or its table's headers."""


class Finding(Tolerant):
    """The verdict on a statement."""

    verdict: ClaimVerdict
    risk: float | None
    reason: str
    kind: FaultKind | None = None
    faults: list[Fault] = []
    evidence: list[Evidence] = []
    source_says: str | None = None
    """The one source sentence that speaks of the same thing, if it could stand in the answer."""
    consensus: float | None = None
    model: str | None = None
    warning: str | None = None
    leads: list[JudgeContext] = []
    """If the local model was unsure, what a judge should read. Empty once it has."""
    second_opinion: SecondOpinion | None = None
    rests_on_answer: bool = False
    """It used other figures of the answer, so it may not hold once those are corrected."""
    skipped_as: SkippedKind | None = None
    """The text is no claim. It counts for nothing, and the report lists it apart."""

    @classmethod
    def skipped(cls, kind: SkippedKind) -> "Finding":
        return cls(verdict="unchecked", risk=None, reason="", skipped_as=kind)


class JudgedClaim(ExtractedClaim):
    finding: Finding

    @property
    def failed(self) -> bool:
        return self.finding.verdict in ("contradicted", "unsupported")

    @property
    def is_settled(self) -> bool:
        """More evidence is sought only where there was none either way."""
        return self.finding.verdict in ("supported", "contradicted")

    def reopened(self) -> ExtractedClaim:
        return ExtractedClaim(
            start=self.start, statement=self.statement, whole=self.whole, so_far=self.finding
        )


class Tally(Relayed):
    """All that the router knows of some verdicts."""

    supported: int = 0
    failed: int = 0
    """Contradicted or unsupported."""
    unchecked: int = 0
    unsure: int = 0
    """Among all those."""

    @property
    def total(self) -> int:
        return self.supported + self.failed + self.unchecked


class Counts(TypedDict):
    supported: int
    failed: int
    unchecked: int
    unsure: int


def tally(claims: Sequence[JudgedClaim]) -> Counts:
    claims = [claim for claim in claims if not claim.finding.skipped_as]
    failed = sum(claim.failed for claim in claims)
    unchecked = sum(claim.finding.verdict == "unchecked" for claim in claims)
    supported, unsure = len(claims) - failed - unchecked, sum(bool(c.finding.leads) for c in claims)
    return Counts(supported=supported, failed=failed, unchecked=unchecked, unsure=unsure)
