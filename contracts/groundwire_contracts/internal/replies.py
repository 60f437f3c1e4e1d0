"""What a worker tells the router has happened."""

from typing import Annotated, Literal

from pydantic import Field

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.parcels import (
    ClaimsParcel,
    EditsParcel,
    FindingsParcel,
    TextParcel,
)
from groundwire_contracts.internal.steps import Addressed, Amounts
from groundwire_contracts.results import Error


class Reply(Addressed):
    used: Amounts | None = None
    """Of the command's allowance. A reply that does not say is charged all of it."""


class Batch(Tolerant):
    claims: ClaimsParcel
    size: int


class ClaimsExtracted(Reply):
    kind: Literal["claims_extracted"] = "claims_extracted"
    batches: list[Batch]
    """The claims that need a verdict."""
    unchanged: FindingsParcel
    """The claims that keep the verdict that they had before the correction."""
    failed: int
    """How many of those are contradicted or unsupported."""


class ClaimsVerified(Reply):
    kind: Literal["claims_verified"] = "claims_verified"
    findings: FindingsParcel
    verified: int
    failed: int


class AnswerCorrected(Reply):
    kind: Literal["answer_corrected"] = "answer_corrected"
    answer: TextParcel
    edits: EditsParcel


class AttemptFailed(Reply):
    """The handler crashed, or its replica did. Another attempt may succeed."""

    kind: Literal["attempt_failed"] = "attempt_failed"
    cause: str


class StepFailed(Reply):
    """The worker knows why, and that trying again would not help."""

    kind: Literal["step_failed"] = "step_failed"
    error: Error


AnyReply = Annotated[
    ClaimsExtracted | ClaimsVerified | AnswerCorrected | AttemptFailed | StepFailed,
    Field(discriminator="kind"),
]
