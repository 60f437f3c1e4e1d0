"""What the router tells a worker to do."""

from typing import Annotated, ClassVar, Literal, TypedDict

from pydantic import Field

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.parcels import (
    ClaimsParcel,
    FindingsParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.requests import Sensitivity


class Address(TypedDict):
    run_id: str
    step: str


class Command(Tolerant):
    service: ClassVar[str]

    run_id: str
    step: str
    """Unique within the run, and the same however often the command is sent."""
    deadline: float | None
    """Unix time after which nobody waits for the reply."""

    @property
    def address(self) -> Address:
        """What a reply needs in order to find its way back."""
        return Address(run_id=self.run_id, step=self.step)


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
