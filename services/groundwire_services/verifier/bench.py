"""What a claim is judged with, and how strictly."""

from dataclasses import dataclass

from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.doubts import Band
from groundwire_services.verifier.models import Models


@dataclass(frozen=True)
class Bench:
    models: Models
    sensitivity: Sensitivity
    unsure: Band | None = None
    consensus: float = 0.6
    """The share of the sources from which a disputed claim is accepted."""
    is_open_world: bool = False
    """The evidence is what a tool found."""
