"""The models and the thresholds with which claims are verified."""

from dataclasses import dataclass

from groundwire_contracts.internal.profiles import Profile
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.selection import Models
from groundwire_services.verifier.llm_judge.uncertain import UncertainRange


@dataclass(frozen=True)
class VerifyConfig:
    models: Models
    sensitivity: Sensitivity
    unsure: UncertainRange | None = None
    consensus: float = 0.6
    """The least share of the sources that must back a disputed claim."""
    is_open_domain: bool = False
    """Whether the evidence comes from tools, and not from the caller."""
    profile: Profile | None = None
    is_partial: bool = False
    """Whether the answer's model saw evidence that the verifier lacks."""
