"""What the router tells a worker to do."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from groundwire_contracts.internal.parcels import (
    ClaimsParcel,
    FindingsParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.internal.steps import Addressed, Amounts
from groundwire_contracts.requests import Sensitivity


class Command(Addressed):
    service: ClassVar[str]

    deadline: float | None
    """Unix time after which nobody waits for the reply."""
    allowance: Amounts = {}
    """The most that this attempt may use. The router has reserved it."""


class ExtractClaims(Command):
    service: ClassVar[str] = "extractor"

    kind: Literal["extract_claims"] = "extract_claims"
    answer: TextParcel
    question: TextParcel
    settled: list[FindingsParcel] = []
    """The verdicts on the text before its last correction."""


class VerifyClaims(Command):
    service: ClassVar[str] = "verifier"

    kind: Literal["verify_claims"] = "verify_claims"
    claims: ClaimsParcel
    count: int
    """How many of them to verify. The budget may end in the middle of a batch."""
    sources: SourcesParcel
    sensitivity: Sensitivity


class CorrectAnswer(Command):
    service: ClassVar[str] = "corrector"

    kind: Literal["correct_answer"] = "correct_answer"
    answer: TextParcel
    findings: list[FindingsParcel]
    round: int
    only_remove: bool
    """The rounds of editing are spent: what still fails has to go."""


AnyCommand = Annotated[ExtractClaims | VerifyClaims | CorrectAnswer, Field(discriminator="kind")]
