"""Labelled answers in the form that a profile is fitted on."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from groundwire.evaluation.labels import Label
from groundwire_contracts import CheckRequest, Report
from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.internal.profiles import Reading
from groundwire_contracts.requests import turns_of


@dataclass(frozen=True)
class ClaimExample:
    """A claim that a model decided."""

    reading: Reading
    is_false: bool | None
    """None if the answer's label does not tell."""


@dataclass(frozen=True)
class Example:
    """A labelled answer, with what the verifier made of it without a profile."""

    is_false: bool
    document: str
    question: str
    claims: list[ClaimExample]
    is_always_flagged: bool = False
    """Whether a rule fails a claim, or a claim could not be checked. No profile changes that."""


def example_of(
    label: Label, request: CheckRequest, report: Report, claims: Sequence[JudgedClaim]
) -> Example:
    read = [(claim, claim.finding.reading) for claim in claims if claim.finding.reading]
    fails_by_rule = any(claim.failed and not claim.finding.reading for claim in claims)
    riskiest = max((reading.odds for _, reading in read), default=None)

    def is_false(claim: JudgedClaim, reading: Reading) -> bool | None:
        if not label.hallucinated:
            return False
        if label.spans:
            return any(start < claim.end and claim.start < end for start, end in label.spans)
        # Only the answer is labelled, so the likeliest claim takes the blame.
        return True if reading.odds == riskiest and not fails_by_rule else None

    return Example(
        is_false=label.hallucinated,
        document=label.group or _evidence_hash(request),
        question=request.question or request.answer,
        claims=[ClaimExample(reading, is_false(claim, reading)) for claim, reading in read],
        is_always_flagged=fails_by_rule or any(c.verdict == "unchecked" for c in report.claims),
    )


def _evidence_hash(request: CheckRequest) -> str:
    texts = sorted(source.text for source in request.named_sources())
    evidence = (texts or [turn.text for turn in turns_of(request)], request.collection)
    return hashlib.sha256(repr(evidence).encode()).hexdigest()
