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
from groundwire_contracts.results import Error


class Reply(Tolerant):
    run_id: str
    step: str


class ClaimsExtracted(Reply):
    kind: Literal["claims_extracted"] = "claims_extracted"
    batches: list[ClaimsParcel]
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


class StepFailed(Reply):
    kind: Literal["step_failed"] = "step_failed"
    error: Error


AnyReply = Annotated[
    ClaimsExtracted | ClaimsVerified | AnswerCorrected | StepFailed, Field(discriminator="kind")
]
