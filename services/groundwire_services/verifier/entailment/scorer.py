"""What the verifier asks of a model."""

from dataclasses import dataclass
from typing import Protocol

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.profiles import Reading
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.sources.pair import ClaimPair


@dataclass(frozen=True)
class Scores:
    risk: float
    """The chance that the window does not bear the claim out."""
    word_risks: list[float]
    """The same for each word of the claim."""
    contradicts: bool
    """Whether the window more likely denies the claim than leaves it open."""
    counterparts: list[int]
    """Where in the premise the claim's words have their counterparts. May be empty."""
    warning: Message | None = None
    reading: Reading | None = None


class Scorer(Protocol):
    name: str
    version: str
    """Changes whenever `read` would give something else."""

    def evidence_of(self, pair: ClaimPair) -> str:
        """The text that the model reads before the claim."""

    def read(self, evidence: str, claim: str) -> ModelOutput:
        """The slow part, which depends on these two texts alone."""

    def score(self, pair: ClaimPair, output: ModelOutput) -> Scores: ...

    def threshold(self, sensitivity: Sensitivity) -> float:
        """The risk from which a claim fails."""
