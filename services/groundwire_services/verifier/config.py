"""What a claim is judged with, and how strictly."""

from dataclasses import dataclass

from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.selection import Models
from groundwire_services.verifier.llm_judge.uncertain import UncertainRange


@dataclass(frozen=True)
class VerifyConfig:
    models: Models
    sensitivity: Sensitivity
    unsure: UncertainRange | None = None
    consensus: float = 0.6
    """The share of the sources from which a disputed claim is accepted."""
    is_open_domain: bool = False
    """The evidence is what a tool found."""
